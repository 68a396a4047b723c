package solver_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

// coinFamily has the utilities ±1, so U = tanh β, Ψ = ln cosh β and I = βU − Ψ.
func coinFamily(t *testing.T) *solver.Finite {
	t.Helper()
	family, err := solver.NewFinite([]float64{-1, 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return family
}

func coinInfo(beta float64) float64 { return beta*math.Tanh(beta) - math.Log(math.Cosh(beta)) }

func TestImpliedBetaOfACoin(t *testing.T) {
	t.Parallel()
	family := coinFamily(t)
	for _, beta := range []float64{0.1, 1, 3} {
		best := solver.Implied(family, coinInfo(beta), solver.Upper)
		worst := solver.Implied(family, coinInfo(beta), solver.Lower)
		if math.Abs(best.Beta-beta) > 1e-9 || math.Abs(worst.Mean+math.Tanh(beta)) > 1e-9 {
			t.Errorf("the information of β = %v implies %+v and %+v", beta, best, worst)
		}
	}
	if got := solver.Implied(family, -1e-17, solver.Upper); got.Beta != 0 || got.Mean != 0 {
		t.Errorf("information that rounded to below 0 implies %+v", got)
	}
}

func TestFollowingACoinsOptimalPath(t *testing.T) {
	t.Parallel()
	const first, last, steps = 0.5, 2.0, 1500
	path := solver.NewPath(coinFamily(t))
	var ofMean, ofInfo solver.Integral
	for step := range steps + 1 {
		beta := first + (last-first)*float64(step)/steps
		ofMean, ofInfo = path.Follow(math.Tanh(beta), coinInfo(beta))
	}
	psi := func(beta float64) float64 { return math.Log(math.Cosh(beta)) }
	for integral, exact := range map[solver.Integral]float64{
		ofMean: psi(last) - psi(first),
		ofInfo: psi(last)/last - psi(first)/first,
	} {
		// A one-sided sum errs by less than one step, since no integrand here rises by 1.
		const step = (last - first) / steps
		if math.Abs(integral.Bound-exact) > 1e-9 || math.Abs(integral.Value-exact) > step {
			t.Errorf("%+v should be near %v", integral, exact)
		}
	}
	if after, _ := path.Follow(1.001, 5); after != ofMean {
		t.Errorf("a mean out of range moved the integral from %+v to %+v", ofMean, after)
	}
}
