package agent

import (
	"slices"

	"github.com/infotrail/infotrail/solver/sim"
)

var gibbsKind = Kind{
	Name: "gibbs", Label: "Gibbs", cost: 250, countsLevels: true,
	Help: "Favours better means just as far as its actions have told it about rewards " +
		"in this cell.",
	prepare: func(p *Policy) starter {
		flat := slices.Repeat([]float64{1}, p.shape.Actions)
		return func(b base) sim.Learner {
			policies := tilt{gaps: make([]float64, len(flat)), weights: flat, total: float64(len(flat))}
			return &gibbs{
				boltzmannBase: newBoltzmannBase(b), table: newTable(&b.memory), policies: policies,
			}
		}
	},
}

// gibbs picks each action in proportion to exp(β·mean). It sets β so that this
// policy is as far from flat, in nats, as the mutual information between action
// and reward in this state.
type gibbs struct {
	boltzmannBase
	table    table
	policies tilt
}

func (l *gibbs) Act(state int) int {
	beta := l.tiltIn(state).betaFor(l.actionInfo(state))
	return l.boltzmann(state, beta)
}

// actionInfo returns the mutual information between action and reward in a
// state, as H(reward) − H(reward | action).
func (l *gibbs) actionInfo(state int) float64 {
	visits := l.visits(state)
	if visits == 0 {
		return 0
	}
	l.table.fill(&l.memory, state)
	var byAction float64
	for _, r := range l.row(state) {
		byAction += nLogN(r.count)
	}
	// Both entropies are times the visits.
	overall := nLogN(visits) - l.table.pooled()
	givenAction := byAction - l.table.joint()
	return (overall - givenAction) / visits
}

// tiltIn returns the family of policies in a state: a flat prior on the actions,
// tilted towards better means. It is valid until the next choice.
func (l *gibbs) tiltIn(state int) *tilt {
	row := l.row(state)
	top := row[l.argmax(state, meanReward)[0]].mean
	sorted := l.policies.gaps
	for i := range row { // an insertion sort, which is quickest for a few
		gap := row[i].mean - top
		for ; i > 0 && sorted[i-1] < gap; i-- {
			sorted[i] = sorted[i-1]
		}
		sorted[i] = gap
	}
	return &l.policies
}
