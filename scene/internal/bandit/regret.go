package bandit

import (
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
)

func init() { panels["regret"] = newRegretPanel }

// newRegretPanel charts how much less each agent has got than the best machine would have given.
func newRegretPanel(s *source, _ *panel.Frame) panel.Panel {
	m := s.model
	p := newTimePanel(s, "Regret", func(p *model.Position) float64 { return m.Regret(&p.Record) })
	p.y.Label = "regret"
	p.text = func(regret float64) string { return plot.Number(regret, 3) }
	if m.Progress() < 1 { // the axis must stand still, so it allows for pulling at random
		family := m.Average.Family
		blind := model.Record{Cycle: m.Trace.Cycles(), Mean: family.Mean(family.Prior())}
		p.y.Max = m.Regret(&blind)
	}
	return layout.Headed(p, "What ignorance has cost", "Regret")
}
