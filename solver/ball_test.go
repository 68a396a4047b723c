package solver_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

func difference(a, b []float64) []float64 { return floats.SubTo(make([]float64, len(a)), a, b) }

func TestSupportAndGaugeAreDual(t *testing.T) {
	t.Parallel()
	forRandomFamilies(t, func(t *testing.T, f *solver.Alpha, random *rand.Rand) {
		info, x, prior := math.Pow(10, 4*random.Float64()-3.5), f.Utility(), f.Prior()
		ball := must(f.Ball(info))
		h := must(ball.Support(x))
		near(t, "h", h, must(f.AtInfo(info, solver.Upper)).Mean-f.Mean(prior), 1e-12, 1e-15)
		near(t, "h on the polar's boundary", must(ball.Support(must(ball.Polar(nil, x)))), 1, 1e-9, 0)
		best := difference(must(ball.Optimum(nil, x)), prior)
		near(t, "⟨x, v⟩ at the optimum", floats.Dot(x, best), h, 1e-9, 0)
		near(t, "p at the optimum", must(ball.Gauge(best)), 1, 1e-9, 0)
		for range 10 {
			mu1, mu2 := randomMeasure(random, prior), randomMeasure(random, prior)
			v := difference(mu1, mu2)
			p := must(ball.Distance(mu1, mu2))
			if floats.Dot(x, v) > h*p+1e-10 {
				t.Errorf("⟨x, v⟩ = %g exceeds h·p = %g", floats.Dot(x, v), h*p)
			}
			detour := must(ball.Distance(mu1, prior)) + must(ball.Distance(prior, mu2))
			if p > detour*(1+1e-9) {
				t.Errorf("the distance %g exceeds a detour of %g", p, detour)
			}
			edge, cut, err := ball.Boundary(nil, v)
			near(t, "the boundary's mass", floats.Sum(must(edge, err)), 1, 1e-9, 0)
			least := inf
			for i, nu := range prior {
				if nu > 0 {
					least = min(least, edge[i]/nu)
				}
			}
			switch {
			case cut && (least != 0 || f.Info(edge) > info):
				t.Errorf("%v is not on the simplex's edge inside the ball", edge)
			case !cut && least > 1e-6: // else the measure's rounding moves I
				near(t, "the boundary's I", f.Info(edge), info, 1e-8, 0)
			}
		}
	})
}

func TestGaugeIsAQuasiNorm(t *testing.T) {
	t.Parallel()
	gauge := func(alpha float64, v ...float64) float64 {
		return must(must(must(solver.NewAlpha([]float64{0, 1, 2, 3}, []float64{1, 1, 1, 0},
			alpha)).Ball(0.1)).Gauge(v))
	}
	if there, back := gauge(1, 2, -1, -1, 0), gauge(1, -2, 1, 1, 0); there > 0.95*back {
		t.Errorf("p(v) = %g and p(−v) = %g", there, back)
	}
	near(t, "the χ² ball's gauge", gauge(2, 2, -1, -1, 0), math.Sqrt(3*6/(2*0.1)), 1e-13, 0)
	near(t, "p(0)", gauge(1, 0, 0, 0, 0), 0, 0, 0)
	near(t, "p off the plane", gauge(1, 1, 0, 0, 0), inf, 0, 0)
	near(t, "p toward no mass", gauge(1, -1, 0, 0, 1), inf, 0, 0)
}

func TestFunctionalsMatchTheirFormulas(t *testing.T) {
	t.Parallel()
	mu, nu := []float64{0.1, 0.2, 0.7}, []float64{0.5, 0.3, 0.2}
	var kl, reverse, hellinger, chi float64
	for i := range mu {
		kl += mu[i] * math.Log(mu[i]/nu[i])
		reverse += nu[i] * math.Log(nu[i]/mu[i])
		hellinger += 2 * math.Pow(math.Sqrt(mu[i])-math.Sqrt(nu[i]), 2)
		chi += (mu[i] - nu[i]) * (mu[i] - nu[i]) / nu[i] / 2
	}
	for alpha, want := range map[float64]float64{0: reverse, 0.5: hellinger, 1: kl, 2: chi} {
		near(t, "F", must(solver.NewAlpha(mu, nu, alpha)).Info(mu), want, 1e-14, 0)
	}
	near(t, "KL of a vertex", solver.KL([]float64{0, 1, 0}, nu), -math.Log(0.3), 1e-15, 0)
	near(t, "KL off the support", solver.KL(mu, []float64{0, 0.5, 0.5}), inf, 0, 0)
}

func TestRelativeInfoAndItsConjugate(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	nu := []float64{2, 0.5, 0, 3}
	for range 100 {
		x := []float64{random.NormFloat64(), random.NormFloat64(), 1000, random.NormFloat64()}
		conjugate, best, err := solver.RelativeConjugate(nil, x, nu)
		near(t, "⟨x, y⟩ − F(y) at the optimum",
			floats.Dot(x, best)-must(solver.RelativeInfo(must(best, err), nu)), conjugate, 1e-12, 1e-13)
		y := []float64{random.ExpFloat64(), random.ExpFloat64(), 0, 0}
		if floats.Dot(x, y)-must(solver.RelativeInfo(y, nu)) > conjugate {
			t.Errorf("%v beats the conjugate at %v", y, x)
		}
	}
}

func TestSupportAndConjugateAtExtremes(t *testing.T) {
	t.Parallel()
	// Under χ²/2, h(x) = √(2·I·Var x) until an outcome drops out.
	x := []float64{1e15, 1e15 + 1}
	ball := must(must(solver.NewAlpha(x, nil, 2)).Ball(0.02))
	near(t, "h of utilities with a large offset", must(ball.Support(x)), 0.1, 1e-12, 0)
	conjugate, _, err := solver.RelativeConjugate(nil, []float64{800}, []float64{math.Exp(-300)})
	near(t, "F* where eˣ overflows", must(conjugate, err), math.Exp(500), 1e-12, 0)
}
