package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Rough times in a browser, in nanoseconds.
const (
	cycleCost  = 20 // of a cycle, apart from its rule
	forgetCost = 10 // of fading one count
)

// Options are the settings that agents side by side have in common.
type Options struct {
	Memory float64 // starting counts on every level of every state and action
	Forget float64 // for agents without their own
	Moves  []int   // the actions of the agent "you"
}

// Policy is a Config prepared for one world. It does not change once made, so
// runs on many goroutines may share it.
type Policy struct {
	environment sim.Environment // any of the world's; it is never played
	shape       sim.Shape
	params      [maxParams]float64 // in the order of Kind.Params
	moves       []int
	memory      memoryPlan
	cost        int
	start       starter
}

// NewPolicy prepares a learner for the world of which it is given one environment.
func NewPolicy(c Config, environment sim.Environment, o Options) (*Policy, error) {
	if err := c.Fits(environment); err != nil {
		return nil, err
	}
	if c.ownForget {
		o.Forget = c.forget
	}
	if c.isScript() {
		o = Options{}
	}
	kind := c.Kind()
	p := &Policy{
		environment: environment,
		shape:       environment.Shape(),
		params:      c.values,
		moves:       o.Moves,
		memory:      newMemoryPlan(environment, o, kind.countsLevels),
	}
	p.cost = (kind.cost + kind.levelCost*len(p.shape.Levels)) * p.shape.Actions
	if o.Forget > 0 {
		p.cost = p.cost*max(kind.slowdown, 1) + forgetCost*p.memory.mostSources
	}
	p.cost += cycleCost + p.shape.States
	p.start = kind.prepare(p)
	return p, nil
}

// Start returns a learner that has learnt nothing, and that draws its random
// numbers from a stream.
func (p *Policy) Start(stream random.Stream) sim.Learner {
	return p.start(base{
		memory:  newMemory(p.memory),
		stream:  stream,
		policy:  p,
		beta:    math.NaN(),
		ties:    make([]int, p.shape.Actions),
		scratch: make([]float64, p.shape.Actions),
	})
}

// Cost returns roughly how many nanoseconds a cycle takes in a browser.
func (p *Policy) Cost() int { return p.cost }

// span returns the top level less the bottom one.
func (p *Policy) span() float64 {
	levels := p.shape.Levels
	return levels[len(levels)-1] - levels[0]
}
