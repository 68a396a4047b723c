package plot

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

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
				piece = append(piece, r.Clamp(a.Lerp(b, enter)))
			}
			piece = append(piece, r.Clamp(a.Lerp(b, leave)))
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
		points = cutPolygon(points, depth)
	}
	return points
}

// cutPolygon returns the part of a polygon where the linear function depth is
// not negative.
func cutPolygon(points []draw.Point, depth func(draw.Point) float64) []draw.Point {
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
