// Package run puts agents in a world and gives each its random streams. Traces,
// clouds and experiments all start their runs here, so run k is the same in all.
package run

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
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
	World  world.Config
	Agents []agent.Config
	agent.Options
	Seed uint64
}

// Validate returns an error that names the first thing wrong with c.
func (c Config) Validate() error {
	switch {
	case len(c.Agents) == 0:
		return errors.New("a run needs at least one agent")
	case len(c.Agents) > MaxAgents:
		return fmt.Errorf("there are %d agents; the limit is %d", len(c.Agents), MaxAgents)
	case c.Memory != 0 && !(c.Memory >= MinMemory && c.Memory <= MaxMemory):
		return fmt.Errorf("memory is %v; it must be 0, or from %v to %v", c.Memory, MinMemory, MaxMemory)
	case !(c.Forget >= 0 && c.Forget <= 1):
		return fmt.Errorf("forget is %v; it must be from 0 to 1", c.Forget)
	}
	for i, z := range c.Moves {
		if z < world.Left || z > world.Right {
			return fmt.Errorf("move %d is not left, stay or right", i+1)
		}
	}
	return c.World.Validate()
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
	Layout   *world.Layout
	Policies []*agent.Policy

	prizes  random.Stream
	choices []random.Stream
}

// New checks c and prepares it for running.
func New(c Config) (*Setup, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	layout, err := world.NewLayout(c.World)
	if err != nil {
		return nil, err
	}
	c.Moves = slices.Clone(c.Moves)
	seed := random.Stream(c.Seed)
	s := &Setup{Layout: layout, prizes: seed.Named("prizes")}
	earlier := map[agent.Config]uint64{}
	for _, a := range c.Agents {
		s.Policies = append(s.Policies, agent.NewPolicy(a, layout, c.Options))
		s.choices = append(s.choices, seed.Named(a.String()).Child(earlier[a]))
		earlier[a]++
	}
	return s, nil
}

// Start puts a at cycle 0 of a run of the agent with the given index.
func (s *Setup) Start(a *agent.Agent, index, run int) {
	a.Start(s.Policies[index], s.prizes.Child(uint64(run)), s.choices[index].Child(uint64(run)))
}
