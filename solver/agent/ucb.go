package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/sim"
)

var ucbKind = Kind{
	Name: "ucb", Label: "UCB1", cost: 20,
	Help: "UCB1: tries each action once, then adds to each mean a bonus that is larger " +
		"the less it was tried.",
	Params: []Param{{
		Name: "bonus", Default: 1, Max: 1e6,
		Label: "Bonus", Useful: Range{From: 0.01, To: 10, Log: true},
		Help: "Scales the bonus, which at 1 is the range of rewards × √(2 ln visits / tries).",
	}},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner { return &ucb{base: b, bonus: p.params[0] * p.span()} }
	},
}

// ucb takes any untried action, and otherwise the one with the highest
//
//	mean + bonus·√(2 ln visits / tries).
type ucb struct {
	base
	bonus float64 // in units of reward
}

func (l *ucb) Act(state int) int {
	width := l.bonus * math.Sqrt(2*logOfVisits(l.visits(state)))
	return l.settledOneOf(l.argmax(state, func(_ int, r *record) float64 {
		if r.count == 0 {
			return infinity
		}
		return r.mean + width/math.Sqrt(r.count)
	}))
}
