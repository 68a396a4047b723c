package draw

import "math"

// Point is a position in layout pixels. The origin is the top left corner and
// Y grows downwards.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance of p from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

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
