package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
)

// tilt is the exponential family ν·exp(βx − Ψ(β)) on a few outcomes, for β ≥ 0. It is
// the upper branch of solver.Finite, whose last bits vary by platform, in portable
// arithmetic.
type tilt struct {
	gaps    []float64 // each utility x less the best one; they descend from 0
	weights []float64 // of the prior ν, all positive
	total   float64   // of the weights
}

// mostInfo returns the information at β = +Inf, where only the best outcomes are left.
func (t *tilt) mostInfo() float64 {
	var best float64
	for i := 0; i < len(t.gaps) && t.gaps[i] == 0; i++ {
		best += t.weights[i]
	}
	return random.Log(t.total / best)
}

// firstGuess returns the β at which I ≈ β²·Var/2, which holds for small β, gives
// an information. Var is the variance of the utilities under the prior.
func (t *tilt) firstGuess(info float64) float64 {
	var spread, before float64 // total²·Var/2, and the weighted sum of the gaps so far
	for i := 1; i < len(t.gaps); i++ {
		gap, weight := t.gaps[i], t.weights[i]
		weighted := float64(weight * gap)
		spread += float64(weighted * (float64((t.total-weight)/2*gap) - before))
		before += weighted
	}
	return math.Sqrt(t.total * t.total * info / spread)
}

// at returns the potential Ψ of the gaps, the information and the variance at β.
func (t *tilt) at(beta float64) (psi, info, variance float64) {
	total := t.weights[0]
	var sum, squares float64
	for i := 1; i < len(t.gaps); i++ {
		gap := t.gaps[i]
		weight := float64(t.weights[i] * random.Exp(float64(beta*gap)))
		total += weight
		sum += float64(weight * gap)
		squares += float64(weight * gap * gap)
	}
	mean := sum / total
	psi = random.Log(total / t.total)
	return psi, float64(beta*mean) - psi, squares/total - float64(mean*mean)
}

// moments returns the mean and the variance of the gaps under the prior.
func (t *tilt) moments() (mean, variance float64) {
	var sum, squares float64
	for i, gap := range t.gaps {
		weighted := float64(t.weights[i] * gap)
		sum += weighted
		squares += float64(weighted * gap)
	}
	mean = sum / t.total
	return mean, math.Abs(squares/t.total - float64(mean*mean)) // rounding can make it negative
}

// value returns U(I), the best mean gap that an information allows, and its β.
func (t *tilt) value(info float64) (mean, beta float64) {
	switch beta = t.betaFor(info); beta {
	case 0:
		mean, _ = t.moments()
		return mean, beta
	case infinity:
		return 0, beta
	}
	// U(I) is the least (I + Ψ(β))/β, so a small error in β leaves only its square.
	psi, _, _ := t.at(beta)
	return (info + psi) / beta, beta
}

// valueFloor returns a quick lower bound on U(I), which is close for a small I.
//
// The measure ν·(1 + ε·(x − mean)) gains g = ε·Var. If no gap is below −1, its
// information is at most g²/(2·(Var − g·(1 + mean))). The bound sets that to I.
func (t *tilt) valueFloor(info float64) float64 {
	mean, variance := t.moments()
	loss := float64(info * (1 + mean))
	return mean + math.Sqrt(float64(loss*loss)+float64(2*info*variance)) - loss
}

// betaFor returns the β at which the family is info nats from its prior, or +Inf if
// it is never that far. It uses Newton's method within a bracket.
func (t *tilt) betaFor(info float64) float64 {
	const (
		roundoff   = 1e-13
		tolerance  = 1e-4 // of the last step; the error left is about its square
		mostSteps  = 100
		mostGrowth = 16 // of β in one step
	)
	if info < roundoff {
		return 0
	}
	if info > t.mostInfo()-roundoff {
		return infinity
	}
	low, high := 0.0, infinity
	beta := t.firstGuess(info)
	for range mostSteps {
		_, reached, variance := t.at(beta)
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
