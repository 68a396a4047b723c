package shannon_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/shannon"
)

// everyRule calls visit with the I and U of each deterministic rule, from their definitions.
func everyRule(p *shannon.Problem, visit func(info, mean float64)) {
	mass := make([]float64, p.Actions())
	var choose func(state int, mean float64)
	choose = func(state int, mean float64) {
		if state == p.States() {
			var info float64
			for _, m := range mass {
				if m > 0 {
					info -= m * math.Log(m)
				}
			}
			visit(info, mean)
			return
		}
		for a, before := range mass {
			mass[a] += p.Prior()[state]
			choose(state+1, mean+p.Prior()[state]*p.Utility()[state][a])
			mass[a] = before
		}
	}
	choose(0, 0)
}

// bestWithin returns the mean of the last rule of a frontier that has at most some information.
func bestWithin(frontier []shannon.Choice, info float64) float64 {
	beyond := sort.Search(len(frontier), func(i int) bool { return frontier[i].Info > info+1e-10 })
	return frontier[beyond-1].Mean
}

// checkFrontier checks that a frontier's rules are what they claim, and that no rule beats them.
func checkFrontier(t *testing.T, p *shannon.Problem) (frontier []shannon.Choice, tried int) {
	t.Helper()
	frontier, ok := p.Frontier()
	if !ok {
		t.Fatalf("%d × %d has no frontier", p.States(), p.Actions())
	}
	for i, rule := range frontier {
		weights := make([][]float64, p.States())
		for s, a := range rule.Action {
			weights[s] = make([]float64, p.Actions())
			weights[s][a] = 1
		}
		measured := must(p.Evaluate(weights))
		within(t, "a rule's I", rule.Info, measured.Info, 1e-12)
		within(t, "a rule's U", rule.Mean, measured.Mean, 1e-12)
		if i > 0 && (rule.Info <= frontier[i-1].Info || rule.Mean <= frontier[i-1].Mean) {
			t.Errorf("%v does not rise from %v", rule, frontier[i-1])
		}
	}
	everyRule(p, func(info, mean float64) {
		tried++
		if best := bestWithin(frontier, info); mean > best+1e-12 {
			t.Fatalf("a rule earns %v with %v nats, and the frontier only %v", mean, info, best)
		}
	})
	return frontier, tried
}

func TestFrontierOfEstimationAgainstEveryRule(t *testing.T) {
	t.Parallel()
	utility := make([][]float64, 7)
	for s := range utility {
		for a := range 7 {
			utility[s] = append(utility[s], -float64((s-a)*(s-a)))
		}
	}
	frontier, tried := checkFrontier(t, must(shannon.New(utility, []float64{1, 6, 15, 20, 15, 6, 1})))
	if tried != 823_543 {
		t.Errorf("%d rules were tried, not 7⁷", tried)
	}
	within(t, "the best rule of 0.7 nats", bestWithin(frontier, 0.7), -0.5, 1e-12)
}

func TestFrontierOfSeededTablesAgainstEveryRule(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 7))
	sizes := [][2]int{{1, 1}, {1, 4}, {5, 1}, {16, 2}, {10, 3}, {3, 30}}
	for range 100 {
		sizes = append(sizes, [2]int{2 + random.IntN(5), 2 + random.IntN(4)})
	}
	for _, size := range sizes {
		utility, prior := make([][]float64, size[0]), make([]float64, size[0])
		for s := range utility {
			prior[s] = float64(random.IntN(5)) // small whole numbers make ties, and states without mass
			for range size[1] {
				utility[s] = append(utility[s], float64(random.IntN(7)-3))
			}
		}
		prior[0]++
		checkFrontier(t, must(shannon.New(utility, prior)))
	}
}

// everyGrouping calls visit with the I and U of each split of the states into
// groups that take their best actions. It is Frontier's search with nothing left out.
func everyGrouping(p *shannon.Problem, visit func(info, mean float64)) {
	group := make([]int, p.States())
	earned := make([]float64, p.Actions())
	measure := func(groups int) (info, mean float64) {
		for g := range groups {
			var mass float64
			clear(earned)
			for state, chance := range p.Prior() {
				if group[state] == g {
					mass += chance
					floats.AddScaled(earned, chance, p.Utility()[state])
				}
			}
			info -= mass * math.Log(mass)
			mean += floats.Max(earned)
		}
		return info, mean
	}
	var place func(state, used int)
	place = func(state, used int) {
		if state == p.States() {
			visit(measure(used))
			return
		}
		for g := range min(used+1, p.Actions()) {
			group[state] = g
			place(state+1, max(used, g+1))
		}
	}
	place(0, 0)
}

func TestPruningLosesNoStepOfThePlainSearch(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(10, 1))
	problems := []*shannon.Problem{estimation(10)}
	for range 40 {
		utility := make([][]float64, 6+random.IntN(4))
		prior := make([]float64, len(utility))
		actions := 2 + random.IntN(9)
		for s := range utility {
			prior[s] = math.Pow(10, -2*random.Float64())
			for range actions {
				utility[s] = append(utility[s], random.NormFloat64())
			}
		}
		problems = append(problems, must(shannon.New(utility, prior)))
	}
	for _, p := range problems {
		var all []shannon.Choice
		everyGrouping(p, func(info, mean float64) {
			all = append(all, shannon.Choice{Info: info, Mean: mean})
		})
		plain := shannon.Undominated(all)
		pruned, _ := p.Frontier()
		for _, step := range slices.Concat(plain, pruned) {
			got, want := bestWithin(pruned, step.Info), bestWithin(plain, step.Info)
			within(t, "the best U at a step", got, want, 1e-12)
		}
	}
}

// zeros returns a problem of a given size.
func zeros(states, actions int) *shannon.Problem {
	utility := make([][]float64, states)
	for s := range utility {
		utility[s] = make([]float64, actions)
	}
	return must(shannon.New(utility, nil))
}

func TestFrontierKeepsToItsLimits(t *testing.T) {
	t.Parallel()
	for actions, states := range map[int]int{2: 16, 3: 12, 4: 11, 5: 10, shannon.MaxSize: 10} {
		if _, ok := zeros(states, actions).Frontier(); !ok {
			t.Errorf("%d × %d is refused", states, actions)
		}
		if rules, ok := zeros(states+1, actions).Frontier(); ok || rules != nil {
			t.Errorf("%d × %d is not refused", states+1, actions)
		}
	}
}

func BenchmarkFrontier(b *testing.B) {
	for name, p := range map[string]*shannon.Problem{
		"7": estimation(7), "10": estimation(10), "16 by 2": zeros(16, 2),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p.Frontier()
			}
		})
	}
}
