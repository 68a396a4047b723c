package experiment

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// notePanel says what the marks are and which rules made them. On screen it has a
// button for the other reading of the rules that the paper leaves open.
type notePanel struct {
	text   string
	button string
	handle panel.Handle // of the button, still without its place
}

func newNotePanel(v *View, f *panel.Frame) panel.Panel {
	t := f.Theme
	other := []spec.Change{spec.Under.To(""), spec.Memory.To("")}
	if spec.Under.Of(v.spec) {
		other = []spec.Change{spec.Under.To("0"), spec.Memory.To("1")}
	}
	return notePanel{
		text:   v.note(t),
		button: t.Say("Try the other reading", "Other rules"),
		handle: panel.Handle{
			ID:    "reading",
			Label: "Switch to the other reading of the rules",
			Value: v.rules().full,
			Press: func() []spec.Change { return other },
		},
	}
}

// textSize returns the room that the text takes beside any button.
func (p notePanel) textSize(f *panel.Frame, width float64) draw.Rect {
	const gap = 8
	if f.Live {
		width -= f.Theme.ButtonSize(p.button).W + gap
	}
	return draw.Rect{W: width, H: plot.ParagraphHeight(f.Theme.Small, width, p.text) + rounding}
}

// rounding is a little more height, without which a paragraph could lose its last line.
const rounding = 0.01

// Limits asks for just the height of the text and the button.
func (p notePanel) Limits(f *panel.Frame, width float64) panel.Limits {
	height := p.textSize(f, width).H
	if f.Live {
		height = max(height, panel.MinTarget)
	}
	return panel.Limits{MinHeight: height, MaxHeight: height}
}

// Paint puts the text on the left and the button on the right.
func (p notePanel) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	text := p.textSize(f, r.W)
	text.X, text.Y = r.X, r.Centre().Y-text.H/2
	plot.Paragraph(&f.Back, t.Quiet(draw.Left), text, p.text)
	if f.Live {
		button := t.ButtonSize(p.button)
		button.X, button.Y = r.Right()-button.W, r.Centre().Y-button.H/2
		t.Button(&f.Back, button, p.button)
		p.handle.Rect = button
		f.Add(p.handle)
	}
}

// noticePanel is a paragraph that stands in for the claims.
type noticePanel string

func (noticePanel) tab() string { return claimsTab }

// Limits asks for just the height of the text.
func (p noticePanel) Limits(f *panel.Frame, width float64) panel.Limits {
	height := plot.ParagraphHeight(f.Theme.Text, width, string(p)) + rounding
	return panel.Limits{MinWidth: claimsWidth(f.Theme), MinHeight: height, MaxHeight: height}
}

// Paint writes the text.
func (p noticePanel) Paint(f *panel.Frame, r draw.Rect) {
	plot.Paragraph(&f.Back, f.Theme.Plain(draw.Left), r, string(p))
}
