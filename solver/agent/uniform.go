package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var uniformKind = Kind{
	Name: "uniform", Label: "Random walk", cost: 1,
	Help: "Moves at random and learns nothing: the baseline.",
	prepare: func(*Policy) starter {
		return func(b base) sim.Learner { return &uniform{b} }
	},
}

// uniform gives every action the same chance.
type uniform struct{ base }

func (l *uniform) Act(int) int {
	l.beta = 0
	return l.stream.IntN(l.actions)
}
