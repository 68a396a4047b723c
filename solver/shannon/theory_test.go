package shannon_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

func TestGaussianRateDistortion(t *testing.T) {
	t.Parallel()
	p := estimation(101)
	for _, distortion := range []float64{0.8, 0.5, 0.25, 0.1, 0.03} {
		r := must(p.AtMean(-distortion))
		certify(t, p, r)
		// Cutting the prior off at ±4 takes 0.001 from its variance.
		within(t, "the rate", r.Info, -math.Log(distortion)/2, 1e-3)
		within(t, "β·2D", r.Beta*2*distortion, 1, 1e-3)
	}
}

// With a safe third action the curve starts straight, and joins the binary
// decision's curve, which is the Binary family's, at a tangent.
func TestStraightPiece(t *testing.T) {
	t.Parallel()
	p := must(shannon.New([][]float64{{1, 0, 0.7}, {0, 1, 0.7}}, nil))
	binary := solver.Binary{C: 0.5, D: 0.5}
	lo, hi := 1.0, 3.0 // the tangent's β, by bisection on Ψ(β) = 0.7β
	for range 60 {
		if beta := (lo + hi) / 2; must(binary.AtBeta(beta)).Psi < 0.7*beta {
			lo = beta
		} else {
			hi = beta
		}
	}
	tangent := must(binary.AtBeta(lo))
	for _, share := range []float64{1e-4, 0.25, 0.5, 0.999} {
		info, mean := share*tangent.Info, 0.7+share*(tangent.Mean-0.7)
		for _, r := range []shannon.Result{must(p.AtInfo(info)), must(p.AtMean(mean))} {
			certify(t, p, r)
			within(t, "β", r.Beta, tangent.Beta, 1e-9)
			within(t, "I", r.Info, info, 1e-11)
			within(t, "U", r.Mean, mean, 1e-11)
			within(t, "P(safe)", r.Marginal[2], 1-share, 1e-9)
		}
	}
	curve, straight := p.Curve(), 0.0
	for i, r := range curve.Points() {
		if curve.Straight(i) {
			straight += curve.Points()[i+1].Info - r.Info
		} else if r.Info > tangent.Info {
			within(t, "U past the piece", r.Mean, must(binary.AtInfo(r.Info, solver.Upper)).Mean, 1e-10)
		}
	}
	within(t, "the piece's length", straight, tangent.Info, 1e-6)
}

func TestEndsOfTheCurve(t *testing.T) {
	t.Parallel()
	// Each state has two best actions of three. Tossing between them needs
	// ln 3/2 nats, which is less than any deterministic best rule.
	p := must(shannon.New([][]float64{{1, 1, 0}, {0, 1, 1}, {1, 0, 1}}, nil))
	for _, r := range []shannon.Result{
		must(p.AtBeta(math.Inf(1))), must(p.AtInfo(5)), must(p.AtMean(1)),
	} {
		within(t, "I", r.Info, math.Log(1.5), 1e-11)
		within(t, "P(a|s)", r.Rule()[0][1], 0.5, 1e-9)
		if r.Status != solver.Saturated || r.Mean != 1 {
			t.Errorf("the end is %+v", r.Point)
		}
	}
	p = must(shannon.New([][]float64{{1, 0}, {0, 1}, {900, 0}}, []float64{3, 7, 0}))
	for _, r := range []shannon.Result{
		must(p.AtBeta(0)), must(p.AtInfo(0)), must(p.AtMean(0.7)), must(p.AtMean(0.1)),
	} {
		if r.Beta != 0 || r.Info != 0 || math.Abs(r.Mean-0.7) > 1e-15 || !r.Converged ||
			!reflect.DeepEqual(r.Rule(), [][]float64{{0, 1}, {0, 1}, {0, 1}}) {
			t.Errorf("the start is %+v", r)
		}
	}
}

func TestOtherRulesLieOnOrUnderTheCurve(t *testing.T) {
	t.Parallel()
	for seed := range uint64(60) {
		p := awkward(seed, []int{3, 4, 20}[seed%3])
		blind, informed := p.Range()
		s, slack := p.NewSolver(), 1e-9*(informed-blind)+1e-13*(math.Abs(informed)+math.Abs(blind))
		under := func(info, mean float64) {
			if bound := must(s.Solve(shannon.Info, info+1e-14)).Mean; mean > bound+slack {
				t.Errorf("seed %d: a rule has U = %.15g at I = %g, above %.15g", seed, mean, info, bound)
			}
		}
		rules, _ := p.Deterministic(40, seed)
		for _, c := range rules {
			rule := must(p.Evaluate(table(p.States(), p.Actions(), func(s, a int) float64 {
				return float64(1 - min(a^c.Action[s], 1))
			})))
			within(t, "a deterministic rule's I", c.Info, rule.Info, 1e-13)
			under(c.Info, c.Mean)
		}
		for _, beta := range []float64{0, 1e-3, 2, 1e6, math.Inf(1)} {
			gibbs := must(p.Gibbs(beta))
			under(gibbs.Info, gibbs.Mean)
		}
	}
}

