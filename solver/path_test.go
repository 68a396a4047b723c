package solver_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

func TestPathBoundsHoldOnRandomRuns(t *testing.T) {
	t.Parallel()
	forRandomFamilies(t, func(t *testing.T, f *solver.Alpha, random *rand.Rand) {
		path, measure := solver.NewPath(f), f.Measure(nil, 0)
		for step := range 100 {
			toward := randomMeasure(random, f.Measure(nil, float64(step)/50))
			for i := range measure {
				measure[i] += (toward[i] - measure[i]) / 5
			}
			must(0, path.Add(f.Mean(measure), f.Info(measure)))
			if integral, bound := path.MeanIntegral(); !(integral <= bound+1e-9*(1+math.Abs(bound))) {
				t.Fatalf("∫ U dβ = %g exceeds %g", integral, bound)
			}
			if integral, bound := path.InfoIntegral(); !(integral >= bound-1e-9) {
				t.Fatalf("∫ I dT = %g is under %g", integral, bound)
			}
		}
	})
}

func TestOptimalPathMeetsItsBounds(t *testing.T) {
	t.Parallel()
	for _, f := range []solver.Family{
		must(solver.NewFinite([]float64{0, 1, 2}, nil)), solver.Binary{C: 1, D: 1},
		solver.Interval{D: 2}, solver.Gaussian{},
	} {
		path := solver.NewPath(f)
		for step := range 2001 {
			p := must(f.AtBeta(1 + float64(step)/1000))
			must(0, path.Add(p.Mean, p.Info))
		}
		first, last := must(f.AtBeta(1)), must(f.AtBeta(3))
		integral, bound := path.MeanIntegral()
		near(t, "Ψ₂ − Ψ₁", bound, last.Psi-first.Psi, 1e-9, 0)
		near(t, "∫ U dβ", integral, bound, 0, 1e-3)
		integral, bound = path.InfoIntegral()
		near(t, "Φ₁ − Φ₂", bound, first.Phi()-last.Phi(), 1e-9, 0)
		near(t, "∫ I dT", integral, bound, 0, 1e-3)
	}
}

func TestPathUsesOnlyItsRecords(t *testing.T) {
	t.Parallel()
	f := solver.Binary{D: 1}
	info := func(beta float64) float64 { return must(f.AtBeta(beta)).Info }
	path := solver.NewPath(f)
	for _, point := range [][2]float64{
		{-0.1, info(1)}, {math.Tanh(0.25), info(0.5)}, {0.1, info(0.2)}, {math.Tanh(0.5), info(3)},
		{math.Nextafter(1, 2), math.Ln2}, {0.9, info(4)},
	} {
		must(0, path.Add(point[0], point[1]))
	}
	integral, _ := path.MeanIntegral()
	near(t, "∫ U dβ", integral, -0.1*(3-1), 1e-9, 0)
	integral, _ = path.InfoIntegral()
	near(t, "∫ I dT", integral, info(3)*(4-2), 1e-9, 0)
}
