package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

var ucb = Kind{
	Name: "ucb", Label: "UCB1", cost: 60,
	Help: "UCB1: tries each action once, then adds to each mean a bonus that is larger the less it was tried.",
	Params: []Param{
		{Name: "bonus", Help: "Scales the bonus, which at 1 is the range of rewards × √(2 ln visits / tries).", Default: 1, Max: 1e6},
	},
	rule: func(p *Policy) rule {
		scale := p.values[0] * p.span
		return func(a *Agent, r *row) world.Action {
			width := scale * math.Sqrt(2*random.Log(max(r.total(), 1)))
			return a.oneOf(best(r[0].upperBound(width), r[1].upperBound(width), r[2].upperBound(width)))
		}
	},
}

func (p *pair) upperBound(width float64) float64 {
	if p.n == 0 {
		return infinity
	}
	return p.mean + width/math.Sqrt(p.n)
}
