package shannon_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// must unwraps the result of a call that has valid input.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func within(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.15g, want %.15g ± %g", what, got, want, tolerance)
	}
}

func table(states, actions int, utility func(s, a int) float64) [][]float64 {
	rows := make([][]float64, states)
	for s := range rows {
		for a := range actions {
			rows[s] = append(rows[s], utility(s, a))
		}
	}
	return rows
}

// certify checks a result from its rule alone: that it has the I, U and
// marginal reported, and that the dual bound leaves no room for a better one.
func certify(t *testing.T, p *shannon.Problem, r shannon.Result) {
	t.Helper()
	if !r.Converged || r.Gap > shannon.Tolerance {
		t.Errorf("at β = %g, I = %g: converged %v with gap %g after %d iterations, %d tries",
			r.Beta, r.Info, r.Converged, r.Gap, r.Iterations, r.Evals)
	}
	rule := must(p.Evaluate(r.Rule()))
	blind, informed := p.Range()
	within(t, "the rule's I", rule.Info, r.Info, 1e-11)
	within(t, "the rule's U", rule.Mean, r.Mean, 1e-11*(math.Abs(blind)+math.Abs(informed))+1e-14)
	for a, mass := range rule.Marginal {
		within(t, "the rule's marginal", mass, r.Marginal[a], 1e-8)
	}
	pull := make([]float64, p.Actions())
	for s, row := range p.Utility() {
		if p.Prior()[s] == 0 {
			continue
		}
		top, z := math.Inf(-1), 0.0
		for _, x := range row {
			top = max(top, x)
		}
		weight := func(a int) float64 { return math.Exp(min(r.Beta, 1e300) * (row[a] - top)) }
		for a, mass := range r.Marginal {
			z += mass * weight(a)
		}
		for a := range pull {
			pull[a] += p.Prior()[s] * weight(a) / z
		}
	}
	for a, g := range pull {
		if !(math.Log(g) <= r.Gap+1e-12) {
			t.Errorf("at β = %g action %d has gap %g, and the result claims %g",
				r.Beta, a, math.Log(g), r.Gap)
		}
	}
}

func TestReference(t *testing.T) {
	t.Parallel()
	var reference struct {
		Shannon []struct {
			Name    string
			Utility [][]float64
			Prior   []float64
			Given   struct{ Beta float64 }
			Want    struct{ Mean, Info float64 }
		}
	}
	err := json.Unmarshal(must(os.ReadFile("../testdata/solver.json")), &reference)
	if err != nil || len(reference.Shannon) == 0 {
		t.Fatal("no reference cases:", err)
	}
	for _, c := range reference.Shannon {
		t.Run(c.Name, func(t *testing.T) {
			p := must(shannon.New(c.Utility, c.Prior))
			for _, r := range []shannon.Result{
				must(p.AtBeta(c.Given.Beta)), must(p.AtInfo(c.Want.Info)), must(p.AtMean(c.Want.Mean)),
			} {
				certify(t, p, r)
				within(t, "mean", r.Mean, c.Want.Mean, 1e-6*math.Abs(c.Want.Mean)+1e-7)
				within(t, "info", r.Info, c.Want.Info, 1e-6*c.Want.Info+1e-7)
			}
		})
	}
}

// awkward returns a random problem with some of: ties, duplicate and dominated
// actions, a low rank, smooth columns, extreme scales, and rare or absent states.
func awkward(seed uint64, size int) *shannon.Problem {
	random := rand.New(rand.NewPCG(seed, 1))
	states, actions := 1+random.IntN(size), 1+random.IntN(size)
	kind, scale := random.IntN(6), math.Pow(10, float64(random.IntN(5)*3-6))
	utility := table(states, actions, func(s, a int) float64 {
		u, v := float64(s)/float64(states), float64(a)/float64(actions)
		return scale * [...]float64{
			random.Float64(), float64(random.IntN(3)), -(u - v) * (u - v), -math.Abs(u - v),
			(u - 0.5) * math.Sin(9*v), random.NormFloat64() * math.Exp(2*random.NormFloat64()),
		}[kind]
	})
	if from, to := random.IntN(actions), random.IntN(actions); random.IntN(2) == 0 {
		penalty := scale * [...]float64{0, 1e-9, 1}[random.IntN(3)]
		for _, row := range utility {
			row[to] = row[from] - penalty
		}
	}
	var prior []float64
	if spread := random.IntN(4); spread > 0 {
		for range states {
			prior = append(prior,
				math.Pow(random.Float64(), float64(spread*spread*spread))*float64(min(random.IntN(8), 1)))
		}
		prior[random.IntN(states)] = 1
	}
	return must(shannon.New(utility, prior))
}

func TestAwkwardTables(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := awkward(seed, []int{3, 6, 24}[seed%3])
			blind, informed := p.Range()
			height, end := informed-blind, must(p.AtBeta(math.Inf(1)))
			certify(t, p, end)
			if end.Status != solver.Saturated || end.Mean != informed {
				t.Errorf("the end is %+v", end.Point)
			}
			warm := p.NewSolver()
			for _, beta := range []float64{1.1, 1e-200, 1e9, 0.031, 7.3, 1e-9, 290, 0, 1e300} {
				beta /= max(height, 1e-6)
				r := must(p.AtBeta(beta))
				certify(t, p, r)
				again := must(warm.Solve(shannon.Beta, beta))
				certify(t, p, again)
				within(t, "I after other solves", again.Info, r.Info, 1e-6)
			}
			for _, share := range []float64{0.4, 1e-6, 0.97, 0.05} {
				r := must(warm.Solve(shannon.Info, share*end.Info))
				certify(t, p, r)
				within(t, "I", r.Info, share*end.Info, 1e-10)
				back := must(p.AtMean(r.Mean))
				certify(t, p, back)
				within(t, "U", back.Mean, r.Mean, 1e-9*height+1e-15*math.Abs(informed))
				if r.Beta*math.Abs(informed) < 1e6 { // else U's last bit hides I
					within(t, "I at that U", back.Info, r.Info, 1e-8)
				}
			}
		})
	}
}

func TestCurve(t *testing.T) {
	t.Parallel()
	for seed := range uint64(90) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := awkward(seed, []int{3, 6, 16}[seed%3])
			curve := p.Curve()
			points := curve.Points()
			blind, informed := p.Range()
			if first, last := points[0], points[len(points)-1]; first.Info != 0 || first.Mean != blind ||
				last.Mean != informed || last.Status != solver.Saturated || curve.Progress() != 1 {
				t.Fatalf("the curve runs from %+v to %+v", first.Point, last.Point)
			}
			s, slack := p.NewSolver(), 1e-9*(informed-blind)+1e-14*math.Abs(informed)
			for i, hi := range points[1:] {
				lo := points[i]
				certify(t, p, hi)
				if hi.Beta <= lo.Beta || hi.Info < lo.Info-1e-9 || hi.Mean < lo.Mean-slack {
					t.Errorf("%+v follows %+v", hi.Point, lo.Point)
				}
				if hi.Info-lo.Info < 1e-9 {
					continue
				}
				sag := 2e-4
				if curve.Straight(i) {
					sag = 1e-7
				}
				middle := must(s.Solve(shannon.Info, (lo.Info+hi.Info)/2, points...))
				within(t, "the chord's middle", (lo.Mean+hi.Mean)/2, middle.Mean, sag*(informed-blind)+slack)
			}
		})
	}
}
