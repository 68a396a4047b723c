package agent

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var imedKind = Kind{
	Name: "imed", Label: "IMED", cost: 50,
	Help: "Tries each action once, then takes the one with the least evidence against " +
		"its being the best, counting its tries against it too.",
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner { return &imed{base: b, unit: p.unitScale()} }
	},
}

// imed follows "Non-Asymptotic Analysis of a New Bandit Algorithm for Semi-Bounded
// Rewards", for coins. It takes any untried action, and otherwise the one with the least
//
//	n·kl(m, best m) + ln n,
//
// where n is the action's count, and m its mean on a scale from 0 to 1.
type imed struct {
	base
	unit unitScale
}

func (l *imed) Act(state int) int {
	row := l.row(state)
	best := l.unit.chance(&row[l.argmax(state, meanReward)[0]])
	values := l.scratch
	for action := range row {
		values[action] = -l.index(&row[action], best)
	}
	return l.breakTie(l.nearBest(values))
}

func (l *imed) index(r *record, best float64) float64 {
	if r.count == 0 {
		return -infinity
	}
	return float64(r.count*coinKL(l.unit.chance(r), best)) + random.Log(r.count)
}
