package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// reset checks the input before it changes anything.
func (d *discrete) reset(utility, prior []float64, alpha float64) error {
	sum, err := checkPrior(prior, len(utility))
	if err != nil {
		return err
	}
	if err := checkAlpha(alpha, sum.share(sum.least)); err != nil {
		return err
	}
	lo, hi, err := utilityRange(utility, prior, sum)
	if err != nil {
		return err
	}
	d.alpha = alpha
	d.utility = append(d.utility[:0], utility...)
	if prior != nil {
		d.prior = sum.shares(d.prior, prior)
	} else {
		d.prior = resize(d.prior, len(utility))
		for i := range d.prior {
			d.prior[i] = sum.share(1)
		}
	}
	d.summarize(lo, hi)
	d.updateSketch()
	return nil
}

// checkPrior returns the total of the prior weights of n outcomes, where nil
// gives each the weight 1.
func checkPrior(prior []float64, n int) (total, error) {
	switch {
	case n == 0:
		return total{}, errNoOutcomes
	case n > MaxOutcomes:
		return total{}, refuse.Because(ErrLimit,
			"there are %d outcomes, and the most is %d", n, MaxOutcomes)
	case prior == nil:
		return total{scale: 1, sum: float64(n), least: 1}, nil
	case len(prior) != n:
		return total{}, errCount("prior weight", len(prior), n)
	}
	sum, err := weigh(prior, "prior weight")
	if err != nil {
		return total{}, err
	}
	if sum.underflows() {
		return total{}, refuse.Because(ErrLimit,
			"the prior weight %g is too small beside the others to compute with; make it larger, or 0",
			sum.least)
	}
	return sum, nil
}

// utilityRange checks the utilities, and returns the range of those that have
// prior mass.
func utilityRange(utility, prior []float64, sum total) (lo, hi float64, err error) {
	lo, hi = math.Inf(1), math.Inf(-1)
	for i, x := range utility {
		switch {
		case x >= lo && x <= hi:
		case !finite(x):
			return 0, 0, errItemNotFinite("utility", i, x)
		case prior == nil || sum.share(prior[i]) > 0:
			lo, hi = min(lo, x), max(hi, x)
		}
	}
	return lo, hi, checkSpan(lo, hi)
}

// checkSpan refuses a range that overflows, or whose reciprocal does.
func checkSpan(lo, hi float64) error {
	if span := hi - lo; span != 0 && !(span >= 1e-300 && span <= 1e300) {
		return refuse.Because(ErrLimit,
			"the utilities run from %g to %g; rescale them so that their range is between 1e-300 and 1e300",
			lo, hi)
	}
	return nil
}

// summarize finds the prior's moments and the ends of both branches.
func (d *discrete) summarize(lo, hi float64) {
	d.curve = curve{lo: lo, hi: hi, span: hi - lo, kinked: d.alpha > 1}
	d.sumAbout(min(max(floats.Dot(d.prior, d.utility), lo), hi))
	if residue := d.residue / d.span; residue*residue > 1e-6*d.variance {
		// The prior is so narrow that the mean's rounding hides its spread.
		d.sumAbout(min(max(d.mean+d.residue, lo), hi))
	}
	for _, b := range [2]Branch{Upper, Lower} {
		d.topInfo[b] = d.surprise(b)
		// (m^(1−α) − 1)/(α(α−1)), which for α = 0 is infinite unless m = 1.
		if d.topInfo[b] > 0 {
			d.maxInfo[b] = boxCox(d.topInfo[b], d.alpha-1) / math.Abs(d.alpha)
		}
	}
}

// sumAbout finds the prior's moments about an estimate of its mean, and its mass
// at both ends.
func (d *discrete) sumAbout(mean float64) {
	lo, hi := d.lo, d.hi
	unit := 1 / max(d.span, tiny)
	var first, second, top, bottom float64
	utility := d.utility[:len(d.prior)]
	for i, nu := range d.prior {
		x := utility[i]
		if x <= lo || x >= hi { // at an end, or beyond it without mass
			if x == hi {
				top += nu
			}
			if x == lo {
				bottom += nu
			}
			if nu == 0 {
				continue
			}
		}
		c := (x - mean) * unit
		first += nu * c
		second += nu * c * c
	}
	d.mean = mean
	d.residue = first * d.span
	d.variance = max(second-first*first, epsilon*second)
	d.topMass = [2]float64{Upper: top, Lower: bottom}
}

// surprise returns −ln topMass, exactly also where that mass is nearly all.
func (d *discrete) surprise(b Branch) float64 {
	if d.topMass[b] <= 0.5 {
		return -logRatio(d.topMass[b], 1)
	}
	var rest float64
	for i, nu := range d.prior {
		if d.utility[i] != d.top(b) {
			rest += nu
		}
	}
	return 0 - math.Log1p(-rest) // never −0
}
