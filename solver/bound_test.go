package solver_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

func TestBoundsAgreeWithSolving(t *testing.T) {
	t.Parallel()
	for _, c := range [][2][]float64{
		{{0, 1, 2}, {0.8, 0.19, 0.01}},
		{{-5, 0, 1e-6}, {0.5, 0.5, 1e-9}},
		{{3, 3}, {1, 1}},
	} {
		f := must(solver.NewFinite(c[0], c[1]))
		bounds := solver.NewBounds(f)
		for _, centre := range []float64{0, 1e-12, 0.01, math.Ln2, 1, f.MaxInfo(solver.Upper), 100} {
			for i := range 500 {
				info := centre * (0.995 + 0.01*scatter(i))
				near(t, "U(I)", must(bounds.At(info)), must(f.AtInfo(info, solver.Upper)).Mean, 0, 1e-13)
			}
		}
		for range 20 {
			for _, info := range []float64{-1, math.NaN()} {
				if _, err := bounds.At(info); err == nil {
					t.Fatalf("the information %v has a bound", info)
				}
			}
		}
	}
}
