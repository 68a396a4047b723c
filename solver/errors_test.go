package solver_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

func failure[T any](_ T, err error) error { return err }

func TestBadInputNamesItsCause(t *testing.T) {
	t.Parallel()
	type list = []float64
	nan, x := math.NaN(), list{0, 1, 9}
	f := must(solver.NewFinite(x, list{1, 1, 0}))
	ball, path := must(f.Ball(0.1)), solver.NewPath(f)
	for _, c := range []struct {
		err, cause error
		words      string
	}{
		{failure(solver.NewFinite(nil, nil)), solver.ErrEmpty, "no utilities"},
		{failure(new(solver.Finite).AtBeta(1)), solver.ErrEmpty, "no utilities"},
		{failure(solver.NewFinite(list{0, nan}, nil)), solver.ErrNotFinite, "utility 2 is NaN"},
		{failure(solver.NewFinite(list{inf, 0}, nil)), solver.ErrNotFinite, "utility 1 is +Inf"},
		{
			failure(solver.NewFinite(x, list{1, 1})), solver.ErrLength,
			"one prior weight for each outcome: 3, not 2",
		},
		{failure(solver.NewFinite(x, list{1, -2, 1})), solver.ErrNegative, "prior weight 2 is -2"},
		{failure(solver.NewFinite(x, list{1, 1, inf})), solver.ErrNotFinite, "prior weight 3"},
		{failure(solver.NewFinite(x, list{0, 0, 0})), solver.ErrNoMass, "every prior weight is 0"},
		{
			failure(solver.NewFinite(make(list, solver.MaxOutcomes+1), nil)), solver.ErrLimit,
			"the most is 1000000",
		},
		{failure(solver.NewFinite(list{-1e308, 1e308}, nil)), solver.ErrLimit, "range"},
		{failure(solver.NewFinite(x, list{1e300, 1, 1e-300})), solver.ErrLimit, "1e-300 is too small"},
		{failure(solver.NewFinite(x, list{1, 2, 1e-320})), solver.ErrLimit, "1e-320 is too small"},
		{failure(solver.NewAlpha(x, nil, -1)), solver.ErrNegative, "α cannot be negative"},
		{failure(solver.NewAlpha(x, nil, nan)), solver.ErrNotFinite, "α must be a finite number"},
		{failure(solver.NewAlpha(x, nil, 1e4)), solver.ErrLimit, "α nearer 1"},
		{failure(f.AtBeta(nan)), solver.ErrNotFinite, "β must be a number"},
		{failure(f.AtInfo(nan, solver.Upper)), solver.ErrNotFinite, "information"},
		{failure(f.AtInfo(-1, solver.Lower)), solver.ErrNegative, "give 0 or more, not -1"},
		{failure(f.AtMean(nan)), solver.ErrNotFinite, "mean"},
		{failure(f.AtMean(2)), solver.ErrUnreachable, "0 to 1"},
		{failure(f.AtMean(-inf)), solver.ErrUnreachable, "0 to 1"},
		{failure(f.Assess(list{1})), solver.ErrLength, "outcome: 3, not 1"},
		{failure(f.Assess(list{1, -1, 0})), solver.ErrNegative, "weight 2"},
		{failure(f.Assess(list{1, 1, 1})), solver.ErrUnreachable, "outcome 3"},
		{failure(f.Ball(-1)), solver.ErrNegative, "information"},
		{failure(ball.Gauge(nil)), solver.ErrLength, "outcome: 3, not 0"},
		{failure(ball.Distance(x, list{1})), solver.ErrLength, "outcome: 3, not 1"},
		{failure(ball.Gauge(list{0, nan, 0})), solver.ErrNotFinite, "part 2"},
		{failure(ball.Support(list{1})), solver.ErrLength, "one utility for each"},
		{failure(ball.Polar(nil, list{2, 2, 5})), solver.ErrUnreachable, "no boundary"},
		{failure(solver.Binary{D: -1}.AtBeta(1)), solver.ErrNegative, "half-width"},
		{failure(solver.Interval{C: nan}.AtInfo(1, solver.Upper)), solver.ErrNotFinite, "NaN"},
		{failure(solver.Interval{D: 1}.AtMean(2)), solver.ErrUnreachable, "-1 to 1"},
		{failure(solver.Gaussian{}.AtBeta(0)), solver.ErrUnreachable, "positive"},
		{failure(solver.Gaussian{}.AtInfo(1, solver.Lower)), solver.ErrUnreachable, "no lower branch"},
		{failure(solver.Gaussian{}.AtInfo(-1e4, solver.Upper)), solver.ErrLimit, "too wide"},
		{failure(solver.Gaussian{}.AtMean(1)), solver.ErrUnreachable, "at most 0"},
		{failure(solver.RelativeInfo(list{-1}, list{1})), solver.ErrNegative, "mass 1"},
		{
			failure(solver.RelativeInfo(x, list{1})), solver.ErrLength,
			"one mass for each outcome: 1, not 3",
		},
		{path.Add(nan, 0), solver.ErrNotFinite, "NaN"},
		{path.Add(2, 0.1), solver.ErrUnreachable, "mean 2"},
	} {
		if !errors.Is(c.err, c.cause) || !strings.Contains(c.err.Error(), c.words) {
			t.Errorf("got %v, want %q with %q", c.err, c.cause, c.words)
		} else if strings.Contains(c.err.Error(), c.cause.Error()) {
			t.Errorf("%q shows the student its cause's label", c.err)
		}
	}
}

func TestFailedResetLosesNothing(t *testing.T) {
	t.Parallel()
	var f solver.Finite
	must(0, f.Reset([]float64{0, 1, 2}, nil))
	before := must(f.AtBeta(1))
	if f.Reset([]float64{5, 6, 7}, []float64{1, 1, -1}) == nil || must(f.AtBeta(1)) != before {
		t.Error("a refused Reset changed the family")
	}
}
