package solver_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

var (
	inf    = math.Inf(1)
	alphas = []float64{1, 0, 1e-9, 0.3, 0.5, 1 - 1e-9, 1, 1 + 1e-12, 1.4, 2, 3, 8}
)

// randomMeasure returns a measure on the prior's support, near it or far from it.
func randomMeasure(random *rand.Rand, prior []float64) []float64 {
	measure, spread := make([]float64, len(prior)), math.Pow(10, 3*random.Float64()-2)
	for i, nu := range prior {
		measure[i] = nu * math.Exp(spread*random.NormFloat64())
	}
	return must(solver.Normalize(measure, measure))
}

// forRandomFamilies runs test on seeded families of every kind of α, with ties
// and outcomes without mass among them.
func forRandomFamilies(t *testing.T, test func(t *testing.T, f *solver.Alpha, random *rand.Rand)) {
	t.Helper()
	for seed := range 360 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		utility, prior := []float64{-1, 1.5}, []float64{random.Float64(), random.Float64()}
		for range random.IntN(7) {
			x := random.NormFloat64()
			if seed%5 == 0 {
				x = math.Round(2*x) / 2
			}
			utility = append(utility, x)
			prior = append(prior, random.ExpFloat64()*float64(min(random.IntN(6), 1)))
		}
		f := must(solver.NewAlpha(utility, prior, alphas[seed%len(alphas)]))
		t.Run(fmt.Sprint(seed, "α", f.Alpha()), func(t *testing.T) { test(t, f, random) })
	}
}

func TestNoMeasureBeatsTheBound(t *testing.T) {
	t.Parallel()
	forRandomFamilies(t, func(t *testing.T, f *solver.Alpha, random *rand.Rand) {
		for range 30 {
			measure := randomMeasure(random, f.Prior())
			mean, info := f.Mean(measure), f.Info(measure)
			best, worst := must(f.AtInfo(info, solver.Upper)), must(f.AtInfo(info, solver.Lower))
			if mean > best.Mean+1e-11 || mean < worst.Mean-1e-11 {
				t.Fatalf("%v has U = %.15g, outside %.15g to %.15g", measure, mean, worst.Mean, best.Mean)
			}
			a := must(f.Assess(measure))
			near(t, "shortfall", a.Shortfall, best.Mean-mean, 0, 1e-10)
			if same := must(f.AtMean(a.Mean)); same.Beta < 0 {
				near(t, "waste below the prior's mean", a.Waste, info, 1e-9, 0)
			} else if f.Alpha() == 1 && same.Status == solver.Interior {
				near(t, "waste", a.Waste, solver.KL(measure, f.Measure(nil, same.Beta)), 1e-9, 1e-11)
			}
		}
	})
}

// checkCurve tests the inverses and the Legendre identities at one β.
func checkCurve(t *testing.T, f solver.Family, beta float64, smooth bool) {
	t.Helper()
	p, branch := must(f.AtBeta(beta)), solver.Upper
	if p.Status == solver.Saturated {
		return
	}
	if beta < 0 {
		branch = solver.Lower
	}
	fromInfo, fromMean := must(f.AtInfo(p.Info, branch)), must(f.AtMean(p.Mean))
	near(t, "β from I", fromInfo.Beta, beta, 1e-9, 0)
	near(t, "U from I", fromInfo.Mean, p.Mean, 1e-11, 1e-11)
	near(t, "β from U", fromMean.Beta, beta, 1e-9, 1e-12)
	near(t, "I from U", fromMean.Info, p.Info, 1e-9, 1e-13)
	near(t, "Φ", p.Phi(), -p.Psi/beta, 1e-12, 1e-13)
	for _, other := range []float64{beta / 3, beta * 1.1} {
		if q := must(f.AtBeta(other)); other*p.Mean-q.Psi > p.Info+1e-12 {
			t.Errorf("βU − Ψ at β = %g exceeds I(U) = %g", other, p.Info)
		}
	}
	if !smooth || math.Abs(beta) < 0.01 {
		return
	}
	lo, hi := must(f.AtBeta(beta*(1-1e-5))), must(f.AtBeta(beta*(1+1e-5)))
	near(t, "Ψ′", (hi.Psi-lo.Psi)/(hi.Beta-lo.Beta), p.Mean, 1e-7, 1e-7)
	near(t, "Φ′", (hi.Phi()-lo.Phi())/(1/hi.Beta-1/lo.Beta), p.Info, 1e-7, 1e-7)
	near(t, "dU/dI", (hi.Mean-lo.Mean)/(hi.Info-lo.Info), 1/beta, 1e-5, 0)
}

