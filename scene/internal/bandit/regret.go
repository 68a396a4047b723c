package bandit

import (
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
)

func init() { panels["regret"] = newRegretPanel }

// newRegretPanel charts how much less each agent has got than the best machine would have given.
func newRegretPanel(s *source, f *panel.Frame) panel.Panel {
	m := s.model
	p := newTimePanel(s, f, func(p *model.Position) float64 { return m.Regret(&p.Record) })
	p.name, p.y.Label = "Regret", "regret"
	if runs := m.Average.Averaged(); runs > 1 { // the run at the machines may have gone otherwise
		p.y.Label = "regret, mean of " + plot.Count(runs) + " runs"
		p.y.Shorter = []string{"mean regret"}
	}
	p.text = func(regret float64) string { return plot.Number(regret, 3) }
	if m.Average.Done() < p.cycles { // until the values are known, allow for pulling at random
		family := m.Average.Family
		blind := model.Record{Cycle: p.cycles, Mean: family.Mean(family.Prior())}
		p.y.Max = m.Regret(&blind)
	}
	return layout.Headed(p, "What ignorance has cost", "Regret")
}
