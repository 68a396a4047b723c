package simplex

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// floorRadius is the distance of a floor corner from the axis, in a regular
// tetrahedron whose corners are 1 from its centre.
const floorRadius = 2 * math.Sqrt2 / 3

// solid is the corners of the tetrahedron in space. It stands on the first three.
var solid = [4]mgl64.Vec3{
	{-floorRadius * triangleHeight, -1.0 / 3, floorRadius / 2},
	{0, -1.0 / 3, -floorRadius},
	{floorRadius * triangleHeight, -1.0 / 3, floorRadius / 2},
	{0, 1, 0},
}

// tetrahedron lays out four outcomes in a parallel projection, which keeps
// mixtures on straight lines and in proportion. Depth shows in the edges'
// weight, the marks' size and their plumb lines to the shaded floor.
func (b *Diagram) tetrahedron(f *panel.Frame, r draw.Rect) {
	t, l := b.theme, &f.Back
	keys := b.legend()
	if f.Live {
		hint := plot.Mark{Shape: draw.Plus, Style: draw.Style{Fill: t.Muted}, Radius: 4}
		keys = append(keys, plot.Key{Text: "drag to turn", Mark: hint})
	}
	r = t.PaintLegend(l, r, keys...)
	b.Area = r
	b.Labels.Reset(t, r)
	scale := b.project(r.Inset(12, t.Name.Size*1.9, 12, t.Name.Size*1.9))

	for opposite, depth := range b.depths {
		if depth > 0 { // a face is far where the corner across from it is near
			l.Polygon(draw.Style{Fill: t.Wash.Mix(t.Paper, 0.5*depth)}, b.without(opposite)...)
		}
	}
	const apex = 3
	l.Polygon(draw.Style{Fill: t.Tint.Fade(0.75)}, b.without(apex)...)
	if b.Contours == shown {
		b.shells(l)
	}
	for i := range solid {
		for j := range i {
			b.edge(l, i, j)
		}
	}
	b.nameCorners()
	// The handle's centre is just clear of the middle, where a flat prior has its own handle.
	handleAt := b.centre().Add(draw.Pt(0, panel.HandleRadius+1))
	f.Add(b.turnHandle(handleAt, 0.6*scale))
}

// project places the corners in r as the tetrahedron is turned, and returns its radius there.
func (b *Diagram) project(r draw.Rect) float64 {
	round, down := mgl64.DegToRad(b.Turn[0]), mgl64.DegToRad(b.Turn[1])
	camera := mgl64.Rotate3DX(down).Mul3(mgl64.Rotate3DY(round))
	// The size allows for any turn about the upright axis, so it does not pulse in a drag.
	apex, floor := math.Cos(down), -math.Cos(down)/3
	rim := floorRadius * math.Abs(math.Sin(down))
	top, bottom := max(apex, floor+rim), min(apex, floor-rim)
	scale := max(1, min(r.W/(2*floorRadius), r.H/(top-bottom)))
	for i, corner := range solid {
		seen := camera.Mul3x1(corner)
		fromCentre := draw.Pt(seen.X(), (top+bottom)/2-seen.Y())
		b.corners = append(b.corners, r.Centre().Add(fromCentre.Mul(scale)))
		b.depths[i] = seen.Z()
	}
	return scale
}

// centre returns where the middle of a tetrahedron is drawn.
func (b *Diagram) centre() draw.Point { return b.At([]float64{0.25, 0.25, 0.25, 0.25}) }

// nameCorners places each name outside its corner, clear of the marks that can be dragged.
func (b *Diagram) nameCorners() {
	t := b.theme
	b.Labels.Block(draw.Around(b.At(b.Family.Prior()), panel.HandleRadius))
	if b.Clear != nil {
		b.Labels.Block(draw.Around(b.At(b.Clear), panel.HandleRadius))
	}
	style := t.Strong(draw.Left)
	style.Halo = t.Paper.Fade(0.7)
	for i, corner := range b.corners {
		names := b.cornerName(i)
		label := plot.Label{
			Text: plot.First(t.Name, b.Area.W*0.4, names...), Style: style,
			Near: []draw.Point{corner}, Gap: 8, Toward: corner.Sub(b.centre()).Unit(), Far: true,
		}
		if t.Compact && label.Text == names[0] && len(names) > 1 {
			label.Or = names[1:2]
		}
		b.NameBoxes[i] = b.Labels.Place(label)
	}
}

// without returns the face across from a corner.
func (b *Diagram) without(corner int) []draw.Point {
	return slices.Concat(b.corners[:corner], b.corners[corner+1:])
}

// edge paints the edge between two corners, faint if both its faces are far.
func (b *Diagram) edge(l *draw.List, i, j int) {
	t := b.theme
	isFar := true // it is if both the other corners are near
	for k := range solid {
		if k != i && k != j && b.depths[k] <= 0 {
			isFar = false
		}
	}
	stroke := t.Line(t.Ink, 1.3+0.5*(b.depths[i]+b.depths[j]))
	if isFar {
		stroke = t.Line(t.Rule.Mix(t.Muted, 0.4), 1)
	}
	l.Line(stroke, b.corners[i], b.corners[j])
	b.Labels.Avoid(plot.Firm/2, b.corners[i], b.corners[j])
}

// turnHandle returns the handle by which a drag turns the tetrahedron.
func (b *Diagram) turnHandle(centre draw.Point, reach float64) panel.Handle {
	const degreesPerPixel, degreesPerStep = 0.5, 3
	round, down := b.Turn[0], b.Turn[1]
	turn := func(by draw.Point) []spec.Change {
		// Adding 0 turns −0 into 0.
		newRound := math.Round(math.Remainder(round+by.X, 360)) + 0
		newDown := math.Round(min(max(down+by.Y, -90), 90)) + 0
		return []spec.Change{spec.Turn.To(spec.Format(newRound, newDown))}
	}
	return panel.Handle{
		ID: b.ID + "turn", Label: "Turn the tetrahedron",
		Value: plot.Fixed(round, 0) + "° round, " + plot.Fixed(down, 0) + "° down",
		Rect:  draw.Around(centre, reach),
		Drag:  func(to draw.Point) []spec.Change { return turn(to.Sub(centre).Mul(degreesPerPixel)) },
		Nudge: func(steps draw.Point) []spec.Change { return turn(steps.Mul(degreesPerStep)) },
	}
}
