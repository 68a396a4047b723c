package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Point is a position, or a vector, in layout pixels. The origin is the top left
// corner and Y grows downwards. It gives names to the parts of an [mgl64.Vec2],
// which does the arithmetic.
//
// No exported method takes or returns a type of mathgl's. Ebitengine makes the
// linker keep every method that reflection could reach, and through one such type
// it would reach all of mathgl's matrices.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// PointOf returns a mathgl vector as a point.
func PointOf(v mgl64.Vec2) Point { return Point{v[0], v[1]} }

// Direction returns the unit vector at an angle, in radians clockwise from the right.
func Direction(angle float64) Point { return Pt(1, 0).Rotate(angle) }

func (p Point) vec() mgl64.Vec2 { return mgl64.Vec2{p.X, p.Y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return PointOf(p.vec().Add(q.vec())) }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return PointOf(p.vec().Sub(q.vec())) }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return PointOf(p.vec().Mul(k)) }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return p.vec().Dot(q.vec()) }

// Cross returns the signed area of the parallelogram on p and q.
func (p Point) Cross(q Point) float64 { return p.Perpendicular().Dot(q) }

// Len returns the length of p. [mgl64.Vec2.Len] guards against overflow, which is slow
// in WebAssembly, and which lengths in pixels do not need.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Unit returns the direction of p, or the zero point if it has none.
func (p Point) Unit() Point {
	const shortest = 1e-150 // the square of anything shorter loses its digits
	if length := p.Len(); length > shortest {
		return p.Mul(1 / length)
	}
	return Point{}
}

// Angle is the inverse of [Direction].
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Perpendicular returns p turned clockwise by a right angle.
func (p Point) Perpendicular() Point { return Point{-p.Y, p.X} }

// Rotate returns p turned clockwise by an angle in radians.
func (p Point) Rotate(angle float64) Point {
	return PointOf(mgl64.Rotate2D(angle).Mul2x1(p.vec()))
}

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Bezier returns the point at t, in [0, 1], of a quadratic Bézier curve.
func Bezier(from, control, to Point, t float64) Point {
	return PointOf(mgl64.QuadraticBezierCurve2D(t, from.vec(), control.vec(), to.vec()))
}
