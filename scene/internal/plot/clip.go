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
		enter, leave, hits := crossing(r, a, b)
		if hits {
			if len(piece) == 0 {
				piece = append(piece, r.Clamp(a.Lerp(b, enter)))
			}
			piece = append(piece, r.Clamp(a.Lerp(b, leave)))
		}
		if !hits || leave < 1 {
			l.Line(stroke, piece...)
			piece = piece[:0]
		}
	}
	l.Line(stroke, piece...)
}

// crossing returns the fractions of the way from a to b between which the
// segment is in r, and whether it is ever there.
func crossing(r draw.Rect, a, b draw.Point) (enter, leave float64, hits bool) {
	step := b.Sub(a)
	if sum := step.X + step.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return 0, 0, false
	}
	// For each edge: how far the segment moves out through it, and how far inside it a lies.
	edges := [4]struct{ outwards, room float64 }{
		{-step.X, a.X - r.X}, {step.X, r.Right() - a.X},
		{-step.Y, a.Y - r.Y}, {step.Y, r.Bottom() - a.Y},
	}
	enter, leave = 0, 1
	for _, edge := range edges {
		switch {
		case edge.outwards < 0:
			enter = max(enter, edge.room/edge.outwards)
		case edge.outwards > 0:
			leave = min(leave, edge.room/edge.outwards)
		case edge.room < 0:
			return 0, 0, false
		}
	}
	return enter, leave, enter <= leave
}

// ClipPolygon returns the part of a polygon that lies in r, which must be one piece.
func ClipPolygon(r draw.Rect, points []draw.Point) []draw.Point {
	points = cutPolygon(points, func(p draw.Point) float64 { return p.X - r.X })
	points = cutPolygon(points, func(p draw.Point) float64 { return r.Right() - p.X })
	points = cutPolygon(points, func(p draw.Point) float64 { return p.Y - r.Y })
	return cutPolygon(points, func(p draw.Point) float64 { return r.Bottom() - p.Y })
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
