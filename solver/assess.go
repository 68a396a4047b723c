package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// Assessment places a measure against the optimal curve.
//
// Shortfall is not a score: a learner that stays at the prior has none. Show
// the mean beside it.
type Assessment struct {
	Mean      float64 // U
	Info      float64 // I
	Bound     float64 // U(I), the best mean for this information
	Shortfall float64 // U(I) − U ≥ 0
	Waste     float64 // I − I(U) ≥ 0, where I(U) is 0 up to the prior's mean
	Beta      float64 // of the optimal measure with this information; +Inf if saturated
	Cheapest  Point   // the optimum with the least information that reaches this mean
}

// UsefulShare returns the part of the information that is not wasted. It is 0
// where that information is none, or infinite.
func (a Assessment) UsefulShare() float64 {
	const rounding = 1e-15
	if a.Info <= rounding || math.IsInf(a.Info, 1) {
		return 0
	}
	return 1 - a.Waste/a.Info
}

// Mean returns ⟨x, μ⟩ for a probability measure μ. It checks only the length,
// and returns NaN if that is wrong.
func (d *discrete) Mean(measure []float64) float64 {
	if len(measure) != len(d.utility) {
		return math.NaN()
	}
	return floats.Dot(d.utility, measure)
}

// Info returns the information of a probability measure, relative to the
// prior. It is +Inf with mass where the prior has none. Info checks only the
// length, and returns NaN if that is wrong.
func (d *discrete) Info(measure []float64) float64 {
	return divergence(measure, d.prior, d.alpha)
}

// Assess compares a measure with the optimal ones. The measure is a list of
// weights, which need not sum to 1; mass where the prior has none is an error.
func (d *discrete) Assess(measure []float64) (Assessment, error) {
	if len(measure) != len(d.prior) {
		return Assessment{}, errCount("weight", len(measure), len(d.prior))
	}
	sum, err := weigh(measure, "weight")
	if err != nil {
		return Assessment{}, err
	}
	var a Assessment
	origin := min(max(0, d.lo), d.hi) // keeps a large offset out of the sum
	for i, w := range measure {
		mu, nu := sum.share(w), d.prior[i]
		if nu > 0 {
			a.Mean += mu * (d.utility[i] - origin)
			a.Info += divergenceTerm(mu, nu, d.alpha)
		} else if mu > 0 {
			return Assessment{}, refuse.Because(ErrUnreachable,
				"outcome %d is impossible under the prior, so the measure must give it the weight 0", i+1)
		}
	}
	a.Mean = min(max(origin+a.Mean, d.lo), d.hi)
	best, err := d.AtInfo(a.Info, Upper)
	if err != nil {
		return Assessment{}, err
	}
	a.Bound, a.Beta = max(best.Mean, a.Mean), best.Beta
	a.Shortfall = a.Bound - a.Mean
	a.Cheapest, err = d.AtMean(max(a.Mean, d.start(0).Mean))
	if a.Info > a.Cheapest.Info {
		a.Waste = a.Info - a.Cheapest.Info
	}
	return a, err
}
