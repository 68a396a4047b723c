package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var annealKind = Kind{
	Name: "anneal", Label: "Annealing", cost: 25,
	Help: "Softmax that cools on a fixed schedule, from exploring to greedy.",
	Params: []Param{{
		Name: "temperature", Default: 1, Max: 1e9,
		Label: "Temperature", Useful: Range{From: 0.01, To: 10, Log: true},
		Help: "The temperature at the start, in units of reward.",
	}, {
		Name: "cooling", Default: 200, Min: 1, Max: 1e9,
		Label: "Cooling", Useful: Range{From: 1, To: 10_000, Log: true},
		Help: "After t cycles the temperature is divided by 1 + t / cooling.",
	}},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner {
			return &anneal{
				boltzmannBase: newBoltzmannBase(b), temperature: p.params[0], cooling: p.params[1],
			}
		}
	},
}

// anneal is softmax with T = temperature / (1 + t/cooling) after t cycles.
type anneal struct {
	boltzmannBase
	temperature, cooling float64
}

func (l *anneal) Act(state int) int {
	beta := (1 + float64(l.cycle)/l.cooling) / l.temperature
	return l.boltzmann(state, beta)
}
