package agent

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// awkwardWorlds are those in which the rules with a budget of information are tested.
var awkwardWorlds = map[string]sim.World{
	"three coins": bandit.Coins(0.2, 0.6, 0.8),
	"tied coins":  bandit.Coins(0.5, 0.5, 0.5, 0.5),
	"sure coins":  bandit.Coins(0, 1, 1, 0.999),
	"rare prizes": bandit.Coins(0.1, 0.05, 0.02, 0.01, 0.01),
	"one arm":     bandit.Coins(0.3),
	"one level":   bandit.Config{Levels: []float64{-2}, Arms: [][]float64{{1}, {1}}},
	"thirds": bandit.Config{
		Levels: []float64{-2. / 3, -1. / 3, 1. / 3},
		Arms:   [][]float64{{0, 0, 1}, {1, 0, 0}, {1, 2, 9}, {0, 0, 1}},
	},
	"uneven levels": bandit.Config{
		Levels: []float64{-1000, 0, 0.001},
		Arms:   [][]float64{{0, 1, 1}, {0, 1, 3}, {1, 0, 99}},
	},
	"many levels": worldtest.Bandit(12),
	"prizes":      prizes,
	"penalties":   cells(0.9, 2, 0.7, -1, 0.6, 1, 0.7, -1),
}

// eachAwkwardRun gives check a new run of an agent in each of those worlds, with and
// without starting counts and forgetting.
func eachAwkwardRun(t *testing.T, agent string, check func(t *testing.T, r *sim.Run)) {
	for name, w := range awkwardWorlds {
		for _, o := range []Options{
			{}, {Memory: 1e-9}, {Memory: 1. / 6}, {Memory: 100}, {Forget: 0.05}, {Forget: 1},
			{Memory: 0.01, Forget: 0.5},
		} {
			t.Run(fmt.Sprint(agent, " in ", name, " with ", o), func(t *testing.T) {
				t.Parallel()
				check(t, start(t, agent, w, o))
			})
		}
	}
}

// checkNextChoice plays a cycle, whose action must have about the highest of some values.
func checkNextChoice(t *testing.T, r *sim.Run, values []float64, tolerance float64) {
	t.Helper()
	play(t, r, 1)
	if chosen := r.Last().Action; !(values[chosen] >= slices.Max(values)-tolerance) {
		t.Fatalf("cycle %d takes action %d, with the values %v", r.Cycle(), chosen, values)
	}
}

func TestOptimistActsOnTheSolversValue(t *testing.T) {
	t.Parallel()
	eachAwkwardRun(t, "optimist", func(t *testing.T, r *sim.Run) {
		shape := r.Environment().Shape()
		tolerance := 1e-9 * baseOf(r).policy.span()
		values := make([]float64, shape.Actions)
		var o Outlook
		for range 300 {
			state := r.Environment().State()
			for action := range values {
				OutlookOf(r.Learner(), state, action, &o)
				values[action] = o.Value
				if o.Tries == 0 {
					continue
				}
				if want := math.Log(baseOf(r).visits(state)/o.Tries) / o.Tries; !near(o.Info, want, 1e-12) {
					t.Fatalf("%+v should have the information %v", o, want)
				}
				if want := valueOfInfo(t, shape.Levels, o); !(math.Abs(o.Value-want) <= tolerance) {
					t.Fatalf("%+v should have the value %v", o, want)
				}
			}
			checkNextChoice(t, r, values, tolerance)
		}
	})
}

// near reports whether two numbers agree within a tolerance, which is relative above 1.
func near(got, want, tolerance float64) bool {
	return math.Abs(got-want) <= tolerance*max(1, math.Abs(want))
}

func valueOfInfo(t *testing.T, levels []float64, o Outlook) float64 {
	t.Helper()
	family, err := solver.NewFinite(levels, o.Prior)
	if err != nil {
		t.Fatal(err)
	}
	point, err := family.AtInfo(o.Info, solver.Upper)
	if err != nil {
		t.Fatal(err)
	}
	return point.Mean
}

