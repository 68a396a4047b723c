package agent

import "github.com/infotrail/infotrail/solver/world"

var uniform = Kind{
	Name: "uniform", Label: "Random walk", cost: 20,
	Help: "Moves at random and learns nothing: the baseline.",
	rule: func(*Policy) rule {
		return func(a *Agent, _ *row) world.Action {
			a.Beta = 0
			return a.oneOf(anyAction)
		}
	},
}
