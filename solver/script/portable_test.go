package script

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver/random"
)

// isNear reports whether two numbers agree to a share of the larger of the second and a floor.
func isNear(got, want, share, floor float64) bool {
	if !isFinite(want) {
		return got == want || math.IsNaN(got) && math.IsNaN(want)
	}
	return math.Abs(got-want) <= share*max(math.Abs(want), floor)
}

func TestPortableFunctionsAgreeWithPackageMath(t *testing.T) {
	t.Parallel()
	goLgamma := func(x float64) float64 {
		y, _ := math.Lgamma(x)
		return y
	}
	// A function with roots away from 0 is judged by its absolute error near them.
	for name, f := range map[string]struct {
		ours, theirs     func(float64) float64
		low, high, floor float64
	}{
		"exp":    {exp, math.Exp, -705, 705, 0},
		"expm1":  {expm1, math.Expm1, -50, 50, 0},
		"log":    {log, math.Log, 0, 1e6, 1},
		"log2":   {log2, math.Log2, 0, 1e6, 1},
		"log10":  {log10, math.Log10, 0, 1e6, 1},
		"log1p":  {log1p, math.Log1p, -1, 100, 0},
		"tanh":   {tanh, math.Tanh, -30, 30, 0},
		"sin":    {sin, math.Sin, -100, 100, 1},
		"cos":    {cos, math.Cos, -100, 100, 1},
		"erf":    {erf, math.Erf, -7, 7, 0},
		"lgamma": {lgamma, goLgamma, 0, 1000, 1},
	} {
		stream := random.Stream(1)
		for range 5000 {
			x := f.low + (f.high-f.low)*stream.Float64()
			tiny := math.Ldexp(x, -int(60*stream.Float64()))
			for _, x := range []float64{x, tiny} {
				if got, want := f.ours(x), f.theirs(x); !isNear(got, want, 1e-12, f.floor) {
					t.Fatalf("%s(%v) is %v, want %v", name, x, got, want)
				}
			}
		}
	}
}

func TestPowAgreesWithPackageMath(t *testing.T) {
	t.Parallel()
	infinity := math.Inf(1)
	for _, x := range []float64{-3, -1, -0.5, 0, 1e-9, 0.5, 1, 1.001, 2, 7.25, 1e9, infinity} {
		for _, y := range []float64{-2001, -30, -1.5, -1, 0, 0.25, 0.5, 1, 2, 3, 17.5, 2000, 2001} {
			if got, want := pow(x, y), math.Pow(x, y); !isNear(got, want, 1e-12, 0) {
				t.Errorf("pow(%v, %v) is %v, want %v", x, y, got, want)
			}
		}
	}
}