func TestOutlook(t *testing.T) {
	t.Parallel()
	// The levels are −1, 0 and 2, and each action has two of them as its sources.
	r := start(t, "optimist", cells(0.5, 2, 0.5, -1, 0.5, 2), Options{})
	teach(r, counts{{1, 3}, {5, 2}, {0, 0}})
	for action, want := range []Outlook{
		{Prior: []float64{2. / 18, 5. / 18, 11. / 18}, Tries: 4, Info: math.Log(11./4) / 4},
		{Prior: []float64{8. / 27, 17. / 27, 2. / 27}, Tries: 7, Info: math.Log(11./7) / 7},
		{Prior: []float64{1. / 3, 1. / 3, 1. / 3}, Info: infinity, Value: infinity},
	} {
		if want.Tries > 0 {
			want.Value = valueOfInfo(t, []float64{-1, 0, 2}, want)
		}
		var got Outlook
		if !OutlookOf(r.Learner(), 1, action, &got) ||
			fmt.Sprintf("%.9g", got) != fmt.Sprintf("%.9g", want) {
			t.Errorf("action %d has the outlook %+v, want %+v", action, got, want)
		}
	}
	if OutlookOf(start(t, "klucb", prizes, Options{}).Learner(), 0, 0, new(Outlook)) {
		t.Error("only the Optimist has an outlook")
	}
}

//nolint:paralleltest // AllocsPerRun counts the allocations of every goroutine.
func TestOutlookChangesAndAllocatesNothing(t *testing.T) {
	watched, alone := start(t, "optimist", prizes, Options{}), start(t, "optimist", prizes, Options{})
	var o Outlook
	var batch sim.Batch
	if n := testing.AllocsPerRun(500, func() {
		OutlookOf(watched.Learner(), watched.Environment().State(), watched.Cycle()%3, &o)
		watched.PlayBatch(&batch, 1)
	}); n != 0 {
		t.Errorf("an outlook allocates %v times", n)
	}
	play(t, alone, watched.Cycle())
	if !slices.Equal(baseOf(watched).records, baseOf(alone).records) {
		t.Error("an Optimist that is watched goes another way")
	}
}

func plainKL(p, q float64) float64 { return solver.KL([]float64{p, 1 - p}, []float64{q, 1 - q}) }

