package theory

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// mostGrips is the most outcomes whose bars can be dragged.
const mostGrips = 12

func (v *View) layOutBars(f *panel.Frame, r draw.Rect) {
	tilts := "The " + v.pointName() + " tilts the prior"
	v.barsOf(f, f.Head(r, tilts+" towards "+v.onBranch("high", "low")+" utility", tilts), true)
}

// barsOf paints the optimum against the prior. As the leading panel it adds a
// row for the free measure, and grips on both.
func (v *View) barsOf(f *panel.Frame, r draw.Rect, leading bool) {
	t, l, prior := f.Theme, &f.Back, v.discrete.Prior()
	solid, green := t.Ink.Mix(t.Paper, 0.6), widget.FreeColor(t)
	keys, rows := []plot.Key{{Text: v.pointName(), Fill: solid, Hidden: !v.layers.Has("optimum")}, {Text: "prior ν", Stroke: t.Line(t.Ink, 1.6)}}, 1
	if hidden := !v.layers.Has("measure"); leading {
		keys, rows = append(keys, plot.Key{Text: "any measure μ", Fill: green.Fade(0.55), Hidden: hidden},
			plot.Key{Text: "least information for μ's utility", Stroke: t.Dashed(t.Ink, 1.4), Hidden: hidden}), 2
	}
	r = t.Foot(l, r, keys...)
	top, perBar := 1.0, simplex.PerBar(len(prior), r.W)
	if len(prior) > mostGrips {
		top = max(3*simplex.Tallest(prior, perBar), simplex.Tallest(v.free.measure, perBar),
			simplex.Tallest(v.discrete.Measure(nil, v.bend()), perBar))
	}
	bars := &simplex.Bars{}
	bars.Layout(f, r, v.discrete.Utility(), rows, top)
	axis := r.Inset(bars.Rows[0].Area.X-r.X, bars.Rows[rows-1].Area.Bottom()-r.Y+2, 0, 0)
	f.Add(panel.Handle{ID: "utilities", Label: "utilities", Value: plot.Count(len(prior)) + " outcomes", Rect: axis, Edit: v.form(-1)})

	if v.layers.Has("optimum") {
		bars.Fill(l, 0, v.optimum, solid)
		if area, tallest := bars.Rows[0].Area, simplex.Tallest(v.optimum, perBar); tallest > bars.Rows[0].Y.Max*1.001 {
			note := widget.Note(t, "cut off: the tallest bar reaches "+plot.Percent(tallest), draw.Point{})
			note.Style.Align = draw.Centre
			l.Text(note.Style, draw.Pt(area.Centre().X, area.Y+t.Small.Size), t.Small.Fit(note.Text, area.W))
		}
	}
	bars.Outline(l, 0, prior, t.Line(t.Ink, 1.6))
	v.AddProbe(func(f *panel.Frame) { v.probeBars(f, bars) })
	if !leading {
		return
	}
	gripBars(f, bars, 0, "prior", prior, t.Dot(), widget.SetPrior)
	if v.layers.Has("measure") {
		bars.Fill(l, 1, v.free.measure, green.Fade(0.55))
		bars.Outline(l, 1, v.discrete.Measure(nil, v.free.cheapest.Beta), t.Dashed(t.Ink, 1.4))
		gripBars(f, bars, 1, "measure", v.free.measure, widget.FreeMark(t), func(m []float64) []spec.Change { return widget.SetFree(m, prior) })
	}
}

// gripBars puts a grip on each bar of a measure, if they are few. The other
// outcomes make room in proportion.
func gripBars(f *panel.Frame, bars *simplex.Bars, row int, name string, measure []float64, mark plot.Mark, set func([]float64) []spec.Change) {
	chart := bars.Rows[row]
	if !f.Live || len(measure) > mostGrips || chart.X.Max != float64(len(measure)) {
		return
	}
	for i, mass := range measure {
		resize := func(to float64) []spec.Change {
			to = min(max(to, 0), 1)
			next := slices.Clone(measure)
			for j := range next {
				if next[j] = (1 - to) / float64(len(next)-1); mass < 1 {
					next[j] = (1 - to) * measure[j] / (1 - mass)
				}
			}
			next[i] = to
			return set(next)
		}
		at := chart.At(float64(i)+0.5, mass)
		mark.Sized(mark.Radius*0.8).Draw(&f.Back, at)
		f.Add(panel.Handle{
			ID: name + "-" + plot.Count(i+1), Label: name + " of " + widget.Name(i), Value: plot.Percent(mass), Rect: draw.Around(at, panel.GripRadius),
			Drag: func(to draw.Point) []spec.Change {
				_, height := chart.Values(to)
				return resize(height)
			},
			Nudge: func(steps draw.Point) []spec.Change { return resize(mass + (steps.X-steps.Y)/100) },
		})
	}
}

func (v *View) probeBars(f *panel.Frame, bars *simplex.Bars) {
	_, from, to, ok := bars.Hit(f.Pointer)
	if !ok || !f.Hovering {
		return
	}
	share := func(name string, measure []float64) []string {
		return []string{name, plot.Percent(floats.Sum(measure[from:to]))}
	}
	x := v.discrete.Utility()[from]
	title := widget.Name(from) + " · utility " + plot.Number(x, max(6, plot.Digits(x, v.hi-v.lo)))
	if to > from+1 {
		title = "Outcomes " + plot.Count(from+1) + " to " + plot.Count(to)
	}
	f.Tooltip(title, share("prior ν", v.discrete.Prior()), share(v.pointName(), v.optimum), share("measure μ", v.free.measure))
}
