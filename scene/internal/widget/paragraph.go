package widget

import (
	"cmp"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Paragraph is a panel of wrapped text, which takes just the height that it needs.
type Paragraph struct {
	Text  string
	Style draw.TextStyle
	// RoomFor, if given, is a longer text whose room it keeps, so that nothing moves
	// when it says that instead.
	RoomFor string
}

// Limits asks for the width of a few words.
func (p Paragraph) Limits(f *panel.Frame, width float64) panel.Limits {
	const rounding = 0.01 // without which it could lose its last line
	height := plot.ParagraphHeight(p.Style.Font, width, cmp.Or(p.RoomFor, p.Text)) + rounding
	return panel.Limits{MinWidth: f.Theme.Pick(210, 165), MinHeight: height, MaxHeight: height}
}

// Paint writes the text.
func (p Paragraph) Paint(f *panel.Frame, r draw.Rect) {
	plot.Paragraph(&f.Back, p.Style, r, p.Text)
}

// Legend is a panel of keys, for the marks of other panels.
type Legend []plot.Key

// Limits asks for just the height of the keys.
func (keys Legend) Limits(f *panel.Frame, width float64) panel.Limits {
	height := plot.NewLegend(f.Theme, width, keys...).H
	return panel.Limits{MinHeight: height, MaxHeight: height}
}

// Paint centres the keys.
func (keys Legend) Paint(f *panel.Frame, r draw.Rect) {
	legend := plot.NewLegend(f.Theme, r.W, keys...)
	legend.Draw(&f.Back, draw.Pt(r.X+(r.W-legend.W)/2, r.Y))
}
