package geom

import "github.com/infotrail/infotrail/scene/draw"

// clipMargin is how far outside the window shapes are cut, so that the soft
// edge of a cut never shows.
const clipMargin = 2

// halfPlane is the points whose dot product with outwards is at most limit.
type halfPlane struct {
	outwards draw.Point
	limit    float64
}

// Clip returns the part of a scaled polygon that is in or near the window. It
// cuts off what lies beyond each side in turn (the Sutherland–Hodgman algorithm).
func (v *Viewport) Clip(polygon []draw.Point) []draw.Point {
	window := v.Window.Grow(clipMargin)
	if containsAll(window, polygon) {
		return polygon
	}
	sides := [...]halfPlane{
		{draw.Pt(1, 0), window.Right()},
		{draw.Pt(0, 1), window.Bottom()},
		{draw.Pt(-1, 0), -window.X},
		{draw.Pt(0, -1), -window.Y},
	}
	for i, side := range sides {
		buffer := &v.clipped[i%2] // One buffer is read while the other is written.
		*buffer = side.appendClipped((*buffer)[:0], polygon)
		polygon = *buffer
	}
	return polygon
}

// appendClipped appends to dst the part of polygon that lies in h.
func (h halfPlane) appendClipped(dst, polygon []draw.Point) []draw.Point {
	for i, to := range polygon {
		from := polygon[(i+len(polygon)-1)%len(polygon)]
		fromBeyond := from.Dot(h.outwards) - h.limit
		toBeyond := to.Dot(h.outwards) - h.limit
		if (fromBeyond > 0) != (toBeyond > 0) {
			dst = append(dst, from.Lerp(to, fromBeyond/(fromBeyond-toBeyond)))
		}
		if toBeyond <= 0 {
			dst = append(dst, to)
		}
	}
	return dst
}

func containsAll(r draw.Rect, points []draw.Point) bool {
	for _, p := range points {
		if !r.Contains(p) {
			return false
		}
	}
	return true
}

// clipSegment returns the fractions of the way from a to b at which the segment
// enters and leaves the window, and whether it meets the window at all.
func clipSegment(window draw.Rect, a, b draw.Point) (enter, leave float64, meets bool) {
	if window.Contains(a) && window.Contains(b) {
		return 0, 1, true
	}
	// On each axis, the segment and the window's edges are measured from a.
	axes := [...]struct{ step, low, high float64 }{
		{b.X - a.X, window.X - a.X, window.Right() - a.X},
		{b.Y - a.Y, window.Y - a.Y, window.Bottom() - a.Y},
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
