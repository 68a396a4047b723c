package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var gibbsKind = Kind{
	Name: "gibbs", Label: "Gibbs", cost: 250, countsLevels: true,
	Help: "Favours better means just as far as its actions have told it about rewards " +
		"in this cell.",
	prepare: func(*Policy) starter {
		return func(b base) sim.Learner { return &gibbs{base: b, table: newTable(&b.memory)} }
	},
}

// gibbs picks each action in proportion to exp(β·mean). It sets β so that this
// policy is as far from flat, in nats, as the mutual information between action
// and reward in this state.
type gibbs struct {
	base
	table table
}

func (l *gibbs) Act(state int) int {
	beta := betaFor(l.gapsIn(state), l.actionInfo(state))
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

// gaps are the means of all actions but a best one, less the best mean. They are
// 0 or negative, and descend.
type gaps []float64

// gapsIn returns the gaps of a state. They are valid until the next choice.
func (l *gibbs) gapsIn(state int) gaps {
	row := l.row(state)
	top := row[l.argmax(state, meanReward)[0]].mean
	sorted := l.scratch
	for i := range row { // an insertion sort, which is quickest for a few
		gap := row[i].mean - top
		for ; i > 0 && sorted[i-1] < gap; i-- {
			sorted[i] = sorted[i-1]
		}
		sorted[i] = gap
	}
	return sorted[1:]
}

// mostInfo returns how far from flat the greedy policy is.
func (g gaps) mostInfo() float64 {
	best := 1
	for _, gap := range g {
		best += quick.Bit(gap == 0)
	}
	return random.Log(float64(len(g)+1) / float64(best))
}

// firstGuess returns the β at which I ≈ β²·Var/2, which holds for small β, gives
// an information. Var is the variance of the K means.
func (g gaps) firstGuess(info float64) float64 {
	var spread, before float64 // K²·Var/2, and the sum of the gaps so far
	for _, gap := range g {
		spread += float64(gap * (float64(float64(len(g))/2*gap) - before))
		before += gap
	}
	actions := float64(len(g) + 1)
	return math.Sqrt(actions * actions * info / spread)
}

// at returns how far from flat the policy at β is, and the variance of the means
// under it.
func (g gaps) at(beta float64) (info, variance float64) {
	total := 1.0 // the best action's weight
	var sum, squares float64
	for _, gap := range g {
		weight := random.Exp(float64(beta * gap))
		total += weight
		sum += float64(weight * gap)
		squares += float64(weight * gap * gap)
	}
	mean := sum / total
	info = float64(beta*mean) - random.Log(total/float64(len(g)+1))
	return info, squares/total - float64(mean*mean)
}

// betaFor returns the β at which the policy exp(β·mean) is info nats from flat,
// or +Inf if none is that far. It uses Newton's method within a bracket. Package
// solver finds the same β, but with last bits that vary by platform.
func betaFor(g gaps, info float64) float64 {
	const (
		roundoff   = 1e-13
		tolerance  = 1e-4 // of the last step; the error left is about its square
		mostSteps  = 100
		mostGrowth = 16 // of β in one step
	)
	if info < roundoff {
		return 0
	}
	if info > g.mostInfo()-roundoff {
		return infinity
	}
	low, high := 0.0, infinity
	beta := g.firstGuess(info)
	for range mostSteps {
		reached, variance := g.at(beta)
		excess := reached - info
		if math.Abs(excess) < roundoff/100 {
			break
		}
		if excess > 0 {
			high = beta
		} else {
			low = beta
		}
		step := excess / (beta * variance) // dI/dβ is β·Var
		next := beta - step
		ceiling := min(high, float64(mostGrowth*beta))
		switch {
		case math.Abs(step) < tolerance*beta:
			return next
		case next > low && next < ceiling:
			beta = next
		default:
			beta = float64((low + ceiling) / 2)
		}
	}
	return beta
}
