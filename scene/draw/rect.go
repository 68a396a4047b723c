package draw

import "math"

// Rect is an upright rectangle with its top left corner at (X, Y).
type Rect struct{ X, Y, W, H float64 }

// Right returns the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves each edge inwards. The size stops at zero.
func (r Rect) Inset(left, top, right, bottom float64) Rect {
	return Rect{r.X + left, r.Y + top, max(0, r.W-left-right), max(0, r.H-top-bottom)}
}

// Grow moves every edge outwards by d.
func (r Rect) Grow(d float64) Rect { return r.Inset(-d, -d, -d, -d) }

// Contains reports whether p is in r or on its edge.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

// Overlap returns the area that r and s share.
func (r Rect) Overlap(s Rect) float64 {
	w := min(r.Right(), s.Right()) - max(r.X, s.X)
	h := min(r.Bottom(), s.Bottom()) - max(r.Y, s.Y)
	if w <= 0 || h <= 0 {
		return 0
	}
	return w * h
}

// Around returns the square that reaches radius from p each way.
func Around(p Point, radius float64) Rect {
	return Rect{p.X - radius, p.Y - radius, 2 * radius, 2 * radius}
}

// Clamp returns the point of r that is nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom())}
}

// Between returns the rectangle that has p and q as opposite corners.
func Between(p, q Point) Rect {
	return Rect{min(p.X, q.X), min(p.Y, q.Y), math.Abs(q.X - p.X), math.Abs(q.Y - p.Y)}
}
