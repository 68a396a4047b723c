package plot

import (
	"github.com/infotrail/infotrail/scene/draw"
)

// Project returns the fraction of the way from a to b at which that segment is nearest to p.
func Project(p, a, b draw.Point) float64 {
	d := b.Sub(a)
	if length := d.Dot(d); length > 0 {
		return min(max(p.Sub(a).Dot(d)/length, 0), 1)
	}
	return 0
}

// Distance returns how far p is from the segment from a to b.
func Distance(p, a, b draw.Point) float64 { return p.Sub(a.Lerp(b, Project(p, a, b))).Len() }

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
