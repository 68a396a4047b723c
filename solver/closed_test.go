package solver_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/integrate/quad"

	"github.com/infotrail/infotrail/solver"
)

func TestBinaryIsFiniteOnTwoOutcomes(t *testing.T) {
	t.Parallel()
	binary, finite := solver.Binary{C: 3, D: 0.5}, must(solver.NewFinite([]float64{2.5, 3.5}, nil))
	for _, beta := range []float64{0, 1e-10, 0.3, -1.99, 2.01, 30, -2000, inf} {
		got, want := must(binary.AtBeta(beta)), must(finite.AtBeta(beta))
		near(t, "Ψ", got.Psi, want.Psi, 1e-13, 0)
		near(t, "U", got.Mean, 3+0.5*math.Tanh(0.5*beta), 1e-15, 0)
		near(t, "I", got.Info, want.Info, 1e-13, 0)
	}
}

func TestDensitiesHaveTheirPointsMoments(t *testing.T) {
	t.Parallel()
	check := func(p solver.Point, lo, hi, prior float64, utility, density func(float64) float64) {
		t.Helper()
		expect := func(g func(float64) float64) float64 {
			return quad.Fixed(func(s float64) float64 { return g(s) * density(s) }, lo, hi, 200, nil, 0)
		}
		near(t, "mass", expect(func(float64) float64 { return 1 }), 1, 1e-10, 0)
		near(t, "U", expect(utility), p.Mean, 1e-10, 0)
		near(t, "I", expect(func(s float64) float64 {
			return math.Log(density(s) / prior)
		}), p.Info, 1e-10, 1e-13)
	}
	interval := solver.Interval{C: 1, D: 2}
	for _, beta := range []float64{0, 0.2, -3, 9} {
		check(must(interval.AtBeta(beta)), -1, 3, 0.25,
			func(x float64) float64 { return x }, func(x float64) float64 {
				return interval.Density(beta, x)
			})
	}
	var gaussian solver.Gaussian
	for _, beta := range []float64{0.5, 9} {
		check(must(gaussian.AtBeta(beta)), -8, 8, 1,
			func(s float64) float64 { return -s * s }, func(s float64) float64 {
				return gaussian.Density(beta, s)
			})
	}
	if interval.Density(1, 3.1) != 0 || interval.Density(-inf, -1) != inf ||
		gaussian.Density(inf, 0.1) != 0 {
		t.Error("a density is wrong outside its support or at saturation")
	}
}
