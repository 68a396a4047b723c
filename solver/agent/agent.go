package agent

import (
	"math"
	"unsafe"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

// Options are the settings that agents side by side have in common.
type Options struct {
	Memory float64        // starting counts on every level of every cell and action
	Forget float64        // for agents without their own
	Moves  []world.Action // of the agent "you"
}

// Policy is a learner prepared for one world. It does not change once made, so
// runs on many goroutines may share it.
type Policy struct {
	layout        *world.Layout
	values        [maxParams]float64
	start, forget float64
	bottom, span  float64 // the lowest level, and the way from it to the highest
	moves         []world.Action
	blank         pair          // holds the starting counts only
	outcomes      [][3][3]uint8 // levels, by cell and action
	rule          rule
	reads         summary
	loop          loop
	cost          int
}

// NewPolicy prepares a learner for a world.
func NewPolicy(c Config, l *world.Layout, o Options) *Policy {
	p := &Policy{layout: l, values: c.values, start: o.Memory, forget: o.Forget, moves: o.Moves}
	p.bottom, p.span = l.Levels[0], l.Levels[len(l.Levels)-1]-l.Levels[0]
	if c.ownForget {
		p.forget = c.forget
	}
	if p.start > 0 {
		for _, units := range l.Units {
			p.blank.add(units, p.start)
		}
		p.blank.summarise(withDeviation, l.Scale)
	}
	p.outcomes = make([][3][3]uint8, len(l.Cells))
	for cell := range p.outcomes {
		for z := range 3 {
			p.outcomes[cell][z] = p.levels(cell, z)
		}
	}
	p.cost = c.Kind().cost + len(l.Cells)
	p.loop = playRule // unless the kind has a quicker one
	p.rule = c.Kind().rule(p)
	if choose := p.rule; p.forget > 0 {
		p.cost += 100
		p.loop = playRule
		p.rule = func(a *Agent, r *row) world.Action {
			z := choose(a, r)
			a.fade(int(a.World.Cell))
			return z
		}
	}
	return p
}

// Cost returns roughly how many nanoseconds a cycle takes in a browser.
func (p *Policy) Cost() int { return p.cost }

// Agent is a learner in its own copy of a world, partway through a run.
type Agent struct {
	World world.World
	// Beta is the policy's own inverse temperature at its last choice: +Inf if
	// it is greedy, and NaN if it has none.
	Beta float64
	// Last is the latest cycle. Before the first, the agent has stayed and
	// found nothing.
	Last world.Step

	policy *Policy
	stream random.Stream
	memory []row
	units  float64 // total collected

	bottom, span float64 // the policy's, here so that a rule follows no pointer
}

// Start puts the agent at cycle 0 of a run, with one stream for the world's
// prizes and one for its own choices. It reuses the agent's storage.
func (a *Agent) Start(p *Policy, prizes, choices random.Stream) {
	*a = Agent{World: p.layout.Start(prizes), Beta: math.NaN(), policy: p, stream: choices, memory: a.memory[:0]}
	a.bottom, a.span = p.bottom, p.span
	a.Last = world.Step{From: a.World.Cell, To: a.World.Cell, Action: world.Stay, Level: p.layout.Nothing}
	for range p.layout.Cells {
		a.memory = append(a.memory, row{p.blank, p.blank, p.blank})
	}
}

// Set makes the agent an independent copy of another, reusing its storage.
func (a *Agent) Set(from *Agent) {
	storage := a.memory[:0]
	storage = append(storage, from.memory...)
	*a = *from
	a.memory = storage
}

// Bytes returns the size of a copy.
func (a *Agent) Bytes() int { return int(unsafe.Sizeof(*a)) + len(a.memory)*int(unsafe.Sizeof(row{})) }

// Reward returns the total collected.
func (a *Agent) Reward() float64 { return a.units / a.World.Scale }

// Belief returns the mean reward that the agent remembers for an action in a
// cell, and the counts behind it, the starting ones included.
func (a *Agent) Belief(cell int, z world.Action) (mean, count float64) {
	return a.memory[cell][z].mean, a.memory[cell][z].n
}
