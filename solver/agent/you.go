package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var youKind = Kind{
	Name: "you", Label: "You", cost: 1,
	Help: "Makes the moves that you choose.",
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner { return &you{b, p.moves} }
	},
}

// you makes the moves of Options.Moves. Past their end it takes the middle
// action, which in a row of cells is to stay.
type you struct {
	base
	moves []int
}

func (l *you) Act(int) int {
	if l.cycle < len(l.moves) {
		return l.moves[l.cycle]
	}
	return l.actions / 2
}
