package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

var gibbs = Kind{
	Name: "gibbs", Label: "Gibbs", cost: 900,
	Help: "Favours better means just as far as its actions have told it about rewards in this cell.",
	rule: func(*Policy) rule {
		return func(a *Agent, r *row) world.Action {
			return a.boltzmann(r, betaFor(r, a.actionInfo(r)))
		}
	},
}

// actionInfo returns the mutual information between action and reward in the
// memory of the agent's cell.
func (a *Agent) actionInfo(r *row) float64 {
	var t table
	a.tabulate(&t, a.World.Cell)
	n := r.total()
	if n == 0 {
		return 0
	}
	actions := nLogN(r[0].n) + nLogN(r[1].n) + nLogN(r[2].n)
	return ((t.joint() - actions) - (t.pooled() - nLogN(n))) / n
}

// betaFor returns the β at which the policy exp(β·mean) is info nats from flat,
// or +Inf if none is that far.
func betaFor(r *row, info float64) float64 {
	const (
		ln3       = 1.0986122886681098
		roundoff  = 1e-13
		tolerance = 1e-4
	)
	if info < roundoff {
		return 0
	}
	// The two lesser means, as gaps below the best.
	x, y, z := r.gaps()
	near, far := max(min(x, y), min(max(x, y), z)), min(x, y, z)
	limit := ln3
	if near == 0 {
		limit -= math.Ln2
	}
	if far == 0 || info > limit-roundoff {
		return infinity
	}
	// Newton's method within a bracket. It starts from I ≈ β²·Var/2, which holds
	// for small β.
	low, high := 0.0, infinity
	beta := math.Sqrt(9 * info / (float64(near*near) + float64(far*(far-near))))
	for range 100 {
		p, q := random.Exp(float64(beta*near)), random.Exp(float64(beta*far))
		total := 1 + p + q
		mean := (float64(p*near) + float64(q*far)) / total
		variance := (float64(p*near*near)+float64(q*far*far))/total - float64(mean*mean)
		excess := float64(beta*mean) - random.Log(total/3) - info
		if excess > 0 {
			high = beta
		} else {
			low = beta
		}
		if math.Abs(excess) < roundoff/100 {
			break
		}
		step, ceiling := excess/(beta*variance), min(high, float64(16*beta))
		switch next := beta - step; {
		case math.Abs(step) < tolerance*beta:
			return next // the error left is about the step's square
		case next > low && next < ceiling:
			beta = next
		default:
			beta = float64((low + ceiling) / 2)
		}
	}
	return beta
}
