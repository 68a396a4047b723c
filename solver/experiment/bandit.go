package experiment

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/bandit"
)

// This file measures what only a bandit has: regret, and the pulls of each arm.

// standing is how a trial on a bandit stands at one mark.
type standing struct {
	regret float64
	pulls  []float64 // so far, by arm
}

func standingOf(machines *bandit.Machines) standing {
	s := standing{regret: machines.Regret(), pulls: make([]float64, len(machines.Places()))}
	for _, place := range machines.Places() {
		s.pulls[place.Arm] = float64(place.Pulls)
	}
	return s
}

// addStandings takes in the latest run's standing at each mark.
func (r *Result) addStandings(standings []standing) {
	for mark, s := range standings {
		if r.Runs == 1 {
			r.regretCurve = append(r.regretCurve, Stat{})
			r.pulls = append(r.pulls, make([]float64, len(s.pulls)))
		}
		r.regretCurve[mark].add(s.regret, r.Runs)
		floats.Add(r.pulls[mark], s.pulls)
	}
	last := len(standings) - 1
	r.Regret = r.regretCurve[last]
	r.regrets = append(r.regrets, standings[last].regret)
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
