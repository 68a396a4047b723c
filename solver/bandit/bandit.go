// Package bandit is the world of slot machines: one state, and an action for each
// machine, whose arm pays a fresh draw from its own law at every pull.
//
// Each run hides the arms in a shuffled order, so a learner picks a place and not an
// arm. The share of its pulls that went to each arm, averaged over runs, then shows
// what it has found out: see [Config.Family].
package bandit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Limits on a bandit. A level is 0, or between MinLevel and MaxLevel in size.
const (
	MaxArms   = 64
	MaxLevels = 65
	MinLevel  = 1e-9
	MaxLevel  = 1e9
)

// Config describes a bandit. It is a [sim.World].
type Config struct {
	Levels []float64   // the rewards that a pull can bring, in ascending order
	Arms   [][]float64 // each arm's weight on each level; they need not add up to 1
}

// Coins returns the bandit whose arms pay 1 with the given chances, and otherwise 0.
func Coins(chances ...float64) Config {
	c := Config{Levels: []float64{0, 1}}
	for _, chance := range chances {
		c.Arms = append(c.Arms, []float64{1 - chance, chance})
	}
	return c
}

func (c Config) shape() sim.Shape {
	return sim.Shape{States: 1, Actions: len(c.Arms), Levels: c.Levels}
}

// Validate returns an error that names the first thing wrong with c.
func (c Config) Validate() error {
	if len(c.Arms) < 1 || len(c.Arms) > MaxArms {
		return fmt.Errorf("there are %d arms; a bandit has from 1 to %d", len(c.Arms), MaxArms)
	}
	if len(c.Levels) > MaxLevels {
		return fmt.Errorf("there are %d levels; the limit is %d", len(c.Levels), MaxLevels)
	}
	if err := c.shape().Validate(); err != nil {
		return err
	}
	for _, level := range c.Levels {
		if size := math.Abs(level); size != 0 && (size < MinLevel || size > MaxLevel) {
			return fmt.Errorf("there is the level %v; a level must be 0, or from %v to %v in size",
				level, MinLevel, MaxLevel)
		}
	}
	for arm, weights := range c.Arms {
		if err := checkWeights(weights, len(c.Levels)); err != nil {
			return fmt.Errorf("arm %d %w", arm+1, err)
		}
	}
	return nil
}

// checkWeights returns an error that completes a sentence about an arm.
func checkWeights(weights []float64, levels int) error {
	switch total := floats.Sum(weights); {
	case len(weights) != levels:
		return fmt.Errorf("has %d weights, but there are %d levels", len(weights), levels)
	case slices.Min(weights) < 0:
		return fmt.Errorf("has the weight %v; none may be negative", slices.Min(weights))
	case math.IsNaN(total) || math.IsInf(total, 0):
		return errors.New("has weights that do not add up to a finite number")
	case total == 0:
		return errors.New("has weights that are all 0; one must be positive")
	}
	return nil
}

// Law returns an arm's chance of each level.
func (c Config) Law(arm int) []float64 {
	var total float64
	for _, weight := range c.Arms[arm] { // in order, so that every machine gets the same bits
		total += weight
	}
	law := slices.Clone(c.Arms[arm])
	for level := range law {
		law[level] /= total
	}
	return law
}

// Means returns each arm's mean reward. Means that differ only by rounding are made
// equal, so that arms which are tied as written are tied here too.
func (c Config) Means() []float64 {
	const rounding = 1e-13
	size := max(math.Abs(c.Levels[0]), math.Abs(c.Levels[len(c.Levels)-1]))
	means := make([]float64, len(c.Arms))
	for arm := range means {
		for level, chance := range c.Law(arm) {
			means[arm] += float64(chance * c.Levels[level])
		}
		for _, earlier := range means[:arm] {
			if math.Abs(means[arm]-earlier) <= rounding*size {
				means[arm] = earlier
			}
		}
	}
	return means
}

// Family returns the family whose outcomes are the arms, with their means as
// utilities and a flat prior. For the shares q of a learner's pulls, averaged over
// runs, its Mean is the reward a pull and its Info is the knowledge put to use:
//
//	U = ⟨x, q⟩    I = KL(q‖flat)    regret = cycles·(max x − U)
func (c Config) Family() (*solver.Finite, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	return solver.NewFinite(c.Means(), nil)
}

// Prepare checks c, and returns the starter of its [Machines].
func (c Config) Prepare() (sim.Starter, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	shared := newLaws(c)
	return func(luck random.Stream, run int) sim.Environment {
		return newMachines(shared, luck, run)
	}, nil
}
