package solver_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

// Many outcomes are solved through a summary, and Measure, Mean and Info still
// visit every one.
func TestManyOutcomesAgreeWithTheirMeasure(t *testing.T) {
	t.Parallel()
	var f solver.Finite
	check := func(name string, shape func(float64) float64) {
		must(0, f.Reset(shaped(20_000, shape)))
		for _, branch := range []solver.Branch{solver.Upper, solver.Lower} {
			for _, share := range []float64{1e-9, 1e-3, 0.05, 0.2, 0.5, 0.9, 0.9999} {
				info := share * f.MaxInfo(branch)
				p := must(f.AtInfo(info, branch))
				measure := f.Measure(nil, p.Beta)
				near(t, name+" I", f.Info(measure), info, 1e-9, 0)
				near(t, name+" U", f.Mean(measure), p.Mean, 1e-9, 0)
			}
		}
	}
	for _, shape := range shapes {
		check(shape.name, shape.of)
	}
	check("levels", func(u float64) float64 { return math.Floor(7 * u) })
	check("offset", func(u float64) float64 { return 1e9 + u })
}
