package solver_test

import (
	"math"
	"math/big"
	"slices"
)

// This file finds optimal measures from their definition, in numbers so long
// that nothing cancels or overflows. It shares no code with the solver.

const (
	longBits  = 2400 // holds a sum of terms from 1e-330 to 1e330
	shortBits = 128  // for sums of positive terms
)

func long(x float64) *big.Float { return new(big.Float).SetPrec(longBits).SetFloat64(x) }

func short(x *big.Float) *big.Float { return new(big.Float).SetPrec(shortBits).Set(x) }

func rounded(x *big.Float) float64 {
	f, _ := x.Float64()
	return f
}

func add(a, b *big.Float) *big.Float { return new(big.Float).Add(a, b) }
func sub(a, b *big.Float) *big.Float { return new(big.Float).Sub(a, b) }
func mul(a, b *big.Float) *big.Float { return new(big.Float).Mul(a, b) }
func quo(a, b *big.Float) *big.Float { return new(big.Float).Quo(a, b) }

// power returns x^p, where |p| is a power of 2.
func power(x *big.Float, p float64) *big.Float {
	switch {
	case p < 0:
		return quo(big.NewFloat(1), power(x, -p))
	case p > 1:
		return power(mul(x, x), p/2)
	case p < 1:
		return power(new(big.Float).Sqrt(x), 2*p)
	}
	return x
}

// exp returns eˣ for x ≤ 1000, as a power of the series at a small fraction of x.
func exp(x *big.Float) *big.Float {
	const halvings = 64
	if rounded(x) < -1e4 {
		return long(0)
	}
	x = new(big.Float).SetMantExp(x, -halvings)
	sum, term := long(1), long(1)
	for k := 1.0; term.Sign() != 0 && term.MantExp(nil) > -longBits; k++ {
		term = quo(mul(term, x), big.NewFloat(k))
		sum = add(sum, term)
	}
	return power(sum, 1<<halvings)
}

// ln returns ln x, by Halley's method from the logarithm of a float.
func ln(x *big.Float) *big.Float {
	mantissa := new(big.Float)
	exponent := x.MantExp(mantissa)
	y := long(math.Log(rounded(mantissa)) + float64(exponent)*math.Ln2)
	for range 3 {
		e := exp(y)
		y = add(y, mul(long(2), quo(sub(x, e), add(x, e))))
	}
	return y
}

// truth is an optimal measure, with its mean and information.
type truth struct {
	measure []float64
	mean    *big.Float
	info    float64
}

// problem is a family whose α − 1 is 0 or ± a power of 2. Every outcome has prior mass.
type problem struct {
	utility, prior []float64
	alpha          float64
}

// shares returns ν.
func (p problem) shares() []*big.Float {
	total := long(0)
	for _, w := range p.prior {
		total = add(total, long(w))
	}
	var nu []*big.Float
	for _, w := range p.prior {
		nu = append(nu, quo(long(w), total))
	}
	return nu
}

// at returns the optimum at a finite β.
func (p problem) at(beta float64) truth {
	nu := p.shares()
	var scores []*big.Float // βx
	for _, x := range p.utility {
		scores = append(scores, mul(long(beta), long(x)))
	}
	ratios := p.ratios(nu, scores)
	total := dot(nu, ratios)
	var t truth
	mean, info := long(0), long(0)
	for i, r := range ratios {
		r = quo(r, total)
		mu := mul(nu[i], r)
		t.measure = append(t.measure, rounded(mu))
		mean = add(mean, mul(mu, long(p.utility[i])))
		switch {
		case p.alpha == 0:
			info = sub(info, mul(nu[i], ln(r)))
		case r.Sign() == 0:
		case p.alpha == 1:
			info = add(info, mul(mu, ln(r)))
		default:
			info = add(info, mul(mu, power(r, p.alpha-1)))
		}
	}
	if p.alpha != 0 && p.alpha != 1 {
		info = quo(sub(info, long(1)), long(p.alpha*(p.alpha-1)))
	}
	t.mean, t.info = mean, rounded(info)
	return t
}

func dot(a, b []*big.Float) *big.Float {
	sum := new(big.Float)
	for i := range a {
		sum = add(sum, mul(a[i], b[i]))
	}
	return sum
}

// ratios returns numbers in proportion to μ/ν: exp(βx) for α = 1, and otherwise
// [c + (α−1)(βx − βx₀)]₊^(1/(α−1)), with c found by bisection so that Σ μ = 1.
// x₀ is the outcome whose bracket is least, so that c > 0.
func (p problem) ratios(nu, scores []*big.Float) []*big.Float {
	q := p.alpha - 1
	sorted := slices.SortedFunc(slices.Values(scores), (*big.Float).Cmp)
	origin := sorted[len(sorted)-1]
	ratios := make([]*big.Float, len(scores))
	if q == 0 {
		for i, score := range scores {
			ratios[i] = exp(sub(score, origin))
		}
		return ratios
	}
	// exceeds sets the ratios, with the precision of c, and says whether Σ μ > 1.
	exceeds := func(c *big.Float) bool {
		for i, score := range scores {
			ratios[i] = new(big.Float)
			if lead := mul(big.NewFloat(q), sub(score, origin)); lead.Sign() >= 0 {
				ratios[i] = power(add(c, lead.SetPrec(c.Prec())), 1/q)
			}
		}
		return dot(nu, ratios).Cmp(big.NewFloat(1)) > 0
	}
	lo := new(big.Float).SetMantExp(short(long(1)), -20_000)
	hi := new(big.Float).SetMantExp(short(long(1)), 20_000)
	if q > 0 {
		for _, origin = range sorted {
			if !exceeds(lo) {
				break
			}
		}
	}
	for range 110 {
		middle := new(big.Float).Sqrt(mul(lo, hi))
		if exceeds(middle) == (q > 0) {
			hi = middle
		} else {
			lo = middle
		}
	}
	exceeds(lo.SetPrec(longBits))
	return ratios
}
