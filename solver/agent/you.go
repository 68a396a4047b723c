package agent

import "github.com/infotrail/infotrail/solver/world"

var you = Kind{
	Name: "you", Label: "You", cost: 20,
	Help: "Makes the moves that you choose.",
	rule: func(p *Policy) rule {
		return func(a *Agent, _ *row) world.Action {
			if a.cycle >= len(p.moves) {
				return world.Stay
			}
			return p.moves[a.cycle]
		}
	},
}
