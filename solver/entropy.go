package solver

import "math"

// Entropy returns Shannon's entropy −Σ μ·ln μ of a probability measure, in nats.
// Under a flat prior ν, the information KL(μ‖ν) is Entropy(ν) − Entropy(μ).
func Entropy(measure []float64) float64 {
	var entropy float64
	for _, mass := range measure {
		if mass > 0 {
			entropy -= mass * math.Log(mass)
		}
	}
	return entropy
}
