package experiment

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// heading says what a panel shows, and in which world. Each list has its fullest wording first.
type heading struct {
	subjects []string
	worlds   []string // empty if the world need not be named
}

// paint writes the heading, and returns the room beneath.
func (h heading) paint(f *panel.Frame, r draw.Rect) draw.Rect {
	if len(h.worlds) == 0 {
		return f.Head(r, h.subjects...)
	}
	t := f.Theme
	gap := t.Pick(10, 6)
	shortest := t.Heading.Width(h.subjects[len(h.subjects)-1])
	room := max(r.W-gap-t.Text.Width(h.worlds[0]), min(shortest, r.W/2))
	subject := plot.First(t.Heading, room, h.subjects...)
	indent := t.Heading.Width(subject) + gap
	at := draw.Pt(r.X+indent, r.Y+t.Heading.Size*0.64) // on the heading's baseline
	style := draw.TextStyle{Font: t.Text, Color: t.Muted}
	f.Back.Text(style, at, plot.First(t.Text, r.W-indent, h.worlds...))
	return f.Head(r, subject)
}
