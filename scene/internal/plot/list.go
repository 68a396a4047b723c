package plot

import "github.com/infotrail/infotrail/scene/draw"

// This file has the labels that list several things in a small frame. Each line has
// its own marker, so it is clear whose it is however the marks crowd.

// Entry is one line of a [Label] that is a list.
type Entry struct {
	Mark Mark
	Text string
}

// listMargin is the room between a list and its frame.
const listMargin = 3

// entrySize returns the room before an entry's text, and the height of its line.
func entrySize(font draw.Font) (indent, height float64) { return 1.1 * font.Size, 1.25 * font.Size }

func measureList(label *Label) (width, height float64) {
	font := label.Style.Font
	for _, entry := range label.List {
		width = max(width, font.Width(entry.Text))
	}
	indent, line := entrySize(font)
	return indent + width + 3*listMargin, line*float64(len(label.List)) + listMargin
}

func (t *Theme) drawList(l *draw.List, p *placed, opacity float64) {
	frame := draw.Style{Fill: t.Paper.Fade(0.88 * opacity), Stroke: t.Line(t.Rule.Fade(opacity), 1)}
	l.Box(frame, p.box, 4)
	style := draw.TextStyle{Font: p.Style.Font, Color: p.Style.Color.Fade(opacity)}
	indent, line := entrySize(style.Font)
	for i, entry := range p.List {
		at := draw.Pt(p.box.X+1.5*listMargin, p.box.Y+listMargin/2.0+line*(float64(i)+0.5))
		radius := 0.32 * style.Font.Size
		fill := draw.Style{Fill: entry.Mark.Style.Fill.Fade(opacity)}
		l.Marker(fill, entry.Mark.Shape, radius, at.Add(draw.Pt(1.2*radius, 0)))
		l.Text(style, at.Add(draw.Pt(indent, 0)), entry.Text)
	}
}
