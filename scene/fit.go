package scene

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// This file fits a view to the size of an export. A slight change of the size makes
// only a slight change of the type, so that a figure can be trimmed to its page.

// zoomRange is how large an export draws its layout. A zoom is the number of output
// pixels to a layout pixel.
type zoomRange struct {
	wanted  float64
	least   float64 // to which the picture may shrink to keep every panel
	compact bool    // it has the theme of a small picture
}

// mostShrinking is the least share of its size that type keeps, to make room for panels.
const mostShrinking = 0.7

// textSize returns the size of ordinary text, in layout pixels.
func textSize(compact bool) float64 { return plot.NewTheme("", "", compact).Text.Size }

// roominess compares a size in layout pixels with the least that is not compact.
func roominess(sides draw.Point) float64 { return min(sides.X/roomyWidth, sides.Y/roomyHeight) }

func (s Shot) zoomRange(sp spec.Spec) zoomRange {
	if s.TypeSize > 0 {
		return s.zoomForType()
	}
	sides := s.sides()
	zoom := zoomFor(sp, sides.X, sides.Y)
	if s.LayoutWidth > 0 {
		layoutWidth := min(max(s.LayoutWidth, leastWidth), mostWidth)
		zoom = min(sides.X/layoutWidth, sides.Y/leastHeight)
	}
	compact := sides.X/zoom < roomyWidth || sides.Y/zoom < roomyHeight
	if !compact && s.LayoutWidth <= 0 {
		// A screen's type steps up where it stops being compact. Here it grows from there.
		zoom *= min(1, roominess(sides)*textSize(true)/textSize(false))
	}
	// Type shrinks only while it has the pixels to stay sharp.
	least := min(zoom, max(mostShrinking*zoom, 1))
	return zoomRange{zoom, least, compact}
}

// zoomForType returns the zooms of a shot that has a type size.
func (s Shot) zoomForType() zoomRange {
	pixels := s.TypeSize * s.pixelsPerPoint()
	room := roominess(s.sides().Mul(textSize(false) / pixels))
	compact := room < 1
	zoom := pixels / textSize(compact)
	if s.ExactType {
		return zoomRange{zoom, zoom, compact}
	}
	// Panels need different room in the two themes. So that type cannot jump where the
	// theme changes, it shrinks the less the nearer the size is to that.
	share := max(mostShrinking, min(room, 1/room), leastPrintType/s.TypeSize)
	return zoomRange{zoom, min(share, 1) * zoom, compact}
}

// layOut has the view's panels paint what stands still at a cycle. It may try several
// zooms, and calls beforeTry, which may be nil, before each.
func (c *Camera) layOut(cycle int, beforeTry func()) {
	f, sp := &c.frame, c.scene.spec
	f.Cycle = cycle
	zooms := c.shot.zoomRange(sp)
	zoom, plan := zooms.choose(func(zoom float64) layout.Plan {
		if beforeTry != nil {
			beforeTry()
		}
		sides := c.shot.sides().Mul(1 / zoom)
		f.Theme = plot.NewTheme(c.scene.theme(), spec.Units.Of(sp), zooms.compact)
		startPicture(f, sides.X, sides.Y, spec.Title.Of(sp))
		return layout.Trim(f, c.scene.view.Arrange(f))
	})
	f.Scale, f.DPI = zoom, c.shot.DPI // before painting, since a panel may draw to the pixel
	plan.Paint(f)
	c.leftOut, c.stage = plan.LeftOut, c.scene.stageAt(cycle)
	c.isTypeReduced = zoom < zooms.least
}

// choose returns the largest zoom in the range that keeps every panel, or else the least.
// It goes below that only if not even one panel has room. The plan that it returns is
// the last that it made.
func (z zoomRange) choose(planAt func(zoom float64) layout.Plan) (float64, layout.Plan) {
	fits := func(plan layout.Plan) bool { return plan.Fits }
	keepsAll := func(plan layout.Plan) bool { return plan.Fits && len(plan.LeftOut) == 0 }

	plan := planAt(z.wanted)
	if keepsAll(plan) {
		return z.wanted, plan
	}
	if z.least < z.wanted {
		plan = planAt(z.least)
	}
	switch {
	case keepsAll(plan):
		return largestZoom(z.least, z.wanted, planAt, keepsAll)
	case fits(plan):
		return z.least, plan
	}
	const shrink, mostTries = 0.85, 80 // enough for the largest type on the smallest picture
	tooLarge := z.least
	for try := 0; try < mostTries && !fits(planAt(shrink*tooLarge)); try++ {
		tooLarge *= shrink
	}
	return largestZoom(shrink*tooLarge, tooLarge, planAt, fits)
}

// largestZoom bisects between a zoom whose plan is good and one whose plan is not.
func largestZoom(
	good, bad float64, planAt func(float64) layout.Plan, isGood func(layout.Plan) bool,
) (float64, layout.Plan) {
	const nearEnough = 1.005 // as a ratio
	for bad > nearEnough*good {
		if middle := (good + bad) / 2; isGood(planAt(middle)) {
			good = middle
		} else {
			bad = middle
		}
	}
	return good, planAt(good)
}
