package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/trace"
)

// rewards stands in for the world where the rewards come from a file: it charts
// each agent's total against time.
type rewards struct {
	*View
	chart *chart.Chart
	fixed plot.Labels
	marks marks
}

func newRewards(v *View, f *panel.Frame, r draw.Rect) *rewards {
	p, t := &rewards{View: v}, f.Theme
	r = v.head(f, r, "Rewards in "+v.data.Name, v.data.Name)
	y := chart.Axis{Label: "collected"}
	v.survey(func(s *trace.Sample) { y.Min, y.Max = min(y.Min, s.Reward), max(y.Max, s.Reward) })
	p.chart = chart.New(f, r, chart.Axis{Max: float64(v.Cycles()), Label: "cycle"}, y.Pad(0, 0.05))
	p.chart.PaintAxes()
	p.fixed.Reset(t, p.chart.Area.Inset(2, 0, -6, 0))
	for i := range v.agents {
		p.marks.add(newTrail(v.samples(i), func(s *trace.Sample) draw.Point { return p.chart.At(float64(s.Cycle), s.Reward) }), &p.fixed)
	}
	return p
}

func (p *rewards) draw(f *panel.Frame) {
	for i := range p.agents {
		p.marks.heads[i] = p.chart.Clamp(p.chart.At(float64(p.agents[i].cycle), p.agents[i].reward))
	}
	p.marks.drawTrails(p.View, f, p.chart.Area)
	for _, i := range p.placed {
		f.Theme.Agent(i).Sized(5).Draw(&f.Front, p.marks.heads[i])
	}
	p.marks.drawNames(p.View, f, &p.fixed, f.Theme.Small)
}

func (p *rewards) explain(f *panel.Frame) { p.marks.explain(p.View, f) }
