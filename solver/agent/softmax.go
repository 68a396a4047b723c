package agent

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

var softmax = Kind{
	Name: "softmax", Label: "Softmax", cost: 90,
	Help: "Picks each action in proportion to exp(mean / T), at a fixed temperature T.",
	Params: []Param{
		{Name: "temperature", Help: "T, in units of reward; 0 is greedy.", Default: 0.2, Max: 1e9},
	},
	rule: func(p *Policy) rule {
		beta := 1 / p.values[0]
		return func(a *Agent, r *row) world.Action { return a.boltzmann(r, beta) }
	},
}

// gaps returns each action's mean less the best one.
func (r *row) gaps() (left, stay, right float64) {
	top := r[0].mean
	if r[1].mean > top {
		top = r[1].mean
	}
	if r[2].mean > top {
		top = r[2].mean
	}
	return r[0].mean - top, r[1].mean - top, r[2].mean - top
}

// boltzmann draws an action in proportion to exp(β·mean).
func (a *Agent) boltzmann(r *row, beta float64) world.Action {
	if beta == infinity {
		return bestMean()(a, r)
	}
	a.Beta = beta
	left, stay, right := r.gaps()
	left = random.Exp(float64(beta * left))
	stay = left + random.Exp(float64(beta*stay))
	u := a.stream.Float64() * (stay + random.Exp(float64(beta*right)))
	return world.Action(bit(u >= left) + bit(u >= stay))
}
