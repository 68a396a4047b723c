// Package run puts agents in a world and gives each its random streams. Traces,
// clouds and experiments all start their runs here, so run k is the same in all.
package run

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Limits on the size of a job.
const (
	MaxAgents = 8
	MaxCycles = 10_000_000
	MaxRuns   = 10_000
	MaxWork   = 10_000_000_000 // agents × runs × cycles
	MinMemory = 1e-6           // unless it is 0
	MaxMemory = 1e6
)

// Slice is the work done between two frames, in the units of agent.Policy.Cost:
// about a millisecond in a browser. It is counted, not timed, so that a job
// takes the same steps everywhere.
const Slice = 1_000_000

// Config is what a run depends on, apart from its number.
type Config struct {
	World  sim.World
	Agents []agent.Config
	agent.Options
	Seed uint64
}

// Validate returns an error that names the first thing wrong with c. If nothing
// is, it returns one of the world's environments, to ask about the world.
func (c Config) Validate() (sim.Environment, error) {
	start, err := c.prepare()
	if err != nil {
		return nil, err
	}
	return start(0, 0), nil
}

// prepare checks c and prepares its world.
func (c Config) prepare() (sim.Starter, error) {
	switch {
	case len(c.Agents) == 0:
		return nil, errors.New("a run needs at least one agent")
	case len(c.Agents) > MaxAgents:
		return nil, fmt.Errorf("there are %d agents; the limit is %d", len(c.Agents), MaxAgents)
	case c.Memory != 0 && !(c.Memory >= MinMemory && c.Memory <= MaxMemory):
		return nil, fmt.Errorf("memory is %v; it must be 0, or from %v to %v",
			c.Memory, MinMemory, MaxMemory)
	case !(c.Forget >= 0 && c.Forget <= 1):
		return nil, fmt.Errorf("forget is %v; it must be from 0 to 1", c.Forget)
	case c.World == nil:
		return nil, errors.New("a run needs a world")
	}
	start, err := c.World.Prepare()
	if err != nil {
		return nil, err
	}
	return start, c.fits(start(0, 0))
}

// fits returns an error if an agent or a move does not suit an environment.
func (c Config) fits(environment sim.Environment) error {
	for _, a := range c.Agents {
		if err := a.Fits(environment); err != nil {
			return err
		}
	}
	actions := environment.Shape().Actions
	for i, move := range c.Moves {
		if move < 0 || move >= actions {
			return fmt.Errorf("move %d is %d; it must be an action from 0 to %d", i+1, move, actions-1)
		}
	}
	return nil
}

// CheckSize returns an error that names the limit that a job would pass.
func CheckSize(agents, runs, cycles int) error {
	switch work := float64(agents) * float64(runs) * float64(cycles); {
	case cycles < 0 || cycles > MaxCycles:
		return fmt.Errorf("cycles is %d; it must be from 0 to %d", cycles, MaxCycles)
	case runs < 1 || runs > MaxRuns:
		return fmt.Errorf("runs is %d; it must be from 1 to %d", runs, MaxRuns)
	case work > MaxWork:
		return fmt.Errorf("agents × runs × cycles is %.0f; the limit is %d", work, int64(MaxWork))
	}
	return nil
}

// Setup starts the runs of one Config. Goroutines may share it.
type Setup struct {
	// Environment is one of the world's, to ask about the world. Nobody may play it.
	Environment sim.Environment
	Policies    []*agent.Policy // by agent

	start   sim.Starter
	luck    random.Stream   // of the world
	choices []random.Stream // by agent
}

// New checks c and prepares it for running.
func New(c Config) (*Setup, error) {
	start, err := c.prepare()
	if err != nil {
		return nil, err
	}
	c.Moves = slices.Clone(c.Moves)
	seed := random.Stream(c.Seed)
	s := &Setup{Environment: start(0, 0), start: start, luck: seed.Named("prizes")}
	twins := map[string]uint64{} // how many agents of each name have come so far
	for _, a := range c.Agents {
		policy, err := agent.NewPolicy(a, s.Environment, c.Options)
		if err != nil {
			return nil, err
		}
		s.Policies = append(s.Policies, policy)
		if _, isScript := a.Code(); isScript {
			s.choices = append(s.choices, seed.Named("script"))
			continue
		}
		name := a.String()
		s.choices = append(s.choices, seed.Named(name).Child(twins[name]))
		twins[name]++
	}
	return s, nil
}

// Start returns a new learner and its environment, for a run of the agent with
// the given index.
func (s *Setup) Start(agent, run int) (sim.Learner, sim.Environment) {
	choices := s.choices[agent].Child(uint64(run))
	return s.Policies[agent].Start(choices), s.start(s.luck, run)
}
