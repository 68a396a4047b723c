package geom

import "github.com/infotrail/infotrail/scene/draw"

// clipMargin is how far outside the window shapes are cut, so that the soft
// edge of a cut never shows.
const clipMargin = 2

// Clip returns the part of a scaled polygon that is in or near the window.
func (v *Viewport) Clip(polygon []draw.Point) []draw.Point {
	window := v.Window.Grow(clipMargin)
	if containsAll(window, polygon) {
		return polygon
	}
	return v.clipper.Clip(window, polygon)
}

func containsAll(r draw.Rect, points []draw.Point) bool {
	for _, p := range points {
		if !r.Contains(p) {
			return false
		}
	}
	return true
}
