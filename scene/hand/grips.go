package hand

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
)

// Grip adds a handle on the mark at p and, on screen, the halo that says so.
// Call it before painting the mark.
func Grip(f *view.Frame, p draw.Point, c draw.Color, h view.Handle) {
	if f.Live {
		f.Theme.Grip(&f.Back, p, c)
	}
	h.Rect = draw.Around(p, view.GripRadius)
	f.Add(h)
}

// Highlight rings the grip that is under the pointer, in focus or being dragged.
func Highlight(f *view.Frame) {
	for _, h := range f.Handles {
		if h.ID == f.Active && h.Drag != nil && h.Rect.W == 2*view.GripRadius {
			f.Theme.Grip(&f.Front, h.Rect.Centre(), f.Theme.Ink)
		}
	}
}

// SetPrior returns the change to a prior, rounded. Every outcome keeps some
// mass, so that no drag puts the free measure or the mean out of reach.
func SetPrior(measure []float64) []spec.Change {
	return []spec.Change{spec.Prior.To(thousandths(measure, func(int) (least, most float64) { return 5, 1000 }))}
}

// SetFree returns the change to a free measure, rounded, and kept to the
// outcomes that have prior mass.
func SetFree(measure, prior []float64) []spec.Change {
	return []spec.Change{spec.Measure.To(thousandths(measure, func(i int) (least, most float64) { return 0, 1000 * math.Ceil(prior[i]) }))}
}

// thousandths writes a measure in whole thousandths that add up to 1, each within its limits.
func thousandths(measure []float64, limits func(outcome int) (least, most float64)) string {
	parts, total, largest := make([]float64, len(measure)), 0.0, -1
	for i, mass := range measure {
		least, most := limits(i)
		parts[i] = min(max(math.Round(1000*mass), least), most)
		if total += parts[i]; most > 0 && (largest < 0 || parts[i] > parts[largest]) {
			largest = i
		}
	}
	parts[largest] += 1000 - total
	for i := range parts {
		parts[i] /= 1000
	}
	return spec.Format(parts...)
}

// Crowded reports whether a simplex in r has room for few and short labels.
func Crowded(r draw.Rect) bool { return r.W < 320 || r.H < 230 }

// Prior paints a board's prior and returns its label. Its handle has the ID
// given, and with an empty one the prior is fixed.
func Prior(f *view.Frame, b *simplex.Board, id string) plot.Label {
	t, prior := f.Theme, b.Family.Prior()
	if id != "" && len(prior) > 1 {
		Grip(f, b.At(prior), t.Ink, view.Handle{ID: id, Label: "prior ν", Value: Shares(prior),
			Drag: func(to draw.Point) []spec.Change { return SetPrior(b.Slide(prior, to)) }})
	}
	return Marked(f, &b.Labels, b.Mark(&f.Back, t.Dot(), prior), "prior ν", draw.Pt(-0.5, 0.85))
}

// Measure paints the free measure on a board, with its handle, and returns its label.
func Measure(f *view.Frame, b *simplex.Board, measure []float64) plot.Label {
	if len(measure) > 1 {
		Grip(f, b.At(measure), FreeColor(f.Theme), view.Handle{ID: "measure", Label: "free measure μ", Value: Shares(measure),
			Drag: func(to draw.Point) []spec.Change { return SetFree(b.Slide(measure, to), b.Family.Prior()) }})
	}
	label := Marked(f, &b.Labels, b.Mark(&f.Back, FreeMark(f.Theme), measure), "any measure μ", draw.Pt(-0.7, -0.7))
	if b.Terse {
		label.Text = "μ"
	}
	return label
}

// Outcomes adds a handle with a form on the name of each of a board's corners.
// Call it once the board's labels are painted, from the operation first onwards.
func Outcomes(f *view.Frame, b *simplex.Board, first int, prefix string, form func(outcome int) *view.Form) {
	ops := f.Back.Ops[first:]
	for i, name := range b.Names {
		k := slices.IndexFunc(ops, func(op draw.Op) bool { return op.TextStyle.Font.Bold && strings.Contains(op.Text, name) })
		if k < 0 {
			continue
		}
		box := ops[k].TextStyle.Bounds(ops[k].At, ops[k].Text)
		if f.Live {
			f.Back.Line(draw.Stroke{Color: f.Theme.Muted, Width: 1, Dash: 1.5, Gap: 2.5}, draw.Pt(box.X, box.Bottom()), draw.Pt(box.Right(), box.Bottom()))
		}
		// Edit handles go first, so that the grips lie over them.
		f.Handles = slices.Insert(f.Handles, min(i, len(f.Handles)), view.Handle{
			ID: prefix + "utility-" + plot.Count(i+1), Label: "utility of " + name, Value: spec.Format(b.Family.Utility()[i]), Rect: box.Grow(3), Edit: form(i),
		})
	}
}

// Nearest returns the t from 0 to 1 at which a curve comes closest to p.
func Nearest(p draw.Point, curve func(t float64) draw.Point) float64 {
	const steps = 48
	best, least := 0.5, math.Inf(1)
	for reach := 0.5; reach > 1e-4; reach *= 2.0 / steps {
		from, to := max(best-reach, 0), min(best+reach, 1)
		for i := range steps + 1 {
			t := from + (to-from)*float64(i)/steps
			if d := curve(t).Sub(p).Len(); d < least {
				best, least = t, d
			}
		}
	}
	return best
}
