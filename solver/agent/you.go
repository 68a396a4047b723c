package agent

import "github.com/infotrail/infotrail/solver/world"

var you = Kind{
	Name: "you", Label: "You", cost: 20,
	Help: "Makes the moves that you choose.",
	rule: func(p *Policy) rule {
		return func(a *Agent, _ *row) (left, stay, right float64) {
			if a.cycle >= len(p.moves) {
				return only(int(world.Stay))
			}
			return only(int(p.moves[a.cycle]))
		}
	},
}
