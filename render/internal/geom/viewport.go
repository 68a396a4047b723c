package geom

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Viewport scales layout pixels to output pixels, and clips to a window of those.
//
// It reuses its memory: a slice that Path, Box or Marker returns is valid until
// any of the three is next called, and one that Clip returns until Clip is.
type Viewport struct {
	Scale  float64
	Window draw.Rect

	path, run []draw.Point
	clipper   draw.Clipper
}

// Length scales a length.
func (v *Viewport) Length(length float64) float64 { return Finite(length * v.Scale) }

// Point scales p.
func (v *Viewport) Point(p draw.Point) draw.Point { return draw.Pt(v.Length(p.X), v.Length(p.Y)) }

// Rect scales r.
func (v *Viewport) Rect(r draw.Rect) draw.Rect {
	x, y := v.Length(r.X), v.Length(r.Y)
	return draw.Rect{X: x, Y: y, W: v.Length(r.Right()) - x, H: v.Length(r.Bottom()) - y}
}

// Path scales points.
func (v *Viewport) Path(points []draw.Point) []draw.Point {
	path := v.path[:0]
	for _, p := range points {
		path = append(path, v.Point(p))
	}
	v.path = path
	return path
}

// Shows reports whether anything within a margin of the scaled rectangle r is in the window.
func (v *Viewport) Shows(r draw.Rect, margin float64) bool {
	w := &v.Window
	return r.X-margin < w.X+w.W && r.X+r.W+margin > w.X &&
		r.Y-margin < w.Y+w.H && r.Y+r.H+margin > w.Y
}

// ShowsPoint is like Shows, for a scaled point.
func (v *Viewport) ShowsPoint(p draw.Point, margin float64) bool {
	return v.Shows(draw.Rect{X: p.X, Y: p.Y}, margin)
}

// NeedsClipping reports whether the scaled rectangle r reaches so far out of
// the window that a GPU or a file viewer cannot be trusted to clip it.
func (v *Viewport) NeedsClipping(r draw.Rect) bool {
	const safeMargin = 64
	safe := v.Window.Grow(safeMargin)
	return !safe.Contains(draw.Pt(r.X, r.Y)) || !safe.Contains(draw.Pt(r.Right(), r.Bottom()))
}

// maxCurveSteps is the most straight lines that stand for one curve.
const maxCurveSteps = 64

// Box returns the outline of a scaled box with round corners.
func (v *Viewport) Box(r draw.Rect, radius float64) []draw.Point {
	radius = max(0, min(radius, r.W/2, r.H/2))
	// With this many steps to a corner, the outline stays within 0.035 pixels of the arc.
	steps := min(maxCurveSteps, int(math.Ceil(3*math.Sqrt(radius))))
	inner := r.Grow(-radius)
	centres := [...]draw.Point{
		{X: inner.Right(), Y: inner.Bottom()},
		{X: inner.X, Y: inner.Bottom()},
		{X: inner.X, Y: inner.Y},
		{X: inner.Right(), Y: inner.Y},
	}
	v.path = v.path[:0]
	for corner, centre := range centres {
		for step := 0; step <= steps; step++ {
			rightAngles := float64(corner) + float64(step)/float64(max(1, steps))
			outwards := draw.Direction(rightAngles * math.Pi / 2)
			v.path = append(v.path, centre.Add(outwards.Mul(radius)))
		}
	}
	return v.path
}

// Marker returns the outline of a shape with a scaled centre and radius.
func (v *Viewport) Marker(shape draw.Shape, centre draw.Point, radius float64) []draw.Point {
	if IsRound(shape) {
		return v.Box(draw.Around(centre, radius), radius)
	}
	v.path = v.path[:0]
	for _, corner := range shape.Corners() {
		v.path = append(v.path, centre.Add(corner.Mul(radius)))
	}
	return v.path
}

// IsRound reports whether a shape is drawn as a circle.
func IsRound(shape draw.Shape) bool { return shape.Corners() == nil }

// MarkerReach returns how far a marker's paint gets from its centre, in output pixels.
func (v *Viewport) MarkerReach(op *draw.Op) float64 {
	return v.Length(op.Radius)*op.Shape.Reach() + v.Pen(op.Style.Stroke).Width/2
}
