package trail

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/solver"
)

// Bars is the panel of each agent's measure on five or more outcomes, against the
// optimal measure with the same information.
type Bars struct {
	Agents  *Agents
	Family  *solver.Finite
	Typical func() [][]float64 // returns measures that the scale must allow for
	Axis    simplex.OutcomeAxis

	MeasureName, PriorName string // for the legend

	ShowsOptimum bool
	IsSecret     bool // the outcomes' names would tell a player where the prizes are
}

func (p Bars) keys(t *plot.Theme) []plot.Key {
	return []plot.Key{
		{Text: p.MeasureName, Fill: AnyAgent(t), Hidden: !p.Agents.Shown},
		{Text: p.PriorName, Fill: t.Tint},
		{
			Text:   "best possible at its " + t.InfoName,
			Stroke: t.Line(t.Ink, 1.5), Hidden: !p.Agents.Shown || !p.ShowsOptimum,
		},
	}
}

// Limits leaves each agent a readable row.
func (p Bars) Limits(f *panel.Frame, width float64) panel.Limits {
	t := f.Theme
	rows := float64(len(p.Agents.Names)) * t.Pick(44, 34)
	axis := 3 * t.Small.Size
	legend := plot.NewLegend(t, width, p.keys(t)...)
	return panel.Limits{MinWidth: t.Pick(300, 240), MinHeight: max(rows, 70) + axis + legend.H}
}

// Paint paints the axes and the prior, and has the measures move over them.
func (p Bars) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r = t.PaintLegend(&f.Back, r, p.keys(t)...)
	perBar := simplex.PerBar(len(p.Family.Prior()), r.W)
	top := simplex.Tallest(p.Family.Prior(), perBar)
	for _, measure := range p.Typical() {
		top = max(top, simplex.Tallest(measure, perBar))
	}
	bars := &simplex.Bars{OutcomeAxis: p.Axis}
	bars.Layout(f, r.Inset(0, 0.7*t.Small.Size, 0, 0), p.Family.Utility(), len(p.Agents.Names), top)
	roster := plot.NewRoster(t, t.Small.Bolder(), p.Agents.Names, 0.3*bars.Rows[0].Area.W)
	for agent, row := range bars.Rows {
		bars.Fill(&f.Back, agent, p.Family.Prior(), t.Tint)
		title := row.Area.Inset(5, -0.25*t.Small.Size, 0, 0)
		roster.Draw(&f.Back, agent, draw.Pt(title.X, title.Y))
		rest := title.Inset(roster.Width+8, 0, 0, 0)
		f.OnDraw(func(f *panel.Frame) { p.drawRow(f, bars, agent, rest) })
	}
	f.OnHover(r, func(f *panel.Frame) { p.explain(f, bars) })
}

// drawRow paints an agent's measure, and names its likeliest outcome along the top of title.
func (p Bars) drawRow(f *panel.Frame, bars *simplex.Bars, agent int, title draw.Rect) {
	t, position := f.Theme, &p.Agents.Positions[agent]
	if !p.Agents.Shown || position.Blank {
		return
	}
	bars.Fill(&f.Front, agent, position.Measure, t.Colors[agent].Fade(0.8))
	if !p.IsSecret {
		text := "largest share: " + p.Agents.Outcomes[floats.MaxIdx(position.Measure)]
		f.Front.Text(t.Quiet(draw.Right), draw.Pt(title.Right(), title.Y), t.Small.Fit(text, title.W))
	}
	if p.ShowsOptimum {
		bars.Outline(&f.Front, agent, position.Optimum, t.Line(t.Ink, 1.3))
	}
}

func (p Bars) explain(f *panel.Frame, bars *simplex.Bars) {
	const widestName = 150
	agent, from, to, onBar := bars.Hit(f.Pointer)
	position := &p.Agents.Positions[agent]
	if !onBar || position.Blank || p.IsSecret {
		return
	}
	title := p.Agents.Outcomes[from]
	if to-from > 1 {
		title += " and " + plot.Count(to-from-1) + " more"
	}
	share := func(name string, measure []float64) []string {
		return []string{name, plot.Percent(floats.Sum(measure[from:to]))}
	}
	f.Front.Box(draw.Style{Fill: f.Theme.Ink.Fade(0.08)}, bars.Bar(agent, from, math.Inf(1)), 0)
	f.Tooltip(title,
		[]string{"utility", plot.Number(p.Family.Utility()[from], 4)},
		share(f.Theme.Text.Fit(p.Agents.Names[agent], widestName), position.Measure),
		share("best possible", position.Optimum),
		share("prior", p.Family.Prior()))
}
