package trace_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/script"
	"github.com/infotrail/infotrail/solver/trace"
)

func banditConfig(t *testing.T, world bandit.Config, cycles int, names ...string) trace.Config {
	t.Helper()
	c := trace.Config{World: world, Seed: 7, Cycles: cycles}
	for _, name := range names {
		a, err := agent.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		c.Agents = append(c.Agents, a)
	}
	return c
}

func finishedAverage(t *testing.T, c trace.Config, runs int) *trace.Average {
	t.Helper()
	a, err := trace.NewAverage(c, runs)
	if err != nil {
		t.Fatal(err)
	}
	for a.Progress() < 1 {
		a.Work()
	}
	return a
}

// sharesOfTraces returns the first agent's shares by arm at a cycle, from a trace of each run.
func sharesOfTraces(t *testing.T, c trace.Config, runs, cycle int) (each [][]float64) {
	t.Helper()
	for c.Run = 0; c.Run < runs; c.Run++ {
		one, err := trace.New(c)
		if err != nil {
			t.Fatal(err)
		}
		for one.Progress() < 1 {
			one.Work()
		}
		places := one.At(0, cycle).Environment().(*bandit.Machines).Places()
		shares := make([]float64, len(places))
		for _, place := range places {
			shares[place.Arm] = float64(place.Pulls) / float64(cycle)
		}
		each = append(each, shares)
	}
	return each
}

func TestAnAverageIsThatOfItsRunsTraces(t *testing.T) {
	t.Parallel()
	const runs = 5
	means := []float64{0.6, 0.8, 0.2}
	c := banditConfig(t, bandit.Coins(means...), 10_537, "egreedy", "max")
	a := finishedAverage(t, c, runs)
	if !slices.Equal(a.Arms, []int{2, 0, 1}) {
		t.Fatalf("from the worst to the best, the arms are %v", a.Arms)
	}
	measure := make([]float64, len(means))
	for asked, cycle := range map[int]int{1: 1, 777: 777, 10_019: 10_010, 10_537: 10_537} {
		want := make([]float64, len(means))
		for _, shares := range sharesOfTraces(t, c, runs, cycle) {
			floats.AddScaled(want, 1.0/runs, shares)
		}
		var info float64
		for _, share := range want {
			if share > 0 {
				info += share * math.Log(3*share)
			}
		}
		s := a.At(0, asked, measure)
		got := []float64{measure[1], measure[2], measure[0], s.Mean, s.Info, float64(s.Cycle)}
		want = append(want, floats.Dot(want, means), info, float64(cycle))
		if !floats.EqualApprox(got, want, 1e-12) {
			t.Errorf("at cycle %d the shares, U, I and cycle are %v, want %v", asked, got, want)
		}
	}
	last := len(a.Keyframes()) - 1
	for run, shares := range sharesOfTraces(t, c, runs, c.Cycles) {
		if dot := a.Points(0, last)[run]; dot.Measure[2] != float32(shares[1]) {
			t.Errorf("the dot of run %d is %v, but its shares are %v", run, dot, shares)
		}
	}
}

func TestAnAverageShowsItsFirstCyclesLongBeforeItsLast(t *testing.T) {
	t.Parallel()
	c := banditConfig(t, bandit.Coins(0.2, 0.6, 0.8), 10_000, "max", "egreedy")
	whole := finishedAverage(t, c, 600)
	a, _ := trace.NewAverage(c, 600)
	for a.Done() < 100 {
		a.Work()
	}
	if a.Progress() > 0.05 {
		t.Errorf("cycle %d of 10,000 took %.2f of the work", a.Done(), a.Progress())
	}
	early, late := make([]float64, 3), make([]float64, 3)
	if a.At(1, a.Done(), early) != whole.At(1, a.Done(), late) {
		t.Errorf("its measure is %v, but in the end %v", early, late)
	}
}

func TestAnAverageOfLargeLearnersCountsEveryPull(t *testing.T) {
	t.Parallel()
	const runs, cycles = 30 * bandit.MaxArms, 3
	world := bandit.Config{Levels: floats.Span(make([]float64, bandit.MaxLevels), 0, 64)}
	for arm := range bandit.MaxArms {
		world.Arms = append(world.Arms, make([]float64, bandit.MaxLevels))
		world.Arms[arm][arm] = 1
	}
	c := banditConfig(t, world, cycles, "you:forget=0.1")
	c.Moves = []int{0, 5, 5}
	measure := make([]float64, bandit.MaxArms)
	// In whole blocks of runs a fixed place meets every arm equally often.
	s := finishedAverage(t, c, runs).At(0, cycles, measure)
	flat := slices.Repeat([]float64{1.0 / bandit.MaxArms}, bandit.MaxArms)
	if !slices.Equal(measure, flat) || s.Info != 0 {
		t.Errorf("fixed pulls give the measure %v and the knowledge %v", measure, s.Info)
	}
}

func TestAnAverageWithAScriptAddsWholeRunsInBatches(t *testing.T) {
	t.Parallel()
	const runs, cycles = 40, 900
	const source = `
def start(world): return {"last": 0}
def act(memory, state): return memory["last"]
def learn(memory, state, action, reward, next_state):
    if reward == 0: memory["last"] = random.randrange(3)
`
	c := banditConfig(t, bandit.Coins(0.2, 0.6, 0.8), cycles, "egreedy")
	scripted := agent.Script(agent.Code{Name: "mine", Source: source}, &script.Interpreter{})
	c.Agents = slices.Insert(c.Agents, 0, scripted)
	each := sharesOfTraces(t, c, runs, cycles)
	a, _ := trace.NewAverage(c, runs)
	var shown []int
	for a.Progress() < 1 {
		a.Work()
		if a.Done() < cycles || slices.Contains(shown, a.Averaged()) {
			continue
		}
		shown = append(shown, a.Averaged())
		want := make([]float64, 3)
		for _, shares := range each[:a.Averaged()] {
			floats.AddScaled(want, 1/float64(a.Averaged()), shares)
		}
		got, last := make([]float64, 3), len(a.Keyframes())-1
		if sample := a.At(0, cycles, got); !floats.EqualApprox(got, want, 1e-12) ||
			sample != a.Trail(0)[last] {
			t.Errorf("after %d runs the shares are %v, want %v", a.Averaged(), got, want)
		}
		dots := a.Points(0, last)
		if len(dots) != a.Averaged() || dots[len(dots)-1].Measure[2] != float32(each[len(dots)-1][2]) {
			t.Errorf("after %d runs the dots are %v", a.Averaged(), dots)
		}
	}
	if len(shown) < 10 || shown[0] != 2 || shown[len(shown)-1] != runs {
		t.Errorf("it showed the averages of %v runs", shown)
	}
}
