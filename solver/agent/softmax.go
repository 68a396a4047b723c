package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var softmaxKind = Kind{
	Name: "softmax", Label: "Softmax", cost: 25,
	Help: "Picks each action in proportion to exp(mean / T), at a fixed temperature T.",
	Params: []Param{{
		Name: "temperature", Default: 0.2, Max: 1e9,
		Label: "Temperature", Useful: Range{From: 0.01, To: 10, Log: true},
		Help: "T, in units of reward; 0 is greedy.",
	}},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner {
			return &softmax{boltzmannBase: newBoltzmannBase(b), temperature: p.params[0]}
		}
	},
}

// softmax picks each action in proportion to exp(mean/T).
type softmax struct {
	boltzmannBase
	temperature float64
}

func (l *softmax) Act(state int) int { return l.boltzmann(state, 1/l.temperature) }
