// Package lens turns an agent's experience into a measure on outcomes, each
// with a utility and a prior mass, so that it can be held against the bound.
//
// It serves any environment. A cell, here, is one of the environment's states.
package lens

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/pace"
	"github.com/infotrail/infotrail/solver/sim"
	"gonum.org/v1/gonum/floats"
)

// Kind says what counts as an outcome.
type Kind int

// The lenses.
const (
	Reward Kind = iota // the total collected over the last Horizon cycles
	Joint              // reward, cell and action together
	Choice             // the action chosen in one cell
)

// Limits on a Config.
const (
	MaxHorizon  = 4
	MaxStrength = 1e9
)

// Config describes a lens. The measure is (counts + s·ν)/(n + s), with s the
// strength and ν the prior, and is ν while n + s is 0.
type Config struct {
	Kind     Kind
	Horizon  int     // cycles that a Reward outcome spans; 0 means 1
	Flat     bool    // a flat prior in place of the random walk's law
	Strength float64 // s
	Window   int     // count only this many recent cycles; 0 for all
	Cell     int     // the cell that Choice follows

	// Pacer, if any, can pause or stop [FromRewards]. It has no effect on the outcomes.
	Pacer pace.Pacer
}

// Validate returns an error that names the first thing wrong with c.
func (c Config) Validate() error {
	switch {
	case c.Kind < Reward || c.Kind > Choice:
		return errors.New("the lens must be reward, joint or choice")
	case c.Horizon < 0 || c.Horizon > MaxHorizon:
		return fmt.Errorf("horizon is %d; it must be from 1 to %d", c.Horizon, MaxHorizon)
	case !(c.Strength >= 0 && c.Strength <= MaxStrength):
		return fmt.Errorf("strength is %v; it must be from 0 to %v", c.Strength, MaxStrength)
	case c.Window < 0:
		return fmt.Errorf("window is %d; it must be a number of cycles, or 0 for all", c.Window)
	}
	return nil
}

// Fits is Validate for use on a world with the given number of cells.
func (c Config) Fits(cells int) error {
	if c.Kind == Choice && (c.Cell < 0 || c.Cell >= cells) {
		return fmt.Errorf("the choice lens follows cell %d, but the world has cells 1 to %d",
			c.Cell+1, cells)
	}
	return c.Validate()
}

// Outcomes are what a lens tells apart. Those of Reward and Joint ascend in
// utility. Those of Choice are the actions, and Utility is all zero: there it is
// the agent's own means, which move.
type Outcomes struct {
	Names          []string
	Utility, Prior []float64 // Prior is positive and sums to 1
	Cell           []int     // Joint only: where the agent chose
	Action         []int     // Joint and Choice only
}

// Lens is a Config prepared for one world or one set of recorded rewards. It
// does not change once made.
type Lens struct {
	Config
	Outcomes Outcomes

	shape sim.Shape
	units []float64 // the levels, as in sim.Shape.Units
	scale float64
	// index gives the outcome, or NoOutcome, of each triple (Joint) or each packed
	// span (Reward, if there are at most indexSize).
	index []int32

	// Only the Reward lens has these.
	levelBits int       // of each level in a packed span
	totals    []float64 // of the outcomes, in units
	slack     float64   // totals this near are the same
}

// New prepares a lens for the world of which it is given one environment, and
// computes its prior. That is the law of a random walk, if the environment is a
// [sim.RandomWalker]. Otherwise it is flat, and the horizon must be 1.
func New(c Config, environment sim.Environment) (*Lens, error) {
	l := &Lens{Config: c, shape: environment.Shape()}
	if err := cmp.Or(l.shape.Validate(), c.Fits(l.shape.States)); err != nil {
		return nil, err
	}
	l.Horizon = max(c.Horizon, 1)
	l.units, l.scale = l.shape.Units()
	walker, ok := environment.(sim.RandomWalker)
	if !ok {
		if l.Kind == Reward && l.Horizon > 1 {
			return nil, fmt.Errorf("horizon is %d, but this world has a prior only for 1", l.Horizon)
		}
		walker = anySteps(l.shape)
	}
	names, ok := environment.(sim.Namer)
	if !ok {
		names = numbered{}
	}
	switch l.Kind {
	case Reward:
		l.listTotals(walker)
	case Joint:
		l.listTriples(walker, names)
	case Choice:
		l.listActions(names)
	}
	if l.Flat {
		l.Outcomes.Prior = flat(len(l.Outcomes.Prior))
	}
	return l, nil
}

func flat(n int) []float64 { return slices.Repeat([]float64{1 / float64(n)}, n) }

func normalise(weights []float64) {
	total := floats.Sum(weights)
	for i := range weights {
		weights[i] /= total
	}
}
