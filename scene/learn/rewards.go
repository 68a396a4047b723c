package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver/trace"
)

// rewards stands in for the world where the rewards come from a file: it charts
// each agent's total against time.
type rewards struct {
	*View
	chart plot.Chart
	fixed plot.Labels
	marks marks
}

func newRewards(v *View, f *view.Frame, r draw.Rect) *rewards {
	p, t := &rewards{View: v}, f.Theme
	r = v.head(f, r, "Rewards in "+v.data.Name, v.data.Name)
	y := plot.Axis{Label: "collected"}
	v.survey(func(s *trace.Sample) { y.Min, y.Max = min(y.Min, s.Reward), max(y.Max, s.Reward) })
	p.chart = plot.NewChart(t, r, plot.Axis{Max: float64(v.Cycles()), Label: "cycle"}, y.Pad(0, 0.05))
	p.chart.Draw(&f.Back)
	p.fixed.Reset(t, p.chart.Area.Inset(2, 0, -6, 0))
	for i := range v.agents {
		p.marks.add(newTrail(v.samples(i), func(s *trace.Sample) draw.Point { return p.chart.At(float64(s.Cycle), s.Reward) }), &p.fixed)
	}
	return p
}

func (p *rewards) draw(f *view.Frame) {
	for i := range p.agents {
		p.marks.heads[i] = p.chart.Clamp(p.chart.At(float64(p.agents[i].cycle), p.agents[i].reward))
	}
	p.marks.drawTrails(p.View, f, p.chart.Area)
	for _, i := range p.placed {
		f.Theme.Agent(i).Sized(5).Draw(&f.Front, p.marks.heads[i])
	}
	p.marks.drawNames(p.View, f, &p.fixed, f.Theme.Small)
}

func (p *rewards) explain(f *view.Frame) { p.marks.explain(p.View, f) }
