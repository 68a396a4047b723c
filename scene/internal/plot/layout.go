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
	room, parts := r.W-gap*float64(len(weights)-1), make([]draw.Rect, len(weights))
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

// leading is the distance between a paragraph's lines, in ems.
const leading = 1.35

// ParagraphHeight returns the room that [Paragraph] needs for all of a text.
func ParagraphHeight(font draw.Font, width float64, text string) float64 {
	return float64(len(font.Wrap(text, width))) * font.Size * leading
}

// Paragraph wraps text into r from its top, dropping the lines that do not
// fit, and returns the room left beneath.
func Paragraph(l *draw.List, style draw.TextStyle, r draw.Rect, text string) draw.Rect {
	line, x := style.Font.Size*leading, r.X+r.W*float64(style.Align)/2
	for _, words := range style.Font.Wrap(text, r.W) {
		if r.H < line {
			break
		}
		l.Text(style, draw.Pt(x, r.Y+line/2), style.Font.Fit(words, r.W))
		r = r.Inset(0, line, 0, 0)
	}
	return r
}

// First returns the first of the wordings that fits the width, or else the
// last one cut short.
func First(font draw.Font, width float64, wordings ...string) string {
	for _, text := range wordings {
		if font.Width(text) <= width {
			return text
		}
	}
	return font.Fit(wordings[len(wordings)-1], width)
}