var betas = []float64{1e-7, -1e-3, 0.05, -0.3, 0.7, 1.9, -2.5}

func TestInversesAndLegendreIdentities(t *testing.T) {
	t.Parallel()
	forRandomFamilies(t, func(t *testing.T, f *solver.Alpha, _ *rand.Rand) {
		for _, beta := range betas {
			checkCurve(t, f, beta, f.Alpha() <= 2)
			p, measure := must(f.AtBeta(beta)), f.Measure(nil, beta)
			near(t, "the measure's mass", floats.Sum(measure), 1, 1e-14, 0)
			near(t, "the measure's U", f.Mean(measure), p.Mean, 1e-12, 1e-12)
			near(t, "the measure's I", f.Info(measure), p.Info, 1e-11, 1e-18)
		}
	})
	for _, beta := range betas {
		checkCurve(t, solver.Binary{C: 1, D: 2}, beta, true)
		checkCurve(t, solver.Interval{C: -1, D: 3}, beta, true)
		checkCurve(t, solver.Gaussian{}, math.Abs(beta), true)
	}
	checkCurve(t, solver.Interval{D: 1}, 1e4, true)
}

func TestAlphaIsContinuousAtItsLimits(t *testing.T) {
	t.Parallel()
	at := func(alpha, beta float64) solver.Point {
		return must(must(solver.NewAlpha([]float64{0, 1, 2.5}, []float64{3, 2, 1}, alpha)).AtBeta(beta))
	}
	for _, pair := range [][2]float64{
		{1, 1 - 1e-13}, {1, 1 + 1e-13}, {1, math.Nextafter(1, 2)}, {0, 1e-13}, {0, 5e-324},
	} {
		for _, beta := range []float64{1e-12, 1e-4, -0.5, 3, 40} {
			want, got := at(pair[0], beta), at(pair[1], beta)
			near(t, fmt.Sprint("U at ", pair[1], beta), got.Mean, want.Mean, 1e-11, 0)
			near(t, fmt.Sprint("I at ", pair[1], beta), got.Info, want.Info, 1e-11, 0)
		}
	}
}

func TestSaturation(t *testing.T) {
	t.Parallel()
	utility, prior := []float64{-3, -1, 0, 0, 9}, []float64{1, 3, 1, 3, 0}
	for alpha, limit := range map[float64]float64{
		0: inf, 0.5: 4 * (1 - math.Sqrt(0.5)), 1: math.Ln2, 2: 0.5, 3: 0.5,
	} {
		f := must(solver.NewAlpha(utility, prior, alpha))
		near(t, "MaxInfo", f.MaxInfo(solver.Upper), limit, 1e-15, 0)
		for _, p := range []solver.Point{
			must(f.AtBeta(inf)), must(f.AtInfo(limit, solver.Upper)), must(f.AtInfo(limit+1, solver.Upper)),
			must(f.AtMean(0)),
		} {
			if p.Status.String() != "saturated" || p.Beta != inf || p.Mean != 0 || p.Psi != -p.Info ||
				p.Phi() != 0 {
				t.Errorf("α = %g ends at %+v", alpha, p)
			}
		}
		if got := f.Measure(nil, inf); !floats.Equal(got, []float64{0, 0, 0.25, 0.75, 0}) {
			t.Errorf("α = %g ends on %v", alpha, got)
		}
		if p := must(f.AtMean(-3)); p.Beta != -inf || p.Psi != inf || p.Phi() != 3 {
			t.Errorf("α = %g has the lower end %+v", alpha, p)
		}
		if p := must(f.AtBeta(50)); (p.Status == solver.Saturated) != (alpha > 1) {
			t.Errorf("α = %g is %v at β = 50", alpha, p.Status)
		}
	}
}

