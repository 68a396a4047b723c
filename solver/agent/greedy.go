package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/world"
)

var greedy = Kind{
	Name: "max", Label: "Greedy", Symbol: "max E{u}", cost: 20,
	Help: "Always takes the action with the best mean so far.",
	rule: func(p *Policy) rule {
		p.loop = func(a *Agent, steps []world.Step) { following(bestMean(), meanOnly)(a, steps) }
		return bestMean()
	},
}

var infinity = math.Inf(1)

// bestMean is written for [following] to inline, as are the paper's other rules.
func bestMean() rule {
	return func(a *Agent, r *row) world.Action {
		a.Beta = infinity
		// A greedy agent soon settles, so here branches are foreseen and pay.
		left, stay, right := r[0].mean, r[1].mean, r[2].mean
		switch {
		case stay > left && stay > right:
			return world.Stay
		case left > stay && left > right:
			return world.Left
		case right > left && right > stay:
			return world.Right
		}
		return a.oneOf(best(left, stay, right))
	}
}
