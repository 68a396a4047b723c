package trace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// Config is all that a simulated trace depends on.
type Config struct {
	World  sim.World // such as a world.Config
	Agents []agent.Config
	Memory float64 // starting counts on every level of every cell and action
	Forget float64 // for agents without their own
	Lens   lens.Config
	Seed   uint64
	Run    int // which run of the seed, from 0
	Cycles int
	// Moves are those of the agent "you". If it is present, the trace ends
	// after len(Moves) cycles.
	Moves []int
}

// Validate returns an error that names the first thing wrong with c.
func (c Config) Validate() error {
	environment, err := c.run().Validate()
	if err != nil {
		return err
	}
	if _, ok := environment.(sim.Copier[sim.Environment]); !ok {
		return errors.New("a trace needs an environment that can be copied: see sim.Copier")
	}
	if c.Run < 0 || c.Run >= run.MaxRuns {
		return fmt.Errorf("run is %d; it must be from 0 to %d", c.Run, run.MaxRuns-1)
	}
	if err := run.CheckSize(len(c.Agents), 1, c.length()); err != nil {
		return err
	}
	return c.Lens.Fits(environment.Shape().States)
}

func (c Config) run() run.Config {
	options := agent.Options{Memory: c.Memory, Forget: c.Forget, Moves: c.Moves}
	return run.Config{World: c.World, Agents: c.Agents, Options: options, Seed: c.Seed}
}

func (c Config) isRemote() bool { return slices.ContainsFunc(c.Agents, agent.Config.IsRemote) }

func (c Config) length() int {
	if slices.ContainsFunc(c.Agents, agent.Config.IsYou) {
		return len(c.Moves)
	}
	return c.Cycles
}

// source supplies the runs of some agents, simulated or recorded.
type source struct {
	lens           *lens.Lens
	agents, cycles int
	setup          *run.Setup    // nil if recorded
	recordings     [][]recording // by agent and run
}

func simulate(c Config) (*source, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	setup, err := run.New(c.run())
	if err != nil {
		return nil, err
	}
	l, err := lens.New(c.Lens, setup.Environment)
	if err != nil {
		return nil, err
	}
	return &source{lens: l, agents: len(c.Agents), cycles: c.length(), setup: setup}, nil
}

// recorded returns one recorded run of an agent, which is empty if it has too few.
func (s *source) recorded(agent, run int) *recording {
	if runs := s.recordings[agent]; run < len(runs) {
		return &runs[run]
	}
	return &recording{}
}

// Length returns the number of cycles in one run of an agent, counted from 0.
// A recorded run may be shorter than the others, and one that is missing has none.
func (s *source) Length(agent, run int) int {
	if s.recordings == nil {
		return s.cycles
	}
	return len(s.recorded(agent, run).rewards)
}

// Rough times in a browser, in the units of run.Slice.
const (
	startCost   = 3000 // of making a learner and its world
	recordCost  = 100  // of stopping at a keyframe to record the counts
	countCost   = 5    // of counting a cycle's outcome
	searchCost  = 60   // more, if its total must be searched for among manyOutcomes
	measureCost = 150  // of a sample, apart from its outcomes
	outcomeCost = 40   // of each outcome in a sample

	manyOutcomes = 64
)

// cycleCost is the work of one cycle of an agent.
func (s *source) cycleCost(agent int) int {
	cost := countCost
	if s.setup != nil {
		cost += s.setup.Policies[agent].Cost()
	}
	if s.outcomes() > manyOutcomes && s.lens.Kind == lens.Reward {
		cost += searchCost
	}
	if s.windowed() {
		cost *= 2 // the start of the window is played too
	}
	return cost
}

// sampleCost is the work of measuring once.
func (s *source) sampleCost() int { return measureCost + outcomeCost*s.outcomes() }

func (s *source) outcomes() int { return len(s.lens.Outcomes.Prior) }

// windowed reports whether the measure leaves old cycles out.
func (s *source) windowed() bool { return s.lens.Window > 0 }
