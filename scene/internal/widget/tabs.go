package widget

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

// Tabs is a row of options, of which one is chosen. It is a panel of its own.
type Tabs struct {
	Options []Option
	Chosen  int
}

// Option is one tab.
type Option struct {
	ID       string
	Label    string   // for screen readers
	Wordings []string // from the fullest; every option has as many
	Press    func() []spec.Change
}

// tabWidth returns the room that a tab needs for a text.
func tabWidth(f *panel.Frame, text string) float64 {
	const padding = 10
	return max(panel.MinTarget, f.Theme.Small.Width(text)+padding)
}

// wording returns the fullest texts that fit a width, or else the shortest, and their width.
func (t Tabs) wording(f *panel.Frame, room float64) (texts []string, width float64) {
	texts = make([]string, len(t.Options))
	for level := range t.Options[0].Wordings {
		width = 0
		for i, option := range t.Options {
			texts[i] = option.Wordings[level]
			width += tabWidth(f, texts[i])
		}
		if width <= room {
			break
		}
	}
	return texts, width
}

// Limits asks for a finger's height, and the width of the shortest wordings.
func (t Tabs) Limits(f *panel.Frame, _ float64) panel.Limits {
	_, width := t.wording(f, 0)
	return panel.Limits{MinWidth: width, MinHeight: panel.MinTarget, MaxHeight: panel.MinTarget}
}

// Paint spreads the tabs across r.
func (t Tabs) Paint(f *panel.Frame, r draw.Rect) {
	const radius = 6
	theme := f.Theme
	texts, width := t.wording(f, r.W)
	spare := (r.W - width) / float64(len(texts))
	f.Back.Box(draw.Style{Fill: theme.Wash}, r, radius)
	box := r
	for i, option := range t.Options {
		box.W = tabWidth(f, texts[i]) + spare
		handle := panel.Handle{ID: option.ID, Label: option.Label, Rect: box, Press: option.Press}
		style := theme.Quiet(draw.Centre)
		if i == t.Chosen {
			f.Back.Box(draw.Style{Fill: theme.Paper, Stroke: theme.Line(theme.Muted, 1)}, box, radius)
			style = theme.Fine(draw.Centre)
			handle.Value = "chosen"
		}
		f.Back.Text(style, box.Centre(), texts[i])
		f.Add(handle)
		box.X += box.W
	}
}
