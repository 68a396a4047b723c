package solver

import (
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// A family that is not refused gives numbers, however rare an outcome and whatever the utilities' scale.
func TestRareOutcomesNeverGiveNaN(t *testing.T) {
	for _, alpha := range []float64{0, 1e-300, 1e-9, 0.1, 0.5, 0.9, 1, 1.1, 1.5, 2, 3, 10} {
		for _, rare := range []float64{1e-30, 1e-60, 1e-100, 1e-140, 1e-160, 1e-200, 1e-250, 1e-300} {
			for _, scale := range []float64{1e-13, 1e-5, 1, 1e13} {
				for _, middle := range []float64{0, 1} {
					f, err := NewAlpha([]float64{-scale, 0.3 * scale, scale}, []float64{2, middle, rare}, alpha)
					if err == nil {
						checkNumbers(t, f)
					} else if !errors.Is(err, ErrLimit) || alpha == 1 || rare == 1e-30 {
						t.Errorf("α = %g refuses a prior of %g: %v", alpha, rare, err)
					}
				}
			}
		}
	}
}

func checkNumbers(t *testing.T, f *Alpha) {
	for _, info := range []float64{1e-12, 1e-3, 0.25, 3, 1e6, 1e15} {
		for _, branch := range []Branch{Upper, Lower} {
			p, err := f.AtInfo(info, branch)
			if mass := floats.Sum(f.Measure(nil, p.Beta)); err != nil || math.IsNaN(p.Mean) || !(math.Abs(mass-1) < 1e-6) {
				t.Errorf("α = %g on %v and %v at I = %g gives %+v with mass %g (%v)", f.Alpha(), f.Utility(), f.Prior(), info, p, mass, err)
			}
		}
	}
}
