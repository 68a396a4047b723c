package solver

import "math"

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
	sketch         *sketch
	sketched       bool // whether the sketch is of these outcomes
}

// AtBeta returns the point at β. An infinite β saturates.
func (d *discrete) AtBeta(beta float64) (Point, error) {
	if len(d.utility) == 0 {
		return Point{}, errNoOutcomes
	}
	p, err := d.atBeta(d.evaluate, beta)
	return d.withSummedMean(p), err
}

// AtInfo returns the point of branch b with this information. From MaxInfo(b)
// upward it is the saturated point, whose Info is MaxInfo(b).
func (d *discrete) AtInfo(info float64, b Branch) (Point, error) {
	if len(d.utility) == 0 {
		return Point{}, errNoOutcomes
	}
	p, err := d.atInfo(d.search, info, b)
	return d.withSummedMean(p), err
}

// AtMean returns the point with this mean utility, which must be in Range.
func (d *discrete) AtMean(mean float64) (Point, error) {
	if len(d.utility) == 0 {
		return Point{}, errNoOutcomes
	}
	p, flat, err := d.seekMean(d.search, mean)
	if flat {
		return d.balanceAt(mean, p)
	}
	return p, err
}

// evaluate is the family's [kernel].
func (d *discrete) evaluate(t float64, b Branch) state {
	if d.alpha == 1 {
		return d.exponential(t, b)
	}
	return d.deformed(d.deform(t, b), b)
}

// search is the kernel for inversions.
func (d *discrete) search(t float64, b Branch) state {
	if d.alpha < 1 {
		return d.unscaled(t, b)
	}
	return d.evaluate(t, b)
}

// Measure writes the optimal measure μ_β into dst and returns it. It grows
// dst if that is nil or too short. β may be infinite, but not NaN.
func (d *discrete) Measure(dst []float64, beta float64) []float64 {
	dst = resize(dst, len(d.prior))
	b := branchOf(beta)
	t := math.Abs(beta) * d.span
	switch {
	case t == 0 || d.lo == d.hi:
		copy(dst, d.prior)
	case d.alpha == 1 && finite(beta):
		d.exponentialMeasure(dst, beta)
	case t > huge:
		for i, nu := range d.prior {
			dst[i] = 0
			if d.utility[i] == d.top(b) {
				dst[i] = nu / d.topMass[b]
			}
		}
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
