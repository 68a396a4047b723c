package widget

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
)

// Board is a simplex whose prior, free measure and utilities take input.
type Board struct {
	simplex.Board
	Crowded bool         // marks get short names
	Notes   []plot.Label // what Finish places, the most needed first
}

// Crowded reports whether a simplex in r has room for few and short labels.
func Crowded(r draw.Rect) bool { return r.W < 320 || r.H < 230 }

// Prior paints the prior, with a handle if it is movable, and returns its label.
func (b *Board) Prior(f *panel.Frame, movable bool) plot.Label {
	t, prior := f.Theme, b.Family.Prior()
	if movable && len(prior) > 1 {
		Grip(f, b.At(prior), t.Ink, panel.Handle{ID: b.ID + "prior", Label: "prior ν", Value: Shares(prior),
			Drag: func(to draw.Point) []spec.Change { return SetPrior(b.Slide(prior, to)) }})
	}
	return Marked(f, b.Labels, b.MarkMeasure(&f.Back, t.Dot(), prior), "prior ν", draw.Pt(-0.5, 0.85))
}

// Free paints the free measure with its handle, and returns its label.
func (b *Board) Free(f *panel.Frame, measure []float64) plot.Label {
	if len(measure) > 1 {
		Grip(f, b.At(measure), FreeColor(f.Theme), panel.Handle{ID: b.ID + "measure", Label: "free measure μ", Value: Shares(measure),
			Drag: func(to draw.Point) []spec.Change { return SetFree(b.Slide(measure, to), b.Family.Prior()) }})
	}
	label := Marked(f, b.Labels, b.MarkMeasure(&f.Back, FreeMark(f.Theme), measure), "any measure μ", draw.Pt(-0.7, -0.7))
	if b.Crowded {
		label.Text = "μ"
	}
	return label
}

// Finish paints the labels, and gives each corner's name a handle with a form.
func (b *Board) Finish(f *panel.Frame, form func(outcome int) *panel.Form) {
	b.Labels.PlaceAll(b.Notes)
	b.Annotate()
	b.Labels.Draw(&f.Back)
	for i, name := range b.Names {
		box := b.NameBoxes[i]
		if box.W == 0 {
			continue
		}
		Underline(f, box)
		// These handles go first, so that the grips lie over them.
		f.Handles = slices.Insert(f.Handles, min(i, len(f.Handles)), panel.Handle{
			ID: b.ID + "utility-" + plot.Count(i+1), Label: "utility of " + name, Value: spec.Format(b.Family.Utility()[i]), Rect: box.Grow(3), Edit: form(i),
		})
	}
}
