package agent

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// customCost is a guess at the cost of a learner of which nothing is known.
const customCost = 300

// Custom returns the Config of a learner of your own, which can then play beside
// the built-in ones in traces, clouds and experiments. Its name keys its random
// stream, and is its label.
//
// Each run calls start for a new learner, and may do so on any goroutine. For a
// run to be repeatable, the learner takes its random numbers from the stream.
func Custom(name string, start func(shape sim.Shape, stream random.Stream) sim.Learner) Config {
	prepare := func(p *Policy) starter {
		return func(b base) sim.Learner { return start(p.shape, b.stream) }
	}
	return Config{custom: &Kind{Name: name, Label: name, cost: customCost, prepare: prepare}}
}
