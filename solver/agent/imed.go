package agent

import (
	"unsafe"

	"github.com/infotrail/infotrail/solver/sim"
)

var imedKind = Kind{
	Name: "imed", Label: "IMED", cost: 35, slowdown: 3,
	Help: "Tries each action once, then favours the best mean, but goes back to any action " +
		"that it has too little evidence against.",
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner {
			return &imed{base: b, unit: p.unitScale(), known: make([]knownIndex, len(b.records))}
		}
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
	unit  unitScale
	known []knownIndex // by pair
}

// Act works out only the indices that could be the least, which changes no choice.
func (l *imed) Act(state int) int {
	row := l.row(state)
	leader := l.argmax(state, meanReward)[0]
	best := l.unit.chance(&row[leader])
	toBeat := imedIndex(row[leader].count, 0) // its mean is the best, so its kl is 0
	contested := false
	values := l.scratch // the indices with their signs changed, so that the highest is best
	for action := range row {
		r, known := &row[action], &l.known[l.pair(state, action)]
		switch {
		case action == leader:
			values[action] = -toBeat
		case known.floor(r, best) > toBeat+boundSlack:
			values[action] = -infinity
		default:
			contested = true
			index := l.index(r, best)
			known.set(r, l.unit.chance(r), best, index)
			values[action] = -index
		}
	}
	if !contested {
		return leader
	}
	return l.breakTie(l.nearBest(values))
}

// index returns the index of a record, given the best mean.
func (l *imed) index(r *record, best float64) float64 {
	return imedIndex(r.count, coinKL(l.unit.chance(r), best))
}

// imedIndex returns n·kl + ln n, which is least for an untried action.
func imedIndex(n, kl float64) float64 {
	if n == 0 {
		return -infinity
	}
	return float64(n*kl) + logOfCount(n)
}

func (l *imed) Bytes() int {
	return l.base.Bytes() + len(l.known)*int(unsafe.Sizeof(knownIndex{}))
}

// knownIndex is the tangent, against the best mean, to the index of any record with a
// certain count and mean. The index is convex, so it is never below that line.
type knownIndex struct {
	count, mean        float64
	best, index, slope float64
}

// set keeps the tangent for a record whose scaled mean is m, unless it has no finite slope.
func (k *knownIndex) set(r *record, m, best, index float64) {
	if 0 < best && best < 1 {
		slope := r.count * (best - m) / (best * (1 - best))
		*k = knownIndex{count: r.count, mean: r.mean, best: best, index: index, slope: slope}
	}
}

// floor returns a lower bound on the index of a record.
func (k *knownIndex) floor(r *record, best float64) float64 {
	if r.count == 0 || r.count != k.count || r.mean != k.mean {
		return -infinity
	}
	return k.index + float64(k.slope*(best-k.best))
}
