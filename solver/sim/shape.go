package sim

import (
	"errors"
	"fmt"
	"math"
)

// Shape is what a learner is told of its environment before a run.
type Shape struct {
	States  int
	Actions int
	// Levels are the rewards that one cycle can bring, in ascending order.
	// Nobody may change them.
	Levels []float64
}

// Validate returns an error that names the first thing wrong with s.
func (s Shape) Validate() error {
	if s.States < 1 || s.Actions < 1 {
		return fmt.Errorf("the environment has %d states and %d actions; it needs one or more of each",
			s.States, s.Actions)
	}
	if len(s.Levels) == 0 {
		return errors.New("the environment has no levels; list the rewards that it can pay")
	}
	for i, level := range s.Levels {
		if math.IsNaN(level) || math.IsInf(level, 0) {
			return fmt.Errorf("the environment has the level %v; each must be a finite number", level)
		}
		if i > 0 && level <= s.Levels[i-1] {
			return fmt.Errorf("the environment has the level %v after %v; levels must ascend",
				level, s.Levels[i-1])
		}
	}
	return nil
}

// largestScale lets levels with up to nine decimals become whole.
const largestScale = 1e9

// Units returns the levels times a scale: the least power of ten that makes them
// all whole, or 1 if none up to 10⁹ does. Sums of whole units are exact, so
// 0.1 + 0.2 is 0.3, and equal means are equal to the last bit.
func (s Shape) Units() (units []float64, scale float64) {
	units = make([]float64, len(s.Levels))
	for scale = 1; scale <= largestScale; scale *= 10 {
		whole := true
		for i, level := range s.Levels {
			units[i] = math.Round(level * scale)
			whole = whole && units[i]/scale == level
		}
		if whole {
			return units, scale
		}
	}
	copy(units, s.Levels)
	return units, 1
}
