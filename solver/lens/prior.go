package lens

import (
	"cmp"
	"maps"
	"slices"

	"github.com/infotrail/infotrail/solver/sim"
)

// unforeseen is the prior weight shared by the outcomes that only a changed
// world can bring. With none, their information would be infinite.
const unforeseen = 1e-3

// walkLaw returns the random walk's law of the keys that key gives to its spans
// of a length, with room for those that come later. The keys ascend.
func walkLaw[K cmp.Ordered](
	walker sim.RandomWalker, length int, key func(span []sim.Step) K,
) (keys []K, weights []float64) {
	mass := map[K]float64{}
	walker.RandomWalk(length, func(span []sim.Step, p float64) { mass[key(span)] += p })

	later := map[K]bool{}
	walker.LaterSpans(length, func(span []sim.Step) {
		if k := key(span); mass[k] == 0 {
			later[k] = true
		}
	})
	for k := range later {
		mass[k] = unforeseen / float64(len(later))
	}

	keys = slices.Sorted(maps.Keys(mass))
	for _, k := range keys {
		weights = append(weights, mass[k])
	}
	normalise(weights)
	return keys, weights
}

// anySteps stands in for a random walk whose law is not known. It makes every
// state, action and level equally likely, and has only spans of one step.
type anySteps sim.Shape

func (s anySteps) RandomWalk(_ int, visit func([]sim.Step, float64)) {
	p := 1 / float64(s.States*s.Actions*len(s.Levels))
	span := make([]sim.Step, 1)
	for state := range s.States {
		for action := range s.Actions {
			for level, reward := range s.Levels {
				span[0] = sim.Step{State: state, Action: action, Reward: reward, Level: level}
				visit(span, p)
			}
		}
	}
}

func (anySteps) LaterSpans(int, func([]sim.Step)) {}
