package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var greedyKind = Kind{
	Name: "max", Label: "Greedy", Symbol: "max E{u}", cost: 1,
	Help: "Always takes the action with the best mean so far.",
	prepare: func(*Policy) starter {
		return func(b base) sim.Learner { return &greedy{b} }
	},
}

// greedy follows equation 2.5 of "Information Trajectory of Optimal Learning".
// In state y it takes the action z with the highest estimate
//
//	x̃(y, z) = E{x | y, z}.
type greedy struct{ base }

func (l *greedy) Act(y int) int {
	return inlinedAction(func() int {
		l.beta = infinity
		return l.breakTie(l.argmax(y, meanReward))
	})
}
