package agent

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var noisyKind = Kind{
	Name: "noisy", Label: "Noisy", Symbol: "Noisy E{u}", cost: 4,
	Help: "Adds normal noise to each mean, as wide as that action's rewards have varied, " +
		"and takes the best.",
	prepare: func(*Policy) starter {
		return func(b base) sim.Learner { return &noisy{b} }
	},
}

// noisy follows equation 2.6 of "Information Trajectory of Optimal Learning".
// In state y it takes the action z with the highest estimate
//
//	x̃(y, z) = E{x | y, z} + ξ,   ξ ∈ N(0, σ²),   σ² = Var{x | y, z}.
type noisy struct{ base }

func (l *noisy) Act(y int) int {
	return inlinedAction(func() int {
		draws := l.draws()
		return l.oneOf(l.argmax(y, func(z int, x *record) float64 {
			xi := float64(x.deviation * random.Normal(draws.At(z)))
			return x.mean + xi
		}))
	})
}

// Learn keeps the deviations up to date too.
func (l *noisy) Learn(step *sim.Step) {
	inlinedLearning(func() { l.addStep(step).summarise(l.scale) })
}
