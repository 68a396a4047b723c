package theory

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/spec"
)

// bars draws measures with a bar for each outcome. As a panel, it has a row for the
// optimum against the prior, and a row for the free measure.
type bars struct {
	model *theory.Model
	shows layers
	form  func() *panel.Form // edits the utilities
}

// The rows of bars.
const (
	optimumRow = iota
	freeRow
)

func newBars(v *View) bars { return bars{v.model, v.shows, v.utilitiesForm} }

func newBarsPanel(v *View) panel.Panel {
	tilts := "The " + pointName(v.model) + " tilts the prior"
	towards := " towards " + byBranch(v.model, "high", "low") + " utility"
	return layout.Headed(newBars(v), tilts+towards, tilts)
}

func (bars) Limits(f *panel.Frame, _ float64) panel.Limits {
	return panel.Limits{MinWidth: f.Theme.Pick(300, 220), MinHeight: f.Theme.Pick(240, 190)}
}

func (b bars) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, b.model
	fill, cheapest := widget.FreeColor(t).Fade(0.55), t.Dashed(t.Ink, 1.4)
	rows := b.paintRows(f, r, 2,
		plot.Key{Text: "any measure μ", Fill: fill, Hidden: !b.shows.measure},
		plot.Key{Text: "least information for μ's utility", Stroke: cheapest, Hidden: !b.shows.measure})
	prior := m.Discrete.Prior()
	addBarHandles(f, rows.Rows[optimumRow], "prior", prior, t.Dot(), widget.SetPrior)
	if b.shows.measure {
		rows.Fill(&f.Back, freeRow, m.Free.Measure, fill)
		rows.Outline(&f.Back, freeRow, m.Discrete.Measure(nil, m.Free.Cheapest.Beta), cheapest)
		set := widget.SetFree(prior)
		addBarHandles(f, rows.Rows[freeRow], "measure", m.Free.Measure, widget.FreeMark(t), set)
	}
}

// paintRows paints the axes of some rows, with the optimum against the prior in the
// first. keys are the legend's entries for the other rows.
func (b bars) paintRows(f *panel.Frame, r draw.Rect, count int, keys ...plot.Key) *simplex.Bars {
	t, l, m := f.Theme, &f.Back, b.model
	fill, outline := t.Ink.Mix(t.Paper, 0.6), t.Line(t.Ink, 1.6)
	r = t.PaintLegend(l, r, append([]plot.Key{
		{Text: pointName(m), Fill: fill, Hidden: !b.shows.optimum},
		{Text: "prior ν", Stroke: outline},
	}, keys...)...)

	rows, perBar := &simplex.Bars{}, simplex.PerBar(m.Outcomes(), r.W)
	rows.Layout(f, r, m.Discrete.Utility(), count, b.top(perBar))
	if b.shows.optimum {
		rows.Fill(l, optimumRow, m.Optimum, fill)
		noteCutOff(f, rows.Rows[optimumRow], simplex.Tallest(m.Optimum, perBar))
	}
	rows.Outline(l, optimumRow, m.Discrete.Prior(), outline)
	addAxisHandle(f, r, rows.Rows[count-1], plot.Count(m.Outcomes())+" outcomes", b.form())
	f.OnHover(r, func(f *panel.Frame) { b.explain(f, rows) })
	return rows
}

// addAxisHandle lets the X axis of a chart in r open the form of the utilities.
func addAxisHandle(f *panel.Frame, r draw.Rect, c *chart.Chart, value string, form *panel.Form) {
	const overhang = 7 // all the way to the letters of the Y axis, so as to hold the first tick's
	axis := r.Inset(c.Area.X-overhang-r.X, c.Area.Bottom()+2-r.Y, 0, 0)
	f.Add(panel.Handle{ID: "utilities", Label: "utilities", Value: value, Rect: axis, Edit: form})
}

// top returns the probability that the rows reach. It does not move with the optimum.
func (b bars) top(perBar int) float64 {
	m := b.model
	if m.Outcomes() <= theory.FewOutcomes {
		return 1
	}
	// Many outcomes each have little, so the rows end near the bars of a middling optimum.
	return max(
		3*simplex.Tallest(m.Discrete.Prior(), perBar),
		simplex.Tallest(m.Free.Measure, perBar),
		simplex.Tallest(m.Discrete.Measure(nil, middlingBeta(m)), perBar))
}

// noteCutOff says so if a row's tallest bar does not fit in it.
func noteCutOff(f *panel.Frame, row *chart.Chart, tallest float64) {
	const rounding = 1.001
	if t := f.Theme; tallest > rounding*row.Y.Max {
		style := widget.NoteStyle(t)
		style.Align = draw.Centre
		text := t.Small.Fit("cut off: the tallest bar reaches "+plot.Percent(tallest), row.Area.W)
		f.Back.Text(style, draw.Pt(row.Area.Centre().X, row.Area.Y+t.Small.Size), text)
	}
}

// addBarHandles lets each bar of a measure be dragged, if they are few.
func addBarHandles(
	f *panel.Frame, row *chart.Chart, name string, measure []float64, mark plot.Mark,
	set widget.SetMeasure,
) {
	if !f.Live || len(measure) > theory.FewOutcomes {
		return
	}
	for i, mass := range measure {
		at := row.At(float64(i)+0.5, mass)
		row.Mark(mark.Sized(0.8*mark.Radius), at)
		widget.AddPoint(f, at, panel.Handle{
			ID: name + "-" + plot.Count(i+1), Label: name + " of " + widget.Name(i),
			Value: plot.Percent(mass),
			Drag: func(to draw.Point) []spec.Change {
				_, height := row.Values(to)
				return set(withMass(measure, i, height))
			},
			Nudge: func(steps draw.Point) []spec.Change {
				return set(withMass(measure, i, mass+(steps.X-steps.Y)/100))
			},
		})
	}
}

// withMass returns a measure with another mass on one outcome. The other outcomes
// make room in proportion, or share alike if they have nothing.
func withMass(measure []float64, outcome int, mass float64) []float64 {
	mass = min(max(mass, 0), 1)
	changed := slices.Repeat([]float64{(1 - mass) / float64(len(measure)-1)}, len(measure))
	if others := 1 - measure[outcome]; others > 0 {
		floats.ScaleTo(changed, (1-mass)/others, measure)
	}
	changed[outcome] = mass
	return changed
}

// explain shows the probabilities of the bar under the pointer.
func (b bars) explain(f *panel.Frame, rows *simplex.Bars) {
	_, from, to, onBar := rows.Hit(f.Pointer)
	if !onBar {
		return
	}
	m := b.model
	share := func(name string, measure []float64) []string {
		return []string{name, plot.Percent(floats.Sum(measure[from:to]))}
	}
	x := m.Discrete.Utility()[from]
	title := widget.Name(from) + " · utility " + plot.Number(x, max(6, plot.Digits(x, m.Span())))
	if to > from+1 {
		title = "Outcomes " + plot.Count(from+1) + " to " + plot.Count(to)
	}
	f.Tooltip(title, share("prior ν", m.Discrete.Prior()), share(pointName(m), m.Optimum),
		share("measure μ", m.Free.Measure))
}
