package plot

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// Columns divides r from left to right in proportion to the weights.
func Columns(r draw.Rect, gap float64, weights ...float64) []draw.Rect {
	var total float64
	for _, w := range weights {
		total += w
	}
	gap = min(gap, r.W/float64(2*len(weights)+1))
	room := r.W - gap*float64(len(weights)-1)
	parts := make([]draw.Rect, len(weights))
	for i, w := range weights {
		r.W = room * w / total
		parts[i] = r
		r.X += r.W + gap
	}
	return parts
}

// Equal returns n equal weights.
func Equal(n int) []float64 { return slices.Repeat([]float64{1}, n) }

// Rows divides r from top to bottom in proportion to the weights.
func Rows(r draw.Rect, gap float64, weights ...float64) []draw.Rect {
	transpose := func(r draw.Rect) draw.Rect { return draw.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W} }
	parts := Columns(transpose(r), gap, weights...)
	for i := range parts {
		parts[i] = transpose(parts[i])
	}
	return parts
}
