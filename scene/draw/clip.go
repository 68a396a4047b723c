package draw

import (
	"math"
	"slices"
)

// ClipSegment returns the fractions of the way from a to b at which that segment enters
// and leaves r, and whether it meets r at all. One that is not finite never does.
func (r Rect) ClipSegment(a, b Point) (enter, leave float64, meets bool) {
	if r.Contains(a) && r.Contains(b) {
		return 0, 1, true
	}
	step := b.Sub(a)
	if sum := step.X + step.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return 0, 0, false
	}
	// On each axis, the segment and the rectangle's edges are measured from a.
	axes := [...]struct{ step, low, high float64 }{
		{step.X, r.X - a.X, r.Right() - a.X},
		{step.Y, r.Y - a.Y, r.Bottom() - a.Y},
	}
	enter, leave = 0, 1
	for _, axis := range axes {
		if axis.step != 0 {
			atLow, atHigh := axis.low/axis.step, axis.high/axis.step
			enter = max(enter, min(atLow, atHigh))
			leave = min(leave, max(atLow, atHigh))
		} else if axis.low > 0 || axis.high < 0 {
			return 0, 0, false
		}
	}
	return enter, leave, enter <= leave
}

// Clipper clips polygons. It reuses its memory, so each result is valid until the next
// call. The zero value is ready to use.
type Clipper struct{ halfway, result []Point }

// Clip returns the part of a polygon that lies in r. It cuts off what lies beyond each
// side in turn (the Sutherland–Hodgman algorithm).
func (c *Clipper) Clip(r Rect, polygon []Point) []Point {
	c.halfway = appendCut(c.halfway[:0], polygon, func(p Point) float64 { return p.X - r.X })
	c.result = appendCut(c.result[:0], c.halfway, func(p Point) float64 { return r.Right() - p.X })
	c.halfway = appendCut(c.halfway[:0], c.result, func(p Point) float64 { return p.Y - r.Y })
	c.result = appendCut(c.result[:0], c.halfway, func(p Point) float64 { return r.Bottom() - p.Y })
	return c.result
}

// appendCut appends to dst the part of a polygon where the linear function depth is not
// negative.
func appendCut(dst, polygon []Point, depth func(Point) float64) []Point {
	dst = slices.Grow(dst, len(polygon)+1)
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		fromDepth, toDepth := depth(from), depth(to)
		if fromDepth >= 0 {
			dst = append(dst, from)
		}
		if fromDepth > 0 && toDepth < 0 || fromDepth < 0 && toDepth > 0 {
			dst = append(dst, from.Lerp(to, fromDepth/(fromDepth-toDepth)))
		}
	}
	return dst
}
