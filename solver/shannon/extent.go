package shannon

import "math"

// MaxInfo returns an amount of information that no rule exceeds: the lesser of
// the states' entropy and the logarithm of the number of actions.
func (p *Problem) MaxInfo() float64 {
	var entropy float64
	for _, mass := range p.weight {
		entropy -= mass * math.Log(mass)
	}
	return min(entropy, math.Log(float64(p.Actions())))
}

// MinMean returns the mean of the rule that always picks a worst action.
func (p *Problem) MinMean() float64 { return p.lo }