func TestGibbsIsOptimalOnASymmetricTable(t *testing.T) {
	t.Parallel()
	p := must(shannon.New([][]float64{{0, 1, 2}, {2, 0, 1}, {1, 2, 0}}, nil))
	gibbs := must(p.Gibbs(1.5))
	want := must(must(solver.NewFinite([]float64{0, 1, 2}, nil)).AtBeta(1.5))
	within(t, "Gibbs's I", gibbs.Info, want.Info, 1e-14)
	within(t, "Gibbs's U", gibbs.Mean, want.Mean, 1e-14)
	within(t, "the optimum's I", must(p.AtBeta(1.5)).Info, want.Info, 1e-11)
}

func TestDeterministic(t *testing.T) {
	t.Parallel()
	distinct := func(rules []shannon.Choice) int {
		seen := make(map[string]bool)
		for _, c := range rules {
			seen[fmt.Sprint(c.Action)] = true
		}
		return len(seen)
	}
	if rules, all := scattered(4).Deterministic(256, 1); !all || distinct(rules) != 256 {
		t.Errorf("4⁴ rules came as %d, all = %v", distinct(rules), all)
	}
	p := estimation(32)
	rules, all := p.Deterministic(300, 1)
	again, _ := p.Deterministic(300, 1)
	if all || distinct(rules) != 300 || !reflect.DeepEqual(rules, again) {
		t.Errorf("a sample of 300 has %d different rules, all = %v, or does not repeat",
			distinct(rules), all)
	}
	// The best one-bit quantiser of a normal variable has the error 1 − 2/π.
	best := math.Inf(-1)
	for _, c := range rules {
		if c.Info < math.Ln2+1e-9 {
			best = max(best, c.Mean)
		}
	}
	within(t, "the best rule of one bit", best, 2/math.Pi-1, 0.02)
}

//nolint:paralleltest // AllocsPerRun counts the allocations of the whole process
func TestSolverAllocatesNothing(t *testing.T) {
	s := estimation(12).NewSolver()
	if allocations := testing.AllocsPerRun(3, func() {
		must(s.Solve(shannon.Beta, 3))
		must(s.Solve(shannon.Info, 0.2))
		must(s.Solve(shannon.Mean, -0.1))
	}); allocations != 0 {
		t.Errorf("%g allocations", allocations)
	}
}

func TestLargeSolveComesInStepsAndCanBeAbandoned(t *testing.T) {
	t.Parallel()
	p := scattered(200)
	s := p.NewSolver()
	if must(0, s.Start(shannon.Info, 2)); s.Step() {
		t.Fatal("a large solve was not split")
	}
	r := must(s.Solve(shannon.Beta, 20))
	certify(t, p, r)
	within(t, "I", r.Info, must(p.AtBeta(20)).Info, 1e-9)
}

func failure[T any](_ T, err error) error { return err }

func TestBadInputNamesItsCause(t *testing.T) {
	t.Parallel()
	type rows = [][]float64
	nan, x := math.NaN(), rows{{1, 0}, {0, 1}}
	p := must(shannon.New(x, nil))
	for _, c := range []struct {
		err, cause error
		words      string
	}{
		{failure(shannon.New(nil, nil)), solver.ErrEmpty, "a state and an action"},
		{failure(shannon.New(rows{{}}, nil)), solver.ErrEmpty, "a state and an action"},
		{failure(shannon.New(rows{{1, 2}, {3}}, nil)), solver.ErrLength, "row 2 has 1"},
		{failure(shannon.New(rows{{1, nan}}, nil)), solver.ErrNotFinite, "row 1, column 2"},
		{failure(shannon.New(rows{{1}, {math.Inf(-1)}}, nil)), solver.ErrNotFinite, "row 2, column 1"},
		{failure(shannon.New(rows{{1e200}}, nil)), solver.ErrLimit, "1e150"},
		{failure(shannon.New(rows{{1e-200, 0}, {0, 1e-200}}, nil)), solver.ErrLimit, "1e-150"},
		{
			failure(shannon.New(rows{make([]float64, 513)}, nil)), solver.ErrLimit,
			"1 × 513, and the most is 512 × 512",
		},
		{failure(shannon.New(x, []float64{1})), solver.ErrLength, "for each state: 2, not 1"},
		{failure(shannon.New(x, []float64{1, -1})), solver.ErrNegative, "weight 2"},
		{failure(shannon.New(x, []float64{0, 0})), solver.ErrNoMass, "prior"},
		{failure(p.AtBeta(-1)), solver.ErrNegative, "beta"},
		{failure(p.AtInfo(-1)), solver.ErrNegative, "information"},
		{failure(p.AtMean(nan)), solver.ErrNotFinite, "mean"},
		{failure(p.AtMean(1.01)), solver.ErrUnreachable, "0 to 1"},
		{failure(p.AtMean(-0.01)), solver.ErrUnreachable, "0 to 1"},
		{failure(p.Gibbs(nan)), solver.ErrNotFinite, "beta"},
		{failure(p.Evaluate(x[:1])), solver.ErrLength, "for each state: 2, not 1"},
		{failure(p.Evaluate(rows{{1}, {1}})), solver.ErrLength, "row 1"},
		{failure(p.Evaluate(rows{{1, 0}, {0, 0}})), solver.ErrNoMass, "row 2"},
	} {
		if !errors.Is(c.err, c.cause) || !strings.Contains(c.err.Error(), c.words) {
			t.Errorf("got %v, want %q with %q", c.err, c.cause, c.words)
		}
	}
}
