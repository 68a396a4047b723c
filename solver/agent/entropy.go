package agent

import "github.com/infotrail/infotrail/solver/world"

var entropy = Kind{
	Name: "entropy", Label: "Entropy", cost: 250,
	Help: "Softmax that runs hotter the more uncertain this cell's rewards have been.",
	Params: []Param{
		{Name: "scale", Help: "The temperature is scale × the range of rewards × their entropy.", Default: 0.5, Max: 1e6},
	},
	rule: func(p *Policy) rule {
		scale := p.values[0] * p.span
		return func(a *Agent, r *row) world.Action {
			return a.boltzmann(r, 1/(scale*a.rewardEntropy(r)))
		}
	},
}

// rewardEntropy returns the entropy of the rewards in the memory of the agent's
// cell, pooled over actions.
func (a *Agent) rewardEntropy(r *row) float64 {
	var t table
	a.tabulate(&t, a.World.Cell)
	n := r.total()
	if h := nLogN(n) - t.pooled(); h > 0 {
		return h / n
	}
	return 0
}
