package agent

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var samplingKind = Kind{
	Name: "randml", Label: "Sampling", Symbol: "Rand ML(u)", cost: 4,
	Help: "Draws a reward for each action from the least informative law with its mean, " +
		"and takes the best draw.",
	prepare: func(p *Policy) starter {
		family := newFamily(p.shape.Levels)
		p.cost += family.cost() * p.shape.Actions
		// An untried action has the mean 0, but no law has that if the levels are all to one side.
		p.memory.starting.mean = family.nearestMean(p.memory.starting.mean)
		return func(b base) sim.Learner { return &sampling{b, family} }
	},
}

// sampling follows equation 2.7 of "Information Trajectory of Optimal Learning".
// In state y it takes the action z with the highest estimate
//
//	x̃(y, z) = F⁻¹(ξ),   ξ ∈ Rand(0, 1),
//
// where F is the distribution function of the member of the exponential family
// whose mean is E{x | y, z}.
type sampling struct {
	base
	family *family
}

func (l *sampling) Act(y int) int {
	return inlinedAction(func() int {
		draws := l.draws()
		return l.oneOf(l.argmax(y, func(z int, x *record) float64 {
			xi := random.Uniform(draws.At(z))
			return l.family.inverseCDF(x.mean, xi)
		}))
	})
}
