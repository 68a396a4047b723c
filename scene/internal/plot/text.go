package plot

import "github.com/infotrail/infotrail/scene/draw"

// leading is the distance between a paragraph's lines, in ems.
const leading = 1.35

// ParagraphHeight returns the room that [Paragraph] needs for all of a text.
func ParagraphHeight(font draw.Font, width float64, text string) float64 {
	return float64(len(font.Wrap(text, width))) * font.Size * leading
}

// Paragraph wraps text into r from its top, dropping the lines that do not
// fit, and returns the room left beneath.
func Paragraph(l *draw.List, style draw.TextStyle, r draw.Rect, text string) draw.Rect {
	line := style.Font.Size * leading
	x := r.X + r.W*float64(style.Align)/2 // Left, Centre and Right are 0, 1 and 2.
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
