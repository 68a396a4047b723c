package model

import (
	"context"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/trace"
)

// Moves is the job of finding a script's moves in one run.
type Moves struct {
	*Shared
	found *trace.Moves
}

func newMoves(c trace.Config) (Moves, error) {
	made, err := trace.NewMoves(c)
	if err != nil {
		return Moves{}, err
	}
	return Moves{Share(made.Job, c.Agents), made}, nil
}

// Replaying returns a simulation of one run in which each script only replays its moves, and
// puts the jobs that find those in the cache. They do not depend on the lens or on the other
// agents, so a change to those runs no script again.
func Replaying(cache *Cache, c trace.Config) (trace.Config, error) {
	c.Agents = slices.Clone(c.Agents)
	for i, a := range c.Agents {
		if _, isScript := a.Code(); !isScript {
			continue
		}
		alone := trace.Config{
			World: c.World, Agents: []agent.Config{a}, Seed: c.Seed, Run: c.Run,
			Cycles: max(c.Cycles, len(c.Moves)),
		}
		moves, err := Get(cache, alone, newMoves)
		if err != nil {
			return c, err
		}
		c.Agents[i] = a.Replaying(moves.found)
	}
	return c, nil
}

// Printed returns what a script has printed in the run whose moves the cache holds.
func (c *Cache) Printed(code agent.Code) string {
	for _, job := range c.Jobs() {
		if moves, ok := job.(Moves); ok && moves.Code[0] == code {
			return moves.found.Printed()
		}
	}
	return ""
}

// FindMoves finishes the jobs that find moves, and no others.
func (c *Cache) FindMoves(ctx context.Context, workers int, sandbox Sandbox) error {
	for _, e := range c.entries {
		if moves, ok := e.model.(Moves); ok {
			if err := moves.Job(e.config).Finish(ctx, workers, sandbox, nil); err != nil {
				return err
			}
		}
	}
	return nil
}
