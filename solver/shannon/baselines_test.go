package shannon_test

import (
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

func coinEntropy(p float64) float64 { return -p*math.Log(p) - (1-p)*math.Log(1-p) }

// guessCoin pays 1 for naming the side of a coin that shows its first with the chance 0.3.
func guessCoin() *shannon.Problem {
	return must(shannon.New([][]float64{{1, 0}, {0, 1}}, []float64{0.3, 0.7}))
}

func TestExtentOfAllRules(t *testing.T) {
	t.Parallel()
	within(t, "the most I of a coin", guessCoin().MaxInfo(), coinEntropy(0.3), 1e-15)
	p := must(shannon.New([][]float64{{1, 2}, {6, 4}, {7, 7}, {-9, 0}}, []float64{1, 1, 1, 0}))
	within(t, "the most I of two actions", p.MaxInfo(), math.Ln2, 1e-15)
	within(t, "the least U", p.MinMean(), 4, 1e-15)
}

func TestExtentOfACurve(t *testing.T) {
	t.Parallel()
	// Only the first state needs the first action, so the end of the curve has the entropy of 1/4.
	p := must(shannon.New([][]float64{{4, 0}, {0, 1}, {-2, 1}, {0, 3}}, nil))
	if lo, hi := p.UtilityRange(); lo != -2 || hi != 4 {
		t.Errorf("the utilities run from %v to %v", lo, hi)
	}
	within(t, "the width before the end is found", p.NewCurve().Width(), math.Ln2, 1e-15)
	curve := p.Curve()
	within(t, "the width", curve.Width(), coinEntropy(0.25), 1e-9)
	within(t, "the typical β", curve.TypicalBeta(), coinEntropy(0.25)/(2.25-1.25), 1e-9)
	flat := must(shannon.New([][]float64{{4, 0}, {2, 0}}, nil)).Curve()
	within(t, "the typical β of a flat curve", flat.TypicalBeta(), 0.25, 0)

	if gap, converged := curve.Gap(must(p.AtBeta(1))); !converged || gap > shannon.Tolerance {
		t.Errorf("the gap is %v, and converged is %v", gap, converged)
	}
	if gap, converged := curve.Gap(shannon.Result{Gap: 0.1}); converged || gap != 0.1 {
		t.Errorf("a failure has the gap %v, and converged is %v", gap, converged)
	}
}

// On this curve I = H(0.3) − H(U), at β = ln(U/(1 − U)).
func TestInterpolationFollowsTheClosedForm(t *testing.T) {
	t.Parallel()
	curve := guessCoin().Curve()
	for _, mean := range []float64{0.72, 0.8, 0.9, 0.97} {
		info, beta := coinEntropy(0.3)-coinEntropy(mean), math.Log(mean/(1-mean))
		const sag = 2e-4 * 0.3 // as Curve promises
		within(t, "U from I", curve.Interpolate(shannon.Info, info).Mean, mean, sag)
		within(t, "I from U", curve.Interpolate(shannon.Mean, mean).Info, info, beta*sag)
		within(t, "β from U", curve.Interpolate(shannon.Mean, mean).Beta, beta, 0.05*beta)
		within(t, "U from β", curve.Interpolate(shannon.Beta, beta).Mean, mean, 1e-3)
	}
	within(t, "U before the start", curve.Interpolate(shannon.Mean, 0).Mean, 0.7, 1e-15)
	within(t, "U past the end", curve.Interpolate(shannon.Info, 9).Mean, 1, 1e-15)
	within(t, "U at β = ∞", curve.Interpolate(shannon.Beta, math.Inf(1)).Mean, 1, 1e-15)
}

func TestStaircaseOfACoin(t *testing.T) {
	t.Parallel()
	stairs := guessCoin().Staircase()
	if !stairs.All || !stairs.Exact || len(stairs.Rules) != 4 || len(stairs.Steps) != 2 {
		t.Fatalf("the staircase is %+v", stairs)
	}
	within(t, "U just short of the entropy", stairs.Best(coinEntropy(0.3)-1e-6).Mean, 0.7, 1e-15)
	within(t, "U at the entropy", stairs.Best(coinEntropy(0.3)).Mean, 1, 1e-15)
}

func TestStaircaseSaysWhetherItIsExact(t *testing.T) {
	t.Parallel()
	p := estimation(7)
	stairs := p.Staircase()
	if stairs.All || !stairs.Exact {
		t.Errorf("of 7 states, All is %v and Exact is %v", stairs.All, stairs.Exact)
	}
	everyRule(p, func(info, mean float64) {
		if best := stairs.Best(info).Mean; mean > best+1e-12 {
			t.Fatalf("a rule earns %v with %v nats, and the staircase only %v", mean, info, best)
		}
	})
	if estimation(12).Staircase().Exact {
		t.Error("a search of 12 states passes for exact")
	}
}

func traceGibbs(t *testing.T, p *shannon.Problem) []solver.Point {
	t.Helper()
	curve := p.NewGibbsCurve()
	for !curve.Step() {
		if curve.Points() != nil || curve.Progress() >= 1 {
			t.Fatal("an unfinished curve passes for finished")
		}
	}
	within(t, "the progress at the end", curve.Progress(), 1, 0)
	return curve.Points()
}

// The Gibbs rule names the right side with the chance U = 1/(1 + exp(−β)).
func TestGibbsCurveFollowsTheClosedForm(t *testing.T) {
	t.Parallel()
	points := traceGibbs(t, guessCoin())
	if points[0].Beta != 0 || !math.IsInf(points[len(points)-1].Beta, 1) {
		t.Errorf("the curve runs from %v to %v", points[0], points[len(points)-1])
	}
	for _, point := range points {
		right := 1 / (1 + math.Exp(-point.Beta))
		info := coinEntropy(0.3*right + 0.7*(1-right))
		if right < 1 {
			info -= coinEntropy(right)
		}
		within(t, "U", point.Mean, right, 1e-9)
		within(t, "I", point.Info, info, 1e-9)
	}
}

func TestGibbsRulesLieNearTheChords(t *testing.T) {
	t.Parallel()
	for _, p := range []*shannon.Problem{guessCoin(), estimation(7), scattered(5), scattered(20)} {
		points := traceGibbs(t, p)
		blind, informed := p.Range()
		for beta := 1e-3; beta < 1e4; beta *= 1.05 {
			rule := must(p.Gibbs(beta))
			next := slices.IndexFunc(points, func(q solver.Point) bool { return q.Beta > beta })
			from, to := points[next-1], points[next]
			width, height := p.MaxInfo(), max(informed-blind, informed-to.Mean)
			run, rise := (to.Info-from.Info)/width, (to.Mean-from.Mean)/height
			x, y := (rule.Info-from.Info)/width, (rule.Mean-from.Mean)/height
			distance := math.Abs(x*rise-y*run) / max(math.Hypot(run, rise), 1e-12)
			within(t, "the distance from the chord", distance, 0, 3e-4)
		}
	}
}

func TestGibbsCurveOfEqualUtilitiesIsOnePlace(t *testing.T) {
	t.Parallel()
	for _, point := range traceGibbs(t, must(shannon.New([][]float64{{2, 2}, {2, 2}}, nil))) {
		if point.Info != 0 || point.Mean != 2 || math.IsNaN(point.Beta) {
			t.Errorf("the curve has the point %v", point)
		}
	}
}
