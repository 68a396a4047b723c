package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var epsilonGreedyKind = Kind{
	Name: "egreedy", Label: "ε-greedy", cost: 3,
	Help:   "Greedy, but moves at random in a share ε of cycles.",
	Params: []Param{epsilonParam},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner { return &epsilonGreedy{base: b, epsilon: p.params[0]} }
	},
}

var epsilonParam = Param{
	Name: "epsilon", Default: 0.1, Max: 1,
	Label: "Exploring, ε", Useful: Range{From: 0.001, To: 1, Log: true},
	Help: "The chance of a random move.",
}

// epsilonGreedy acts at random with chance ε, and otherwise takes the best mean.
type epsilonGreedy struct {
	base
	epsilon float64
}

func (l *epsilonGreedy) Act(state int) int {
	if l.stream.Float64() < l.epsilon {
		return l.stream.IntN(l.actions)
	}
	return l.settledOneOf(l.argmax(state, meanReward))
}
