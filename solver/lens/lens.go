// Package lens turns an agent's experience into a measure on outcomes, each
// with a utility and a prior mass, so that it can be held against the bound.
package lens

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/world"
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
		return fmt.Errorf("the choice lens follows cell %d, but the world has cells 1 to %d", c.Cell+1, cells)
	}
	return c.Validate()
}

// Outcomes are what a lens tells apart. Those of Reward and Joint ascend in
// utility. Those of Choice are left, stay and right, and Utility is all zero:
// there it is the agent's own means, which move.
type Outcomes struct {
	Names          []string
	Utility, Prior []float64 // Prior is positive and sums to 1
	Cell           []int     // Joint only: where the agent chose
	Action         []world.Action
}

// Lens is a Config prepared for one world or one set of recorded rewards. It
// does not change once made.
type Lens struct {
	Config
	Outcomes Outcomes

	layout *world.Layout
	// index gives the outcome, or -1, for a step (Joint) or for the packed
	// levels of a span (Reward, if there are few enough).
	index []int32
	bits  uint      // width of a packed level
	edges []float64 // Reward: the outcomes' totals in the layout's units
	slack float64   // totals this near are the same
}

// New prepares a lens for a world, and computes its prior.
func New(c Config, layout *world.Layout) (*Lens, error) {
	if err := c.Fits(len(layout.Cells)); err != nil {
		return nil, err
	}
	c.Horizon = max(c.Horizon, 1)
	l := &Lens{Config: c, layout: layout}
	switch c.Kind {
	case Reward:
		l.listTotals()
	case Joint:
		l.listTriples()
	case Choice:
		l.Outcomes = Outcomes{Utility: make([]float64, 3), Prior: flat(3)}
		for z := world.Left; z <= world.Right; z++ {
			l.Outcomes.Names = append(l.Outcomes.Names, world.ActionNames[z])
			l.Outcomes.Action = append(l.Outcomes.Action, z)
		}
	}
	if c.Flat {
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
