// Package geom prepares the geometry of a display list for a back end: it
// scales it, clips it to a window, and cuts dashed lines into dashes. The work
// is bounded by the size of the window, however large the input.
package geom

import (
	"image"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// maxCoordinate is far beyond any picture, yet a float64 of this size still
// resolves a millionth of a pixel.
const maxCoordinate = 1e9

// Finite limits v to a range in which products cannot overflow. NaN becomes 0.
func Finite(v float64) float64 {
	switch {
	case v >= -maxCoordinate && v <= maxCoordinate:
		return v
	case v > 0:
		return maxCoordinate
	case v < 0:
		return -maxCoordinate
	}
	return 0
}

// Clamp01 limits v to [0, 1]. NaN becomes 0.
func Clamp01(v float64) float64 {
	if v > 1 {
		return 1
	}
	if v > 0 {
		return v
	}
	return 0
}

// Heading returns the unit vector from a to b, which must differ, and their distance.
func Heading(a, b draw.Point) (direction draw.Point, distance float64) {
	step := b.Sub(a)
	distance = step.Len()
	return step.Mul(1 / distance), distance
}

// Bounds returns the smallest rectangle that holds the points. There must be at least one.
func Bounds(points []draw.Point) draw.Rect {
	low, high := points[0], points[0]
	for _, p := range points { // The built-in min and max of floats are slow in WebAssembly.
		if p.X < low.X {
			low.X = p.X
		} else if p.X > high.X {
			high.X = p.X
		}
		if p.Y < low.Y {
			low.Y = p.Y
		} else if p.Y > high.Y {
			high.Y = p.Y
		}
	}
	return draw.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// Pixels returns the pixels that r touches.
func Pixels(r draw.Rect) image.Rectangle {
	floor := func(v float64) int { return int(math.Floor(Finite(v))) }
	ceil := func(v float64) int { return int(math.Ceil(Finite(v))) }
	return image.Rect(floor(r.X), floor(r.Y), ceil(r.Right()), ceil(r.Bottom()))
}

// Snap moves each edge of r to the nearest boundary between pixels.
func Snap(r draw.Rect) image.Rectangle {
	return image.Rect(nearest(r.X), nearest(r.Y), nearest(r.Right()), nearest(r.Bottom()))
}

// nearest rounds halves upwards, so that moving by a whole pixel never changes the rounding.
func nearest(v float64) int { return int(math.Floor(Finite(v) + 0.5)) }

// RectOf returns the region that the pixels of r cover.
func RectOf(r image.Rectangle) draw.Rect {
	corner := PointOf(r.Min)
	return draw.Rect{X: corner.X, Y: corner.Y, W: float64(r.Dx()), H: float64(r.Dy())}
}

// PointOf returns the top left corner of a pixel.
func PointOf(p image.Point) draw.Point { return draw.Pt(float64(p.X), float64(p.Y)) }

// GridRows returns the number of whole rows in a grid.
func GridRows(op *draw.Op) int {
	if op.Columns <= 0 {
		return 0
	}
	return len(op.Colors) / op.Columns
}