// On the worst input allowed, every point is in range and free of NaN, or refused.
func TestExtremes(t *testing.T) {
	t.Parallel()
	families := []solver.Family{
		solver.Binary{C: 3}, solver.Binary{D: 1e-200}, solver.Interval{},
		solver.Interval{C: 1e9, D: 1e-3},
	}
	for _, utility := range [][]float64{
		{3, 3, 3}, {0, 0, 0}, {-1, -1e-200, 0}, {0, 1e-290, 3e-290}, {-1e290, 1, 1e290},
		{1e15, 1e15 + 1, 1e15 + 2},
	} {
		for _, prior := range [][]float64{
			nil, {1, 1e-30, 1e-15}, {1e-20, 1, 1e-20}, {0, 1, 0}, {1e308, 1e308, 1e300},
		} {
			for _, alpha := range alphas {
				families = append(families, must(solver.NewAlpha(utility, prior, alpha)))
			}
		}
		families = append(families, must(solver.NewFinite(utility, []float64{1e-300, 1, 5e-324})))
	}
	for _, f := range families {
		lo, hi := must(f.AtBeta(-inf)).Mean, must(f.AtBeta(inf)).Mean
		for _, v := range []float64{
			0, 5e-324, 1e-290, 1e-30, 1e-3, 0.5, 1, 30, 1e3, 1e30, 1e290, math.MaxFloat64, inf,
		} {
			var points []solver.Point
			keep := func(p solver.Point, err error) {
				if err == nil {
					points = append(points, p)
				} else if !errors.Is(err, solver.ErrLimit) {
					t.Fatalf("%+v at %g: %v", f, v, err)
				}
			}
			keep(f.AtBeta(v))
			keep(f.AtBeta(-v))
			keep(f.AtInfo(v, solver.Upper))
			keep(f.AtInfo(v, solver.Lower))
			keep(f.AtMean(min(lo+v*1e-3, hi)))
			keep(f.AtMean(max(hi-v, lo)))
			for _, p := range points {
				if floats.HasNaN([]float64{p.Beta, p.Psi, p.Phi()}) ||
					!(p.Info >= 0 && p.Mean >= lo && p.Mean <= hi) {
					t.Fatalf("%+v at %g gives %+v", f, v, p)
				}
				d, ok := f.(solver.Discrete)
				if ok && !(math.Abs(floats.Sum(d.Measure(nil, p.Beta))-1) < 1e-12) {
					t.Fatalf("%+v at β = %g has the measure %v", f, p.Beta, d.Measure(nil, p.Beta))
				}
			}
		}
	}
}

//nolint:paralleltest // AllocsPerRun counts the allocations of the whole process
func TestSolvingAllocatesNothing(t *testing.T) {
	utility, prior, v := []float64{0, 1, 2}, []float64{3, 2, 1}, []float64{-1, 0, 1}
	for _, alpha := range []float64{0, 1, 3} {
		f, dst := must(solver.NewAlpha(utility, prior, alpha)), make([]float64, 3)
		families := []solver.Family{f, solver.Binary{C: 1, D: 1}, solver.Interval{C: 1, D: 1}}
		if allocations := testing.AllocsPerRun(5, func() {
			must(0, f.Reset(utility, prior, alpha))
			for _, family := range families {
				path := solver.NewPath(family)
				must(0, path.Add(must(family.AtMean(1.5)).Mean, must(family.AtInfo(0.3, solver.Upper)).Info))
			}
			must(f.Assess(f.Measure(dst, must(f.AtBeta(0.4)).Beta)))
			ball := must(f.Ball(0.1))
			must(ball.Gauge(v))
			must(ball.Polar(dst, v))
			must(ball.Optimum(dst, v))
		}); allocations != 0 {
			t.Errorf("α = %g allocates %g times", alpha, allocations)
		}
	}
}
