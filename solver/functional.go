package solver

import "math"

// KL returns the Kullback–Leibler divergence Σ μ·ln(μ/ν) of two probability
// measures, in nats. It is never negative, +Inf if μ has mass where ν has
// none, and NaN if their lengths differ.
func KL(mu, nu []float64) float64 { return divergence(mu, nu, 1) }

// divergence returns F_α(μ) as a sum of terms that are never negative.
func divergence(mu, nu []float64, alpha float64) float64 {
	if len(mu) != len(nu) {
		return math.NaN()
	}
	var sum float64
	for i, m := range mu {
		sum += divergenceTerm(m, nu[i], alpha)
	}
	return sum
}

func divergenceTerm(mu, nu, alpha float64) float64 {
	switch {
	case mu == nu:
		return 0
	case nu == 0:
		return math.Inf(1)
	case mu <= 0:
		return nu / alpha
	}
	return max(mu*logRatio(mu, nu)-(mu-nu), 0)
}
