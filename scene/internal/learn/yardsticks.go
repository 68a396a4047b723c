package learn

import (
	"math"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/forage"
)

// This file words the yardsticks, which say what was to be had.

// yardstickNames returns the names of the yardsticks, of which there may be none. Where
// prizes avoid the hunter, the patrol that was best at the start need not stay so.
func yardstickNames(y *forage.Yardsticks) []string {
	switch {
	case y == nil:
		return nil
	case y.IsExact():
		return []string{forage.Patrol: "Best patrol", forage.RandomWalk: "Random walk"}
	}
	return []string{forage.Patrol: "Patrol", forage.RandomWalk: "Random walk"}
}

// yardstickBasis says in two words what kind of numbers the yardsticks are.
func yardstickBasis(y *forage.Yardsticks) string {
	if y.IsExact() {
		return "long run"
	}
	return "this run"
}

// yardstickTotal writes what a yardstick collects in so many cycles. A mean gets few digits.
func yardstickTotal(y *forage.Yardsticks, yardstick, cycles int) string {
	const leastWhole = 10
	switch total := y.Total(yardstick, cycles); {
	case !y.IsExact():
		return plot.Total(total)
	case math.Abs(total) < leastWhole:
		return plot.Number(total, 2)
	default:
		return plot.Total(math.Round(total))
	}
}

// describeYardsticks says what the yardsticks collect in so many cycles, or is empty.
func (v *View) describeYardsticks(cycles int) string {
	y := v.model.Yardsticks()
	if y == nil {
		return ""
	}
	walk := yardstickTotal(y, forage.RandomWalk, cycles)
	patrol := yardstickTotal(y, forage.Patrol, cycles)
	if !y.IsExact() {
		return "With the same luck, a random walk has collected " + walk +
			", and a patrol that is told the starting chances " + patrol + "."
	}
	told := "the chances"
	if v.model.Row().Flip > 0 {
		told += " and the flip"
	}
	return "At their long-run rates, in as many cycles a random walk collects " + walk +
		", and the best patrol, which is told " + told + ", " + patrol + "."
}
