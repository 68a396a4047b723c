package plot

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// Clamp returns the point of r nearest to p.
func Clamp(r draw.Rect, p draw.Point) draw.Point {
	return draw.Pt(min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom()))
}

// ClipLine strokes the parts of a path that lie in r. A point that is not
// finite breaks the path.
func ClipLine(l *draw.List, r draw.Rect, stroke draw.Stroke, points ...draw.Point) {
	if !slices.ContainsFunc(points, func(p draw.Point) bool { return !r.Contains(p) }) {
		l.Line(stroke, points...)
		return
	}
	piece := make([]draw.Point, 0, 128)
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		enter, leave := crossing(r, a, b)
		if enter <= leave {
			if len(piece) == 0 {
				piece = append(piece, Clamp(r, a.Lerp(b, enter)))
			}
			piece = append(piece, Clamp(r, a.Lerp(b, leave)))
		}
		if !(enter <= leave) || leave < 1 {
			l.Line(stroke, piece...)
			piece = piece[:0]
		}
	}
	l.Line(stroke, piece...)
}

// crossing returns the fractions of the way from a to b between which the
// segment is in r. If it misses r, enter ≤ leave is false.
func crossing(r draw.Rect, a, b draw.Point) (enter, leave float64) {
	d := b.Sub(a)
	if sum := d.X + d.Y; math.IsNaN(sum - sum) {
		return 1, 0
	}
	enter, leave = 0, 1
	for _, edge := range [4][2]float64{{-d.X, a.X - r.X}, {d.X, r.Right() - a.X}, {-d.Y, a.Y - r.Y}, {d.Y, r.Bottom() - a.Y}} {
		switch outwards, room := edge[0], edge[1]; {
		case outwards < 0:
			enter = max(enter, room/outwards)
		case outwards > 0:
			leave = min(leave, room/outwards)
		case room < 0:
			return 1, 0
		}
	}
	return enter, leave
}

// ClipPolygon returns the part of a polygon that lies in r, which must be one piece.
func ClipPolygon(r draw.Rect, points []draw.Point) []draw.Point {
	for _, depth := range [4]func(draw.Point) float64{
		func(p draw.Point) float64 { return p.X - r.X }, func(p draw.Point) float64 { return r.Right() - p.X },
		func(p draw.Point) float64 { return p.Y - r.Y }, func(p draw.Point) float64 { return r.Bottom() - p.Y },
	} {
		points = CutPolygon(points, depth)
	}
	return points
}

// CutPolygon returns the part of a polygon where the linear function depth is
// not negative.
func CutPolygon(points []draw.Point, depth func(draw.Point) float64) []draw.Point {
	kept := make([]draw.Point, 0, len(points)+2)
	for i, a := range points {
		b := points[(i+1)%len(points)]
		da, db := depth(a), depth(b)
		if da >= 0 {
			kept = append(kept, a)
		}
		if da > 0 && db < 0 || da < 0 && db > 0 {
			kept = append(kept, a.Lerp(b, da/(da-db)))
		}
	}
	return kept
}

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

// Distance returns how far p is from the segment from a to b.
func Distance(p, a, b draw.Point) float64 {
	d, v := b.Sub(a), p.Sub(a)
	if length := d.X*d.X + d.Y*d.Y; length > 0 {
		v = v.Sub(d.Mul(min(max((v.X*d.X+v.Y*d.Y)/length, 0), 1)))
	}
	return v.Len()
}

// Along returns the point a fraction of the way along a path, by length.
func Along(path []draw.Point, fraction float64) draw.Point {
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
