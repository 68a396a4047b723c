package experiment

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

// This file measures what only a bandit has: regret, and the pulls of each arm.

// addPulls takes in the latest run's regret and pulls at each mark.
func (r *Result) addPulls(o outcome) {
	for mark := range r.Curve {
		if r.Runs == 1 {
			r.regretCurve = append(r.regretCurve, Stat{})
			r.pulls = append(r.pulls, make([]float64, o.arms))
		}
		r.regretCurve[mark].add(o.regret(mark), r.Runs)
		floats.Add(r.pulls[mark], o.pulls(mark))
	}
	last := len(r.Curve) - 1
	r.Regret = r.regretCurve[last]
	r.regrets = append(r.regrets, o.regret(last))
}

// knowledge returns KL(q‖flat), where q is each arm's share of all the runs' pulls up to a mark.
func (r *Result) knowledge(mark int) float64 {
	shares := slices.Clone(r.pulls[mark])
	total := floats.Sum(shares)
	if total == 0 {
		return 0
	}
	for arm := range shares {
		shares[arm] /= total
	}
	return solver.KL(shares, slices.Repeat([]float64{1 / float64(len(shares))}, len(shares)))
}
