package solver

import (
	"math"

	"github.com/infotrail/infotrail/solver/internal/refuse"
	"github.com/infotrail/infotrail/solver/random"
)

// KL returns the Kullback–Leibler divergence Σ μ·ln(μ/ν) of two probability
// measures, in nats. It is never negative, +Inf if μ has mass where ν has
// none, and NaN if their lengths differ.
func KL(mu, nu []float64) float64 { return divergence(mu, nu, 1) }

// RelativeInfo returns the relative information of measures of any total mass,
//
//	F(y) = Σ y·ln(y/ν) − Σ (y − ν).
//
// It is 0 only at y = ν, and equals [KL] where both sum to 1.
func RelativeInfo(y, nu []float64) (float64, error) {
	if err := checkPair(y, nu, "mass"); err != nil {
		return 0, err
	}
	for i, mass := range y {
		if mass < 0 {
			return 0, errItemNegative("mass", i, mass)
		}
	}
	return divergence(y, nu, 1), nil
}

// RelativeConjugate returns the convex conjugate of [RelativeInfo],
//
//	F*(x) = sup over y of [⟨x, y⟩ − F(y)] = Σ ν·(eˣ − 1),
//
// and writes the y that attains it, ν·eˣ, into dst, which it grows if need be.
// "Information Trajectory of Optimal Learning" gives F* as Σ ν·eˣ, which is
// larger by the constant Σ ν and has the same gradient.
func RelativeConjugate(dst, x, nu []float64) (conjugate float64, y []float64, err error) {
	if err := checkPair(x, nu, "utility"); err != nil {
		return 0, dst, err
	}
	y = resize(dst, len(x))
	for i, mass := range nu {
		if mass == 0 {
			y[i] = 0
			continue
		}
		if math.Abs(x[i]) > maxExponent { // eˣ alone may overflow or underflow
			y[i] = math.Exp(x[i] + logRatio(mass, 1))
			conjugate += y[i] - mass
			continue
		}
		conjugate += mass * math.Expm1(x[i])
		y[i] = mass * math.Exp(x[i])
	}
	return conjugate, y, nil
}

// checkPair checks prior weights, and a finite value for each.
func checkPair(values, nu []float64, name string) error {
	switch {
	case len(values) == 0:
		return refuse.Because(ErrEmpty, "there is no %s; give one for each outcome", name)
	case len(values) != len(nu):
		return errCount(name, len(values), len(nu))
	}
	for i, v := range values {
		if !finite(v) {
			return errItemNotFinite(name, i, v)
		}
	}
	_, err := weigh(nu, "prior weight")
	return err
}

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

// divergenceTerm returns one outcome's share of F_α(μ).
func divergenceTerm(mu, nu, alpha float64) float64 {
	// Simulations measure KL at every cycle, so it has a short cut. Near r = 1, ln r
	// would cancel against r − 1. There ln r = 2·artanh s is summed as a series, whose
	// first term cancels exactly and is left out.
	if r := mu / nu; alpha == 1 && r > 1e-300 && r < 1e300 && mu < 1e300 {
		if r < 0.75 || r > 4.0/3 {
			return mu*random.Log(r) - (mu - nu)
		}
		s := (mu - nu) / (mu + nu)
		t := s * s
		series := 2.0/11 + t*(2.0/13+t*(2.0/15+t*(2.0/17+t*(2.0/19))))
		series = 2.0/3 + t*(2.0/5+t*(2.0/7+t*(2.0/9+t*series)))
		return s * (mu - nu + mu*t*series)
	}
	switch {
	case mu == nu:
		return 0
	case nu == 0:
		return math.Inf(1)
	}
	mu = max(mu, 0)
	term, _ := generator(nu, mu-nu, logRatio(mu, nu), alpha)
	return term
}

// generator returns one outcome's share ν·f(r) of F_α, and its derivative
// f′(r) by μ, where
//
//	f(r) = (r^α − 1 − α(r − 1)) / (α(α − 1)),   r = μ/ν = eˡ = 1 + moved/ν.
//
// One form is exact about α = 1, one about α = 0, and a series about r = 1.
func generator(nu, moved, l, alpha float64) (term, gradient float64) {
	q := alpha - 1
	switch {
	case math.Abs(l)*max(alpha, 1) < 1e-3:
		a := alpha
		series := 1 + l*((a+1)/3+l*((a*a+a+1)/12+l*(a*a+1)*(a+1)/60))
		return nu * l * l / 2 * series, boxCox(l, q)
	case alpha < 0.5, alpha < 0.9 && l < -10: // where r^α outlives the rounding of ν + moved
		power := boxCox(l, alpha)
		return (nu*power - moved) / q, (nu*alpha*power - moved) / (nu + moved) / q
	case nu+moved <= 0:
		return nu / alpha, boxCox(l, q)
	}
	gradient = boxCox(l, q)
	return ((nu+moved)*gradient - moved) / alpha, gradient
}
