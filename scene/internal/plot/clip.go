package plot

import (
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
	const usualPoints = 128
	piece := make([]draw.Point, 0, usualPoints)
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		enter, leave, hits := r.ClipSegment(a, b)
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

// ClipPolygon returns the part of a polygon that lies in r, which must be one piece.
func ClipPolygon(r draw.Rect, points []draw.Point) []draw.Point {
	return new(draw.Clipper).Clip(r, points)
}
