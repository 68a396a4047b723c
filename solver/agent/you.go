package agent

import "github.com/infotrail/infotrail/solver/world"

var you = Kind{
	Name: "you", Label: "You", cost: 20,
	Help: "Makes the moves that you choose.",
	rule: func(p *Policy) rule {
		return func(a *Agent, _ *row) world.Action {
			if now := a.World.Now(); now < len(p.moves) {
				return p.moves[now]
			}
			return world.Stay
		}
	},
}
