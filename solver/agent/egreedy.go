package agent

import "github.com/infotrail/infotrail/solver/world"

var epsilonGreedy = Kind{
	Name: "egreedy", Label: "ε-greedy", cost: 25,
	Help: "Greedy, but moves at random in a share ε of cycles.",
	Params: []Param{
		{Name: "epsilon", Help: "The chance of a random move.", Default: 0.1, Max: 1},
	},
	rule: func(p *Policy) rule {
		epsilon := p.values[0]
		return func(a *Agent, r *row) world.Action {
			if a.stream.Float64() < epsilon {
				return a.oneOf(anyAction)
			}
			return a.oneOf(best(r[0].mean, r[1].mean, r[2].mean))
		}
	},
}
