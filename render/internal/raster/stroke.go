package raster

import (
	"image"
	"math"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// Package vector cannot stroke. Here a pixel's coverage follows from its
// distance to the nearest segment, which gives round joins and caps for free.

// flatEnd cuts a stroke off at a point, and keeps the side that inwards points to.
type flatEnd struct{ at, inwards draw.Point }

// stroke covers what a pen draws along one run. Dashes have flat ends.
func (m *mask) stroke(run []draw.Point, pen draw.Stroke) {
	halfWidth := pen.Width / 2
	dashed := pen.Dash > 0
	finestDetail := 0.1 + halfWidth/16 // that would show, in pixels
	run = geom.Thin(run, finestDetail)
	last := len(run) - 1
	if last == 0 && !dashed {
		m.segment(run[0], run[0], halfWidth, nil)
	}
	for i := range last {
		// An end cuts only the segments near it, since the run may curl back past it.
		ends := make([]flatEnd, 0, 2)
		if dashed && run[i].Sub(run[0]).Len() <= halfWidth+1 {
			ends = append(ends, flatEnd{run[0], run[1].Sub(run[0]).Unit()})
		}
		if dashed && run[i+1].Sub(run[last]).Len() <= halfWidth+1 {
			ends = append(ends, flatEnd{run[last], run[last-1].Sub(run[last]).Unit()})
		}
		m.segment(run[i], run[i+1], halfWidth, ends)
	}
}

// segment covers all that is within halfWidth of the segment from a to b.
func (m *mask) segment(a, b draw.Point, halfWidth float64, ends []flatEnd) {
	const shortest = 1e-12 // as a squared length; it keeps a dot from dividing by zero
	reach := halfWidth + 0.5
	step := b.Sub(a)
	perSquaredLength := 1 / max(step.Dot(step), shortest)
	box := geom.Pixels(geom.Bounds([]draw.Point{a, b}).Grow(reach)).Intersect(m.bounds)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		middle := float64(y) + 0.5
		from, to := columnsNear(a, step, middle, reach, box)
		if from >= to {
			continue
		}
		row := m.row(y, from, to)
		for x, old := range row {
			if old == opaque {
				continue
			}
			centre := draw.Pt(float64(from+x)+0.5, middle)
			distance := distanceToSegment(centre.X-a.X, centre.Y-a.Y, step, perSquaredLength)
			// The second term matters for a stroke so thin that both its edges are in the pixel.
			coverage := geom.Clamp01(reach-distance) - geom.Clamp01(0.5-halfWidth-distance)
			if len(ends) > 0 {
				coverage *= shareInside(ends, centre)
			}
			row[x] = max(old, uint8(geom.Clamp01(coverage)*opaque+0.5))
		}
	}
}

// distanceToSegment returns the distance from (x, y) to the segment from the origin
// to step. It runs for every pixel of a stroke, so it works on plain numbers, which
// stay in registers, as the arrays behind a Point's arithmetic do not.
func distanceToSegment(x, y float64, step draw.Point, perSquaredLength float64) float64 {
	along := geom.Clamp01((x*step.X + y*step.Y) * perSquaredLength)
	x -= along * step.X
	y -= along * step.Y
	return math.Sqrt(x*x + y*y)
}

// columnsNear returns the columns of box that, at height y, can be within reach
// of the segment from a to a + step.
func columnsNear(a, step draw.Point, y, reach float64, box image.Rectangle) (from, to int) {
	if math.Abs(step.Y) <= 1 {
		return box.Min.X, box.Max.X
	}
	above := a.X + step.X*geom.Clamp01((y-reach-a.Y)/step.Y)
	below := a.X + step.X*geom.Clamp01((y+reach-a.Y)/step.Y)
	from = max(box.Min.X, int(min(above, below)-reach)-1)
	to = min(box.Max.X, int(max(above, below)+reach)+1)
	return from, to
}

// shareInside returns how much of the pixel with this centre the ends leave.
func shareInside(ends []flatEnd, centre draw.Point) float64 {
	share := 1.0
	for _, end := range ends {
		share -= geom.Clamp01(0.5 - centre.Sub(end.at).Dot(end.inwards))
	}
	return share
}
