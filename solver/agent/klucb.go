package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var klUCBKind = Kind{
	Name: "klucb", Label: "KL-UCB", cost: 140, slowdown: 3,
	Help: "Tries each action once, then takes the one that could have the best mean, " +
		"for all that its rewards have shown.",
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner { return &klUCB{hopeful: newHopeful(b), unit: p.unitScale()} }
	},
}

// klUCB follows "The KL-UCB Algorithm for Bounded Stochastic Bandits and Beyond". It
// takes any untried action, and otherwise the one with the largest u ≥ m such that
//
//	kl(m, u) ≤ ln(t)/n,
//
// where n is the action's count, m its mean on a scale from 0 to 1, and t the count of
// all actions in the state.
type klUCB struct {
	hopeful
	unit unitScale
}

func (l *klUCB) Act(state int) int { return l.choose(state, l) }

func (l *klUCB) mean(pair int) float64 { return l.unit.chance(&l.records[pair]) }

func (l *klUCB) budget(pair int, visits float64) float64 {
	return logOfVisits(visits) / l.records[pair].count
}

func (l *klUCB) value(pair int, budget float64) (u, slope float64) {
	m := l.mean(pair)
	u = highestChance(m, budget)
	if u == 1 {
		return u, 0
	}
	return u, u * (1 - u) / (u - m)
}

// floor uses kl(m, u) ≤ (u − m)²/(2·Var), where Var is the lesser of the two coins' variances.
func (l *klUCB) floor(pair int, budget float64) float64 {
	m := l.mean(pair)
	spread := float64(2 * budget * m * (1 - m))
	byVarianceOfU := (m + budget + math.Sqrt(float64(budget*budget)+spread)) / (1 + float64(2*budget))
	if m >= 0.5 { // above ½, the variance falls as the chance rises
		return byVarianceOfU
	}
	byVarianceOfM := m + math.Sqrt(spread)
	return min(byVarianceOfM, byVarianceOfU)
}

// highestChance returns the largest u with kl(m, u) ≤ budget. As kl is convex in u,
// Newton's method comes straight down to it from any start that is too high.
func highestChance(m, budget float64) float64 {
	const (
		tolerance = 1e-6 // of the last step; the error left is about its square
		mostSteps = 100
	)
	if m == 1 || budget == 0 {
		return m
	}
	u := chanceCeiling(m, budget)
	for i := 0; i < mostSteps && m < u && u < 1; i++ {
		step := (coinKL(m, u) - budget) * u * (1 - u) / (u - m)
		next := u - step
		if next >= u { // only rounding is left
			break
		}
		u = next
		if step < tolerance*min(u-m, 1-u) {
			break
		}
	}
	return max(u, m) // rounding can take u past m, if the budget is next to nothing
}

// chanceCeiling returns a close upper bound on highestChance.
func chanceCeiling(m, budget float64) float64 {
	// kl(m, u) ≥ (u − m)²/(2·Var), where Var is the greatest variance of a coin above m.
	fairest := max(m, 0.5)
	u := m + math.Sqrt(2*budget*fairest*(1-fairest))
	if u < (1+m)/2 {
		return u
	}
	// Near 1 it is closer to leave the term −m·ln u out of kl.
	entropy := -nLogN(m) - nLogN(1-m)
	return min(u, 1-random.Exp(-(budget+entropy)/(1-m)))
}
