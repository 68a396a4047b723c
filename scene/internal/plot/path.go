package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Project returns the fraction of the way from a to b at which that segment is nearest to p.
func Project(p, a, b draw.Point) float64 {
	// Thinning a trail calls this millions of times, so it works on plain numbers, which
	// stay in registers, and avoids min and max, which are slow in WebAssembly.
	dx, dy := b.X-a.X, b.Y-a.Y
	along, length := (p.X-a.X)*dx+(p.Y-a.Y)*dy, dx*dx+dy*dy
	switch {
	case along >= length && length > 0:
		return 1
	case along > 0:
		return along / length
	}
	return 0
}

// Distance returns how far p is from the segment from a to b.
func Distance(p, a, b draw.Point) float64 {
	t := Project(p, a, b)
	dx, dy := p.X-(a.X+t*(b.X-a.X)), p.Y-(a.Y+t*(b.Y-a.Y))
	return math.Sqrt(dx*dx + dy*dy)
}

// Inside returns the points of a path that lie in r.
func Inside(r draw.Rect, path []draw.Point) []draw.Point { return AppendInside(nil, r, path) }

// AppendInside appends to dst the points that lie in r.
func AppendInside(dst []draw.Point, r draw.Rect, points []draw.Point) []draw.Point {
	r = r.Grow(0.01)
	for _, p := range points {
		if r.Contains(p) {
			dst = append(dst, p)
		}
	}
	return dst
}

// Along returns the points at fractions of the way along a path, by length. An
// empty path has none.
func Along(path []draw.Point, fractions ...float64) (points []draw.Point) {
	for i := 0; i < len(fractions) && len(path) > 0; i++ {
		points = append(points, along(path, fractions[i]))
	}
	return points
}

func along(path []draw.Point, fraction float64) draw.Point {
	var left float64
	for i := 1; i < len(path); i++ {
		left += path[i].Sub(path[i-1]).Len() * fraction
	}
	for i := 1; i < len(path); i++ {
		step := path[i].Sub(path[i-1]).Len()
		if left < step {
			return path[i-1].Lerp(path[i], left/step)
		}
		left -= step
	}
	return path[len(path)-1]
}
