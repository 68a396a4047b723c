package shannon

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

// MaxInfo returns an amount of information that no rule exceeds: the lesser of
// the states' entropy and the logarithm of the number of actions.
func (p *Problem) MaxInfo() float64 {
	return min(solver.Entropy(p.weight), math.Log(float64(p.Actions())))
}

// MinMean returns the mean of the rule that always picks a worst action.
func (p *Problem) MinMean() float64 { return p.lo }

// UtilityRange returns the least and the greatest utility of the table.
func (p *Problem) UtilityRange() (lo, hi float64) {
	lo, hi = math.Inf(1), math.Inf(-1)
	for _, row := range p.utility {
		lo = min(lo, floats.Min(row))
		hi = max(hi, floats.Max(row))
	}
	return lo, hi
}

// Width returns the information at the end of the curve or, until that end is
// found, [Problem.MaxInfo].
func (c *Curve) Width() float64 {
	if len(c.points) == 1 {
		return c.points[0].problem.MaxInfo()
	}
	width, _ := c.extent()
	return width
}

// TypicalBeta returns the β whose tangent is parallel to the chord of the whole
// curve. If the curve is flat, it is a β that suits the size of the utilities.
func (c *Curve) TypicalBeta() float64 {
	const leastRange = 1e-100 // of utilities that count as different
	_, height := c.extent()
	if beta := c.Width() / height; beta > 0 && !math.IsInf(beta, 0) {
		return beta
	}
	if lo, hi := c.points[0].problem.UtilityRange(); hi-lo > leastRange {
		return 1 / (hi - lo)
	}
	return 1
}
