package learn

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/solver/lens"
)

// barsPanel shows each agent's measure on five or more outcomes against the optimal
// measure with the same information.
type barsPanel struct {
	agents   *trail.Agents
	outcomes lens.Outcomes
	probes   func() [][]float64 // measures that the scale must allow for
	keys     []plot.Key

	showsOptimum bool
	isSecret     bool // the outcomes' names would tell a player where the prizes are
}

func newBarsPanel(s *source, f *panel.Frame) panel.Panel {
	t, m := f.Theme, s.model
	p := barsPanel{
		agents: s.agents, outcomes: m.Outcomes, probes: m.TypicalMeasures,
		showsOptimum: s.shows.curve, isSecret: m.MidGame && m.Outcomes.Cell != nil,
	}
	p.keys = []plot.Key{
		{Text: s.recordLabel(t), Fill: trail.AnyAgent(t), Hidden: !s.shows.trails},
		{Text: "prior ν", Fill: t.Tint},
		{
			Text:   "best possible at its information",
			Stroke: t.Line(t.Ink, 1.5), Hidden: !s.shows.trails || !s.shows.curve,
		},
	}
	count := plot.Count(len(m.Outcomes.Prior)) + " outcomes"
	return layout.Headed(p, "Each agent's record over "+count, count)
}

func (p barsPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	t := f.Theme
	rows := float64(len(p.agents.Names)) * t.Pick(44, 34)
	axis := 3 * t.Small.Size
	legend := plot.NewLegend(t, width, p.keys...)
	return panel.Limits{MinWidth: t.Pick(300, 240), MinHeight: max(rows, 70) + axis + legend.H}
}

func (p barsPanel) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r = t.Foot(&f.Back, r, p.keys...)
	perBar := simplex.PerBar(len(p.outcomes.Prior), r.W)
	top := simplex.Tallest(p.outcomes.Prior, perBar)
	for _, measure := range p.probes() {
		top = max(top, simplex.Tallest(measure, perBar))
	}
	bars := &simplex.Bars{}
	bars.Layout(f, r.Inset(0, 0.7*t.Small.Size, 0, 0), p.outcomes.Utility, len(p.agents.Names), top)
	roster := plot.NewRoster(t, t.Small.Bolder(), p.agents.Names, 0.3*bars.Rows[0].Area.W)
	for agent, row := range bars.Rows {
		bars.Fill(&f.Back, agent, p.outcomes.Prior, t.Tint)
		title := row.Area.Inset(5, -0.25*t.Small.Size, 0, 0)
		roster.Draw(&f.Back, agent, draw.Pt(title.X, title.Y))
		rest := title.Inset(roster.Width+8, 0, 0, 0)
		f.OnDraw(func(f *panel.Frame) { p.drawRow(f, bars, agent, rest) })
	}
	f.OnHover(r, func(f *panel.Frame) { p.explain(f, bars) })
}

// drawRow paints an agent's measure, and names its likeliest outcome along the top of title.
func (p barsPanel) drawRow(f *panel.Frame, bars *simplex.Bars, agent int, title draw.Rect) {
	t, position := f.Theme, &p.agents.Positions[agent]
	if !p.agents.Shown || position.Blank {
		return
	}
	bars.Fill(&f.Front, agent, position.Measure, t.Colors[agent].Fade(0.8))
	if !p.isSecret {
		text := "largest share: " + p.outcomes.Names[floats.MaxIdx(position.Measure)]
		f.Front.Text(t.Quiet(draw.Right), draw.Pt(title.Right(), title.Y), t.Small.Fit(text, title.W))
	}
	if p.showsOptimum {
		bars.Outline(&f.Front, agent, position.Optimum, t.Line(t.Ink, 1.3))
	}
}

func (p barsPanel) explain(f *panel.Frame, bars *simplex.Bars) {
	const widestName = 150
	agent, from, to, onBar := bars.Hit(f.Pointer)
	position := &p.agents.Positions[agent]
	if !onBar || position.Blank || p.isSecret {
		return
	}
	title := p.outcomes.Names[from]
	if to-from > 1 {
		title += " and " + plot.Count(to-from-1) + " more"
	}
	share := func(name string, measure []float64) []string {
		return []string{name, plot.Percent(floats.Sum(measure[from:to]))}
	}
	f.Front.Box(draw.Style{Fill: f.Theme.Ink.Fade(0.08)}, bars.Bar(agent, from, math.Inf(1)), 0)
	f.Tooltip(title,
		[]string{"utility", plot.Number(p.outcomes.Utility[from], 4)},
		share(f.Theme.Text.Fit(p.agents.Names[agent], widestName), position.Measure),
		share("best possible", position.Optimum),
		share("prior", p.outcomes.Prior))
}
