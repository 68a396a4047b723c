// Package world is the row of cells in which agents forage. Its [Config] is a
// [sim.World], and its [Row] a [sim.Environment].
//
// In each cycle every empty cell gains its prize with probability equal to its
// rate, the agent moves left, stays or moves right, and it collects what lies
// where it arrives.
package world

import (
	"errors"
	"fmt"
	"math"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Limits on a world. A prize is 0, or between MinPrize and MaxPrize in size.
const (
	MaxCells = 64
	MinPrize = 1e-9
	MaxPrize = 1e9
)

// Cell is one place in the row.
type Cell struct {
	Rate  float64 // chance that the cell, if empty, gains its prize in a cycle
	Prize float64 // what collecting it is worth; negative for a penalty
}

// Yields reports whether anything worth other than 0 ever appears in the cell.
func (c Cell) Yields() bool { return c.Rate > 0 && c.Prize != 0 }

// Config describes a world.
type Config struct {
	Cells []Cell
	Ring  bool // the ends join; otherwise they are walls
	Under bool // a prize may appear in the agent's own cell
	// Avoid, from 0 to 1, makes prizes shun the agent. Every Period cycles a
	// cell's wariness moves halfway to the share of them that the agent ended
	// there, and its rate becomes Rate × (1 − Avoid × wariness). Penalties keep
	// their rate.
	Avoid float64
	// Flip is the cycle after which the row is mirrored, with the prizes that
	// lie in it but not the agent; 0 for never. Unless Under is set, a prize
	// that the flip moves to the agent's cell is lost.
	Flip int
}

// Validate returns an error that names the first thing wrong with c.
func (c Config) Validate() error {
	switch {
	case len(c.Cells) == 0:
		return errors.New("a world needs at least one cell")
	case len(c.Cells) > MaxCells:
		return fmt.Errorf("the world has %d cells; the limit is %d", len(c.Cells), MaxCells)
	case !(c.Avoid >= 0 && c.Avoid <= 1):
		return fmt.Errorf("avoid is %v; it must be from 0 to 1", c.Avoid)
	case c.Flip < 0:
		return fmt.Errorf("flip is %d; it must be a cycle, or 0 for never", c.Flip)
	}
	for i, cell := range c.Cells {
		if !(cell.Rate >= 0 && cell.Rate <= 1) {
			return fmt.Errorf("cell %d has rate %v; a rate must be from 0 to 1", i+1, cell.Rate)
		}
		size := math.Abs(cell.Prize)
		if size != 0 && !(size >= MinPrize && size <= MaxPrize) {
			return fmt.Errorf("cell %d has prize %v; a prize must be 0, or from %v to %v in size",
				i+1, cell.Prize, MinPrize, MaxPrize)
		}
	}
	return nil
}

// Prepare checks c, and returns the function that starts each run's [Row].
func (c Config) Prepare() (sim.Starter, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	l := newLayout(c)
	return func(luck random.Stream, run int) sim.Environment {
		return &Row{layout: l, cell: c.FirstCell(), stream: luck.Child(uint64(run))}
	}, nil
}

// FirstCell returns the cell in which the agent starts: the middle one.
func (c Config) FirstCell() int { return len(c.Cells) / 2 }

// Move returns the cell that an action leads to.
func (c Config) Move(cell, action int) int {
	n := len(c.Cells)
	to := cell + action - Stay
	if c.Ring {
		return (to + n) % n
	}
	return min(max(to, 0), n-1)
}

// The actions of a row.
const (
	Left = iota
	Stay
	Right
	actions // how many there are
)

// IsFlipped reports whether the row is mirrored during a cycle, counted from 1.
func (c Config) IsFlipped(cycle int) bool { return c.Flip > 0 && cycle > c.Flip }

// ActionNames has the name of each action.
var ActionNames = [actions]string{"left", "stay", "right"}
