package solver

import (
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// A family that is not refused gives numbers, however rare an outcome and whatever the
// utilities' scale.
func TestRareOutcomesNeverGiveNaN(t *testing.T) {
	t.Parallel()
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
			mass := floats.Sum(f.Measure(nil, p.Beta))
			if err != nil || math.IsNaN(p.Mean) || !(math.Abs(mass-1) < 1e-6) {
				t.Errorf("α = %g on %v and %v at I = %g gives %+v with mass %g (%v)",
					f.Alpha(), f.Utility(), f.Prior(), info, p, mass, err)
			}
		}
	}
}

func TestExtremeCasesAgainstClosedForms(t *testing.T) {
	t.Parallel()
	type list = []float64
	third, far := 1/(3+math.Exp(-6)), math.Exp(-6)/(3+math.Exp(-6))
	for _, c := range []struct {
		name           string
		utility, prior list
		alpha          float64
		ask            func(f *Alpha) (Point, error)
		beta, info     float64
		measure        list
	}{{
		"χ² with a rare best outcome", list{0, 1, 2}, list{1, 1, 1e-14}, 2,
		func(f *Alpha) (Point, error) { return f.AtMean(1.5) },
		1e14, 2.5e13, list{0, 0.5, 0.5},
	}, {
		"α = 1.5 with a rarer one", list{0, 1, 2}, list{1, 1, 1e-33}, 1.5,
		func(f *Alpha) (Point, error) { return f.AtMean(1.5) },
		2 * math.Sqrt(1e33), math.Sqrt(1e33) / 1.5, list{0, 0.5, 0.5},
	}, {
		"utilities that differ by less than the range can show", list{1e15, 0, 5e-324, 5e-324, 3}, nil, 1,
		func(f *Alpha) (Point, error) { return f.AtBeta(-2) },
		-2, 3*third*math.Log(5*third) + far*math.Log(5*far), list{0, third, third, third, far},
	}, {
		"a mean on which KL's family lingers", list{0, 1, 2}, list{1, 1, 1e-40}, 1,
		func(f *Alpha) (Point, error) { return f.AtMean(1) },
		math.Log(1e20), math.Ln2, list{0, 1, 0},
	}, {
		"a mean on which χ²'s family lingers", list{0, 1, 2}, list{1, 1, 1e-40}, 2,
		func(f *Alpha) (Point, error) { return f.AtMean(1) },
		2, 0.5, list{0, 1, 0},
	}, {
		"a mean dwarfed by both ends", list{-1e15, 0, 3, 1e15}, list{1, 1, 1, 1e-200}, 2,
		func(f *Alpha) (Point, error) { return f.AtMean(2) },
		1.0 / 3, 1.0 / 3, list{0, 1.0 / 3, 2.0 / 3, 0},
	}} {
		f, err := NewAlpha(c.utility, c.prior, c.alpha)
		if err != nil {
			t.Fatal(err)
		}
		p, err := c.ask(f)
		measure := f.Measure(nil, p.Beta)
		ratios := list{p.Beta / c.beta, p.Info / c.info}
		if err != nil || !floats.EqualApprox(ratios, list{1, 1}, 1e-10) ||
			!floats.EqualApprox(measure, c.measure, 1e-10) {
			t.Errorf("%s: got %+v with %v (%v), want β = %v and I = %v",
				c.name, p, measure, err, c.beta, c.info)
		}
	}
}

// KL(ν‖μ) = 0.2 needs μ₁ = 1e-20·exp(−2e19), and a β about as far out.
func TestAnOverflowingBetaIsNotSaturation(t *testing.T) {
	t.Parallel()
	reverse, _ := NewAlpha([]float64{1, 0}, []float64{1e-20, 1}, 0)
	for _, c := range []struct {
		family Family
		branch Branch
		want   Point
	}{
		{reverse, Lower, Point{Beta: math.Inf(-1), Psi: -0.2, Info: 0.2}},
		{Interval{C: -1, D: 1}, Upper, Point{Beta: math.Inf(1), Psi: -801, Info: 800}},
		{Gaussian{}, Upper, Point{Beta: math.Inf(1), Psi: -800.5, Info: 800}},
	} {
		got, err := c.family.AtInfo(c.want.Info, c.branch)
		c.want.Status, c.want.Evals = Overflowed, got.Evals
		if err != nil || got != c.want {
			t.Errorf("got %+v (%v), want %+v", got, err, c.want)
		}
	}
}

// A kernel that jumps over the goal stands for any that rounding has spoiled.
func TestAResultThatMissesItsTargetIsRefused(t *testing.T) {
	t.Parallel()
	c, _ := Binary{D: 1}.curve()
	jumping := func(t float64, b Branch) state { return binaryKernel(math.Ceil(t), b) }
	if p, err := c.atMean(jumping, 0.6); !errors.Is(err, ErrLimit) {
		t.Errorf("the mean 0.6 gives %+v, %v", p, err)
	}
	if p, err := c.atInfo(jumping, 0.2, Upper); !errors.Is(err, ErrLimit) {
		t.Errorf("the information 0.2 gives %+v, %v", p, err)
	}
	tied, _ := NewFinite([]float64{1e15, 0, 5e-324}, nil)
	if p, err := tied.AtInfo(1, Lower); !errors.Is(err, ErrLimit) {
		t.Errorf("no float β tells 0 from 5e-324, but got %+v, %v", p, err)
	}
}
