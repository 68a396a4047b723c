package agent

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/sim"
)

var optimistKind = Kind{
	Name: "optimist", Label: "Optimist", cost: 80, levelCost: 20, slowdown: 3, countsLevels: true,
	Help: "Tries each action once, then takes the one with the best value of information " +
		"U(I), allowing more information I to an action the less it was tried.",
	prepare: func(p *Policy) starter {
		levels, span := p.shape.Levels, p.unitScale().span
		var gaps []float64
		for _, level := range slices.Backward(levels) {
			gaps = append(gaps, (level-levels[len(levels)-1])/span)
		}
		imaginedGap := floats.Sum(gaps) / float64(len(gaps))
		return func(b base) sim.Learner {
			family := tilt{gaps: gaps, weights: make([]float64, len(gaps))}
			return &optimist{
				hopeful: newHopeful(b), family: family, unit: p.unitScale(), imaginedGap: imaginedGap,
			}
		}
	},
}

// imaginedTries is what the Optimist adds to each record, spread evenly over the levels.
const imaginedTries = 2

// optimist takes any untried action, and otherwise the one with the largest value of
// information U(I), where
//
//	ν = (counts + 2/L)/(n + 2)   and   I = ln(t/n)/n.
//
// The prior ν is on the L levels, n is the action's count, and t is the count of all
// actions in the state. So information sets each action's β, as section 2.5 of
// "Information Trajectory of Optimal Learning" proposes. That β tilts a hope and not the
// choice, which has no temperature, so Beta returns NaN.
type optimist struct {
	hopeful
	family      tilt // on the levels from the top down, scaled to span 1
	unit        unitScale
	imaginedGap float64 // the mean of the imagined tries, on the family's scale
}

func (l *optimist) Act(state int) int { return l.choose(state, l) }

// mean returns that of ν, on the family's scale, where the top level is 0.
func (l *optimist) mean(pair int) float64 {
	r := &l.records[pair]
	seen := float64(r.count * (l.unit.of(r.mean) - 1))
	imagined := float64(imaginedTries * l.imaginedGap)
	return (seen + imagined) / (r.count + imaginedTries)
}

func (l *optimist) budget(pair int, visits float64) float64 {
	n := l.records[pair].count
	return (logOfCount(visits) - logOfCount(n)) / n
}

func (l *optimist) value(pair int, info float64) (value, slope float64) {
	value, beta := l.familyOf(pair).value(info)
	return value, 1 / beta
}

func (l *optimist) floor(pair int, info float64) float64 {
	return l.familyOf(pair).valueFloor(info)
}

// familyOf returns the family with the prior ν of a pair. It is valid until the next call.
func (l *optimist) familyOf(pair int) *tilt {
	weights := l.family.weights
	unseen := l.startingCount + imaginedTries/float64(len(weights))
	for i := range weights {
		weights[i] = unseen
	}
	levels, counts := l.sourcesOf(pair)
	for i, level := range levels {
		weights[len(weights)-1-level] += counts[i]
	}
	l.family.total = l.records[pair].count + imaginedTries
	return &l.family
}

// Outlook is what the Optimist makes of one action in one state.
type Outlook struct {
	Prior []float64 // ν, by level
	Tries float64   // n, the starting counts included
	Info  float64   // I, in nats; +Inf if the action is untried
	Value float64   // U(I), in units of reward; +Inf if the action is untried
}

// OutlookOf reports whether a learner is the Optimist. If so, it fills dst with what the
// next choice in a state would use for an action, and reuses the storage of dst.Prior.
// It does not change the run, but must not be called while the learner plays.
func OutlookOf(l sim.Learner, state, action int, dst *Outlook) (isOptimist bool) {
	o, isOptimist := l.(*optimist)
	if isOptimist {
		o.outlook(state, action, dst)
	}
	return isOptimist
}

func (l *optimist) outlook(state, action int, dst *Outlook) {
	pair := l.pair(state, action)
	family := l.familyOf(pair)
	dst.Prior = dst.Prior[:0]
	for _, weight := range slices.Backward(family.weights) {
		dst.Prior = append(dst.Prior, weight/family.total)
	}
	dst.Tries = l.records[pair].count
	if dst.Tries == 0 {
		dst.Info, dst.Value = infinity, infinity
		return
	}
	dst.Info = l.budget(pair, l.visits(state))
	gap, _ := family.value(dst.Info)
	levels := l.policy.shape.Levels
	dst.Value = levels[len(levels)-1] + float64(gap*l.policy.span())
}
