package plot

import (
	"github.com/infotrail/infotrail/scene/draw"
)

// Sample returns points along the curve f from t = from to t = to, close
// enough together that the path through them looks smooth. It starts from the
// given number of equal steps.
func Sample(from, to float64, steps int, f func(t float64) draw.Point) []draw.Point {
	const tolerance, deepest = 0.12, 6
	points := []draw.Point{f(from)}
	var divide func(t0, t1 float64, b draw.Point, depth int)
	divide = func(t0, t1 float64, b draw.Point, depth int) {
		a, mid := points[len(points)-1], (t0+t1)/2
		if depth < deepest {
			if m := f(mid); Distance(m, a, b) > tolerance {
				divide(t0, mid, m, depth+1)
				divide(mid, t1, b, depth+1)
				return
			}
		}
		points = append(points, b)
	}
	for i := range steps {
		t0, t1 := from+(to-from)*float64(i)/float64(steps), from+(to-from)*float64(i+1)/float64(steps)
		divide(t0, t1, f(t1), 0)
	}
	return points
}

// Project returns the fraction of the way from a to b at which that segment is nearest to p.
func Project(p, a, b draw.Point) float64 {
	d := b.Sub(a)
	if length := Dot(d, d); length > 0 {
		return min(max(Dot(p.Sub(a), d)/length, 0), 1)
	}
	return 0
}

// Distance returns how far p is from the segment from a to b.
func Distance(p, a, b draw.Point) float64 { return p.Sub(a.Lerp(b, Project(p, a, b))).Len() }

// Dot returns the dot product of two vectors.
func Dot(p, q draw.Point) float64 { return p.X*q.X + p.Y*q.Y }

// Unit returns the direction of p, or the zero point if it has none.
func Unit(p draw.Point) draw.Point {
	if length := p.Len(); length > 1e-150 {
		return p.Mul(1 / length)
	}
	return draw.Point{}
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
