package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var entropyKind = Kind{
	Name: "entropy", Label: "Entropy", cost: 80, countsLevels: true,
	Help: "Softmax that runs hotter the more uncertain this cell's rewards have been.",
	Params: []Param{{
		Name: "scale", Default: 0.5, Max: 1e6,
		Label: "Scale", Useful: Range{From: 0.01, To: 10, Log: true},
		Help: "The temperature is scale × the range of rewards × their entropy.",
	}},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner {
			return &entropy{
				boltzmannBase: newBoltzmannBase(b), table: newTable(&b.memory),
				factor: p.params[0] * p.span(),
			}
		}
	},
}

// entropy is softmax with T = scale × range × H, where H is the entropy of the
// rewards in this state.
type entropy struct {
	boltzmannBase
	table  table
	factor float64 // scale × range
}

func (l *entropy) Act(state int) int {
	temperature := l.factor * l.rewardEntropy(state)
	return l.boltzmann(state, 1/temperature)
}

// rewardEntropy returns the entropy of the rewards in a state, pooled over
// actions. For counts n with the total N, that is (N ln N − Σ n ln n)/N.
func (l *entropy) rewardEntropy(state int) float64 {
	l.table.fill(&l.memory, state)
	visits := l.visits(state)
	if total := nLogN(visits) - l.table.pooled(); total > 0 {
		return total / visits
	}
	return 0
}
