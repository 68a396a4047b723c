package solver

import (
	"fmt"
	"math"
)

// MaxOutcomes is the most outcomes that a family may have.
const MaxOutcomes = 1_000_000

// Discrete is a family on finitely many outcomes: a [Finite] or an [Alpha].
type Discrete interface {
	Family
	Measure(dst []float64, beta float64) []float64
	Utility() []float64
	Prior() []float64
	Range() (lo, hi float64)
	MaxInfo(b Branch) float64
	Info(measure []float64) float64
	Mean(measure []float64) float64
	Assess(measure []float64) (Assessment, error)
	Ball(info float64) (Ball, error)
}

// discrete is what [Finite] and [Alpha] share.
type discrete struct {
	curve
	utility, prior []float64
	alpha          float64    // of the functional F_α; 1 is KL
	topMass        [2]float64 // the prior's mass at the end of each branch
	topInfo        [2]float64 // −ln topMass
}

var errNoOutcomes = fmt.Errorf("%w: there are no utilities", ErrEmpty)

// reset checks the input before it changes anything.
func (d *discrete) reset(utility, prior []float64, alpha float64) error {
	lo, hi, err := check(utility, prior, alpha)
	if err != nil {
		return err
	}
	d.utility, d.prior = append(d.utility[:0], utility...), resize(d.prior, len(utility))
	if prior == nil {
		for i := range d.prior {
			d.prior[i] = 1 / float64(len(utility))
		}
	} else if d.prior, err = Normalize(d.prior, prior); err != nil {
		return err
	}
	d.alpha = alpha
	d.summarize(lo, hi)
	return nil
}

// check returns the range of the utilities that have prior mass.
func check(utility, prior []float64, alpha float64) (lo, hi float64, err error) {
	switch n := len(utility); {
	case n == 0:
		return 0, 0, errNoOutcomes
	case n > MaxOutcomes:
		return 0, 0, fmt.Errorf("%w: %d outcomes, and the most is %d", ErrLimit, n, MaxOutcomes)
	case prior != nil && len(prior) != n:
		return 0, 0, fmt.Errorf("%w: %d utilities but %d prior weights", ErrLength, n, len(prior))
	}
	var largest, sum float64
	if prior != nil {
		if largest, sum, err = weigh(prior, "prior weight"); err != nil {
			return 0, 0, err
		}
	}
	lo, hi = math.Inf(1), math.Inf(-1)
	for i, x := range utility {
		if !finite(x) {
			return 0, 0, fmt.Errorf("%w: utility %d is %g", ErrNotFinite, i+1, x)
		}
		if (x < lo || x > hi) && (prior == nil || prior[i]/largest/sum > 0) {
			lo, hi = min(lo, x), max(hi, x)
		}
	}
	if err := checkAlpha(alpha, prior, len(utility), largest, sum); err != nil {
		return 0, 0, err
	}
	return lo, hi, checkSpan(lo, hi)
}

// checkSpan refuses a range that overflows, or whose reciprocal does.
func checkSpan(lo, hi float64) error {
	if span := hi - lo; span != 0 && !(span >= 1e-300 && span <= 1e300) {
		return fmt.Errorf("%w: the utilities run from %g to %g, and their range must be 0 or between 1e-300 and 1e300",
			ErrLimit, lo, hi)
	}
	return nil
}

// summarize finds the prior's moments and the ends of both branches.
func (d *discrete) summarize(lo, hi float64) {
	d.curve = curve{lo: lo, hi: hi, span: hi - lo, kinked: d.alpha > 1}
	var mean, residue, variance float64
	for i, nu := range d.prior {
		mean += nu * d.utility[i]
	}
	mean = min(max(mean, d.lo), d.hi)
	var top, rest [2]float64
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		x := d.utility[i]
		residue += nu * (x - mean)
		for b, end := range [2]float64{Upper: d.hi, Lower: d.lo} {
			if x == end {
				top[b] += nu
			} else {
				rest[b] += nu
			}
		}
	}
	for i, nu := range d.prior {
		if nu > 0 && d.hi > d.lo {
			c := (d.utility[i] - mean - residue) / d.span
			variance += nu * c * c
		}
	}
	d.mean, d.residue, d.variance, d.topMass = mean, residue, variance, top
	for b := range top {
		d.topInfo[b] = -logRatio(top[b], 1)
		if rest[b] < 0.5 {
			d.topInfo[b] = 0 - math.Log1p(-rest[b])
		}
		// (m^(1−α) − 1)/(α(α−1)), which for α = 0 is infinite unless m = 1.
		if d.topInfo[b] > 0 {
			d.maxInfo[b] = boxCox(d.topInfo[b], d.alpha-1) / math.Abs(d.alpha)
		}
	}
}

// AtBeta returns the point at β. An infinite β saturates.
func (d *discrete) AtBeta(beta float64) (Point, error) {
	if len(d.utility) == 0 {
		return Point{}, errNoOutcomes
	}
	return d.atBeta(d.evaluate, beta)
}

// AtInfo returns the point of branch b with this information. From MaxInfo(b)
// upward it is the saturated point, whose Info is MaxInfo(b).
func (d *discrete) AtInfo(info float64, b Branch) (Point, error) {
	if len(d.utility) == 0 {
		return Point{}, errNoOutcomes
	}
	return d.atInfo(d.evaluate, info, b)
}

// AtMean returns the point with this mean utility, which must be in Range.
func (d *discrete) AtMean(mean float64) (Point, error) {
	if len(d.utility) == 0 {
		return Point{}, errNoOutcomes
	}
	return d.atMean(d.evaluate, mean)
}

func (d *discrete) evaluate(t float64, b Branch) state {
	if d.alpha == 1 {
		return d.exponential(t, b)
	}
	return d.deformed(t, b)
}

// Measure writes the optimal measure μ_β into dst and returns it. It grows
// dst if that is nil or too short. β may be infinite, but not NaN.
func (d *discrete) Measure(dst []float64, beta float64) []float64 {
	dst = resize(dst, len(d.prior))
	b, t := branchOf(beta), math.Abs(beta)*d.span
	switch {
	case t == 0 || d.lo == d.hi:
		copy(dst, d.prior)
	case math.IsInf(t, 0):
		for i, nu := range d.prior {
			dst[i] = 0
			if d.utility[i] == d.top(b) {
				dst[i] = nu / d.topMass[b]
			}
		}
	case d.alpha == 1:
		d.exponentialMeasure(dst, beta)
	default:
		d.deformedMeasure(dst, t, b)
	}
	return dst
}

// Utility returns the utility of each outcome. The caller must not change it.
func (d *discrete) Utility() []float64 { return d.utility }

// Prior returns ν, which sums to 1. The caller must not change it.
func (d *discrete) Prior() []float64 { return d.prior }

// Range returns the least and greatest utility that has prior mass.
func (d *discrete) Range() (lo, hi float64) { return d.lo, d.hi }

// MaxInfo returns the information at which branch b saturates.
func (d *discrete) MaxInfo(b Branch) float64 { return d.limit(b) }
