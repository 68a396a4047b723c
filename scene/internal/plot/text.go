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

// Title wraps a picture's title into r from its top, on the side where its script
// starts, and returns the room left beneath.
func Title(l *draw.List, t *Theme, r draw.Rect, title string) draw.Rect {
	const mostLines, titleLeading = 3, 1.25
	font := draw.Font{Size: t.Pick(22, 15), Bold: true}
	style, x := draw.TextStyle{Font: font, Color: t.Ink}, r.X
	if draw.RunsRightToLeft(title) {
		style.Align, x = draw.Right, r.Right()
	}
	lines := font.Wrap(title, r.W)
	if len(lines) > mostLines {
		lines = lines[:mostLines]
		lines[mostLines-1] += "…"
	}
	for _, line := range lines {
		l.Text(style, draw.Pt(x, r.Y+font.Size*draw.LineHeight/2), font.Fit(line, r.W))
		r = r.Inset(0, font.Size*titleLeading, 0, 0)
	}
	return r.Inset(0, font.Size/2, 0, 0)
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
