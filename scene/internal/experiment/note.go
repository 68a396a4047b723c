package experiment

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// notePanel says what the marks are and which rules made them. For a row of cells on
// screen, it has a button for the other reading of the rules that the paper leaves open.
type notePanel struct {
	text   widget.Paragraph
	button string
	handle panel.Handle // of the button, still without its place
}

func newNotePanel(v *View, f *panel.Frame) panel.Panel {
	t := f.Theme
	text := widget.Paragraph{Text: v.note(t), Style: t.Quiet(draw.Left)}
	if v.spec.OnBandit() {
		return text
	}
	other := []spec.Change{spec.Under.To(""), spec.Memory.To("")}
	if spec.Under.Of(v.spec) {
		other = []spec.Change{spec.Under.To("0"), spec.Memory.To("1")}
	}
	fullRules, _ := v.rules()
	return notePanel{
		text:   text,
		button: t.Wording("Try the other reading", "Other rules"),
		handle: panel.Handle{
			ID:    "reading",
			Label: "Switch to the other reading of the rules",
			Value: fullRules,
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
	return draw.Rect{W: width, H: p.text.Limits(f, width).MinHeight}
}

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
	p.text.Paint(f, text)
	if f.Live {
		button := t.ButtonSize(p.button)
		button.X, button.Y = r.Right()-button.W, r.Centre().Y-button.H/2
		t.Button(&f.Back, button, p.button)
		p.handle.Rect = button
		f.Add(p.handle)
	}
}

// noticePanel is a paragraph that stands in for a panel with nothing to show.
type noticePanel struct {
	widget.Paragraph
	name string // of that panel's tab
}

func newNoticePanel(f *panel.Frame, tab, text string) panel.Panel {
	return noticePanel{widget.Paragraph{Text: text, Style: f.Theme.Plain(draw.Left)}, tab}
}

func (p noticePanel) tab() string { return p.name }