func bisectedChance(m, budget float64) float64 {
	low, high := m, 1.0
	for range 50 {
		if middle := (low + high) / 2; plainKL(m, middle) <= budget {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

func TestHighestChanceAgainstBisection(t *testing.T) {
	t.Parallel()
	for _, m := range []float64{0, 1e-9, 1e-4, 0.1, 0.5, 0.75, 0.99, 1 - 1e-6, 1} {
		for budget := 1e-7; budget < 1e4; budget *= 1.3 {
			if got, want := highestChance(m, budget), bisectedChance(m, budget); !near(got, want, 1e-11) {
				t.Errorf("from %v, a budget of %v reaches %v, want %v", m, budget, got, want)
			}
		}
	}
}

// plainRecords returns each action's count, and its mean on a scale from 0 to 1, in the
// present state. It rounds the means, so that a sum of thirds can reach the top.
func plainRecords(r *sim.Run) (counts, means []float64) {
	levels := r.Environment().Shape().Levels
	for action := range r.Environment().Shape().Actions {
		mean, count := baseOf(r).Belief(r.Environment().State(), action)
		var scaled float64
		if len(levels) > 1 && count > 0 {
			scaled = (mean - levels[0]) / (slices.Max(levels) - levels[0])
		}
		if rounded := math.Round(scaled); math.Abs(scaled-rounded) < 1e-10 {
			scaled = rounded
		}
		counts = append(counts, count)
		means = append(means, scaled)
	}
	return counts, means
}

func TestKLUCBFollowsItsFormula(t *testing.T) {
	t.Parallel()
	eachAwkwardRun(t, "klucb", func(t *testing.T, r *sim.Run) {
		for range 150 {
			counts, means := plainRecords(r)
			logVisits := math.Log(max(baseOf(r).visits(r.Environment().State()), 1))
			values := slices.Repeat([]float64{infinity}, len(counts))
			for action, n := range counts {
				if n > 0 {
					values[action] = bisectedChance(means[action], logVisits/n)
				}
			}
			checkNextChoice(t, r, values, 1e-9)
		}
	})
}

func TestIMEDFollowsItsFormula(t *testing.T) {
	t.Parallel()
	eachAwkwardRun(t, "imed", func(t *testing.T, r *sim.Run) {
		for range 1000 {
			counts, means := plainRecords(r)
			values := slices.Repeat([]float64{infinity}, len(counts))
			for action, n := range counts {
				if n > 0 {
					values[action] = -n*plainKL(means[action], slices.Max(means)) - math.Log(n)
				}
			}
			checkNextChoice(t, r, values, 1e-9)
		}
	})
}

func TestTiesOnPaperAreTies(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		agent  string
		counts counts
		want   []float64
	}{
		{"optimist", counts{{0, 9}, {0, 0}, {0, 0}}, []float64{0, 0.5, 0.5}},
		{"klucb", counts{{0, 9}, {0, 0}, {0, 0}}, []float64{0, 0.5, 0.5}},
		{"imed", counts{{0, 9}, {0, 0}, {0, 0}}, []float64{0, 0.5, 0.5}},
		// A budget of ln 103, or ½ ln 51.5, reaches the top level from any prior here.
		{"optimist", counts{{1, 0}, {0, 2}, {50, 50}}, []float64{0.5, 0.5, 0}},
		{"klucb", counts{{0, 1}, {0, 70}, {1, 70}}, []float64{0.5, 0.5, 0}},
		// n·kl(0, ½) + ln n is ln 24 for n = 3, and ln 160 for n = 5.
		{"imed", counts{{3, 0}, {12, 12}, {4, 0}}, []float64{0.5, 0.5, 0}},
		{"imed", counts{{5, 0}, {80, 80}, {6, 0}}, []float64{0.5, 0.5, 0}},
	} {
		r := start(t, c.agent, cells(0.5, 1, 0.5, 1, 0.5, 1), Options{})
		teach(r, c.counts)
		checkShares(t, fmt.Sprint(c.agent, " on ", c.counts), policy(r), c.want)
	}
}

// The plain form solves for every value in every cycle.
func TestBoundsChangeNoChoice(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, r *sim.Run) {
		rule := r.Learner().(hope)
		l := r.Learner().(interface {
			bounds(rule hope, pair int, visits float64) (low, high float64)
		})
		b := baseOf(r)
		values := make([]float64, b.actions)
		for range 1500 {
			state := r.Environment().State()
			for action := range values {
				pair, visits := b.pair(state, action), b.visits(state)
				values[action] = infinity
				if b.records[pair].count > 0 {
					values[action], _ = rule.value(pair, rule.budget(pair, visits))
				}
				const margin = boundSlack / 10
				low, high := l.bounds(rule, pair, visits)
				if value := values[action]; !(low-margin <= value && value <= high+margin) {
					t.Fatalf("in cycle %d, %v is not between %v and %v", r.Cycle(), value, low, high)
				}
			}
			checkSameChoice(t, r, values)
		}
	}
	eachAwkwardRun(t, "optimist", check)
	eachAwkwardRun(t, "klucb", check)
}

func TestIMEDSkipsNoIndexThatMatters(t *testing.T) {
	t.Parallel()
	eachAwkwardRun(t, "imed", func(t *testing.T, r *sim.Run) {
		l := r.Learner().(*imed)
		values := make([]float64, l.actions)
		for range 1500 {
			state := r.Environment().State()
			row := l.row(state)
			best := l.unit.chance(&row[l.argmax(state, meanReward)[0]])
			for action := range values {
				values[action] = -l.index(&row[action], best)
			}
			checkSameChoice(t, r, values)
		}
	})
}

// checkSameChoice plays a cycle, which must choose as if it had all these values, and
// must take the same random numbers to do so.
func checkSameChoice(t *testing.T, r *sim.Run, values []float64) {
	t.Helper()
	plain := base{stream: baseOf(r).stream, ties: make([]int, len(values))}
	want := plain.breakTie(plain.nearBest(values))
	play(t, r, 1)
	if r.Last().Action != want || baseOf(r).stream != plain.stream {
		t.Fatalf("cycle %d takes action %d, want %d", r.Cycle(), r.Last().Action, want)
	}
}

// A run's storage is reused for copies of other runs, whose records may have the same counts.
func TestCopiesKeepNothingOfAnotherRun(t *testing.T) {
	t.Parallel()
	starter, err := bandit.Coins(0.4, 0.5, 0.6).Prepare()
	if err != nil {
		t.Fatal(err)
	}
	for _, agent := range []string{"optimist", "klucb", "imed"} {
		p := prepare(t, agent, starter(1, 0), Options{})
		var copied sim.Run
		for run := range 200 {
			original := sim.NewRun(p.Start(random.Stream(run)), starter(1, run))
			play(t, original, 10)
			copied.Set(original)
			play(t, original, 10)
			play(t, &copied, 10)
			if !slices.Equal(baseOf(&copied).records, baseOf(original).records) {
				t.Fatalf("a copy of %s goes another way in run %d", agent, run)
			}
		}
	}
}
