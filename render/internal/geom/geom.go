// Package geom cuts the geometry of a display list down to what a back end can
// draw: scaled, clipped to a window, and dashed. Its work is bounded by the
// window, however large the input.
package geom

import (
	"image"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// far is beyond any picture, yet leaves float64 a millionth of a pixel.
const far = 1e9

// Tame limits v to a range in which products cannot overflow. NaN becomes 0.
func Tame(v float64) float64 {
	switch {
	case v >= -far && v <= far:
		return v
	case v > 0:
		return far
	case v < 0:
		return -far
	}
	return 0
}

// Unit limits v to [0, 1].
func Unit(v float64) float64 {
	if v > 1 {
		return 1
	}
	if v > 0 {
		return v
	}
	return 0
}

// Dot returns the scalar product.
func Dot(a, b draw.Point) float64 { return a.X*b.X + a.Y*b.Y }

// Cross returns the vector product, positive if b is clockwise from a.
func Cross(a, b draw.Point) float64 { return a.X*b.Y - a.Y*b.X }

// Direction returns the unit vector from a to b, which differ, and their distance.
func Direction(a, b draw.Point) (draw.Point, float64) {
	d := b.Sub(a)
	length := d.Len()
	return d.Mul(1 / length), length
}

// Extent returns the smallest rectangle that holds the points, of which there are some.
func Extent(points []draw.Point) draw.Rect {
	lo, hi := points[0], points[0]
	for _, p := range points { // min and max are calls in wasm
		if p.X < lo.X {
			lo.X = p.X
		} else if p.X > hi.X {
			hi.X = p.X
		}
		if p.Y < lo.Y {
			lo.Y = p.Y
		} else if p.Y > hi.Y {
			hi.Y = p.Y
		}
	}
	return draw.Rect{X: lo.X, Y: lo.Y, W: hi.X - lo.X, H: hi.Y - lo.Y}
}

// Pixels returns the pixels that r touches.
func Pixels(r draw.Rect) image.Rectangle {
	return image.Rect(int(math.Floor(Tame(r.X))), int(math.Floor(Tame(r.Y))),
		int(math.Ceil(Tame(r.Right()))), int(math.Ceil(Tame(r.Bottom()))))
}

// Snap moves each edge of r to the nearest boundary between pixels.
func Snap(r draw.Rect) image.Rectangle {
	at := func(v float64) int { return int(math.Floor(Tame(v) + 0.5)) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}

// Area returns the region that the pixels of r cover.
func Area(r image.Rectangle) draw.Rect {
	return draw.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Dx()), H: float64(r.Dy())}
}

// Corners returns the corners of r, clockwise from the bottom right.
func Corners(r draw.Rect) [4]draw.Point {
	return [...]draw.Point{{X: r.Right(), Y: r.Bottom()}, {X: r.X, Y: r.Bottom()}, {X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}}
}

// Rows returns the number of whole rows in a grid.
func Rows(op *draw.Op) int {
	if op.Columns <= 0 {
		return 0
	}
	return len(op.Colors) / op.Columns
}

// Frame maps layout pixels to output pixels, and clips to a window of those.
// A slice that a method returns is valid until that method is next called.
type Frame struct {
	Scale  float64
	Window draw.Rect

	path, run []draw.Point
	clipped   [2][]draw.Point
}

// Length scales v.
func (f *Frame) Length(v float64) float64 { return Tame(v * f.Scale) }

// Point scales p.
func (f *Frame) Point(p draw.Point) draw.Point {
	return draw.Point{X: Tame(p.X * f.Scale), Y: Tame(p.Y * f.Scale)}
}

// Rect scales r.
func (f *Frame) Rect(r draw.Rect) draw.Rect {
	x, y := f.Length(r.X), f.Length(r.Y)
	return draw.Rect{X: x, Y: y, W: f.Length(r.Right()) - x, H: f.Length(r.Bottom()) - y}
}

// Sees reports whether anything within reach of r is in the window.
func (f *Frame) Sees(r draw.Rect, reach float64) bool {
	w := &f.Window
	return r.X-reach < w.X+w.W && r.X+r.W+reach > w.X && r.Y-reach < w.Y+w.H && r.Y+r.H+reach > w.Y
}

// Path scales points. Like Box and Marker, it overwrites what any of the three returned before.
func (f *Frame) Path(points []draw.Point) []draw.Point {
	path := f.path[:0]
	for _, p := range points {
		path = append(path, f.Point(p))
	}
	f.path = path
	return path
}

// Box returns the outline of a scaled box with round corners.
func (f *Frame) Box(r draw.Rect, radius float64) []draw.Point {
	radius = max(0, min(radius, r.W/2, r.H/2))
	steps := min(64, int(math.Ceil(3*math.Sqrt(radius)))) // chords stray 0.035 pixels
	inner := r.Grow(-radius)
	f.path = f.path[:0]
	for corner, c := range Corners(inner) {
		for i := 0; i <= steps; i++ {
			sin, cos := math.Sincos((float64(corner) + float64(i)/float64(max(1, steps))) * math.Pi / 2)
			f.path = append(f.path, draw.Point{X: c.X + radius*cos, Y: c.Y + radius*sin})
		}
	}
	return f.path
}

// Marker returns the outline of a shape with a scaled centre and radius.
func (f *Frame) Marker(shape draw.Shape, at draw.Point, radius float64) []draw.Point {
	corners := shape.Corners()
	if corners == nil {
		return f.Box(draw.Around(at, radius), radius)
	}
	f.path = f.path[:0]
	for _, c := range corners {
		f.path = append(f.path, at.Add(c.Mul(radius)))
	}
	return f.path
}

// MarkerReach returns how far the ink of a marker gets from its centre, in output pixels.
func (f *Frame) MarkerReach(op *draw.Op) float64 {
	return f.Length(op.Radius)*op.Shape.Reach() + f.Pen(op.Style.Stroke).Width/2
}

func within(r draw.Rect, points []draw.Point) bool {
	for _, p := range points {
		if !r.Contains(p) {
			return false
		}
	}
	return true
}

// Clip returns the part of a scaled polygon that is in or near the window.
func (f *Frame) Clip(polygon []draw.Point) []draw.Point {
	w := f.Window.Grow(2)
	if within(w, polygon) {
		return polygon
	}
	for i, side := range [...]struct {
		normal draw.Point
		limit  float64
	}{{draw.Pt(1, 0), w.Right()}, {draw.Pt(0, 1), w.Bottom()}, {draw.Pt(-1, 0), -w.X}, {draw.Pt(0, -1), -w.Y}} {
		kept := f.clipped[i%2][:0]
		for j, b := range polygon {
			a := polygon[(j+len(polygon)-1)%len(polygon)]
			pastA, pastB := Dot(a, side.normal)-side.limit, Dot(b, side.normal)-side.limit
			if (pastA > 0) != (pastB > 0) {
				kept = append(kept, a.Lerp(b, pastA/(pastA-pastB)))
			}
			if pastB <= 0 {
				kept = append(kept, b)
			}
		}
		polygon, f.clipped[i%2] = kept, kept
	}
	return polygon
}

// Holds reports whether r is so near the window that a viewer can be left to clip it.
func (f *Frame) Holds(r draw.Rect) bool {
	near := f.Window.Grow(64)
	return near.Contains(draw.Pt(r.X, r.Y)) && near.Contains(draw.Pt(r.Right(), r.Bottom()))
}
