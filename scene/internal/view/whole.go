package view

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

// Painter is a view that still places its own panels.
type Painter interface {
	Layout(f *panel.Frame)
	Draw(f *panel.Frame)
}

// Whole arranges such a view as one panel. It goes when the last view has panels.
func Whole(v Painter) layout.Arrangement {
	return layout.Arrangement{Slots: []layout.Slot{{Name: "whole", Panel: whole{v}}}}
}

type whole struct{ Painter }

func (whole) Limits(*panel.Frame, float64) panel.Limits { return panel.Limits{} }

func (w whole) Paint(f *panel.Frame, _ draw.Rect) {
	w.Layout(f)
	f.OnDraw(w.Draw)
	if v, ok := w.Painter.(interface {
		Click(draw.Point) []spec.Change
	}); ok {
		f.OnClick(v.Click)
	}
}
