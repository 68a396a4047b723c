package experiment

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/trace"
	"github.com/infotrail/infotrail/solver/world"
	"gonum.org/v1/gonum/stat"
)

func agents(list string) (configs []agent.Config) {
	for text := range strings.SplitSeq(list, ",") {
		c, err := agent.Parse(text)
		if err != nil {
			panic(err)
		}
		configs = append(configs, c)
	}
	return configs
}

// pattern returns the paper's first pattern at each p.
func pattern(ps ...float64) (worlds []sim.World) {
	for _, p := range ps {
		worlds = append(worlds, worldtest.Paper(p))
	}
	return worlds
}

func begin(t testing.TB, c Config) *Job {
	t.Helper()
	j, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func finish(t testing.TB, c Config) *Job {
	t.Helper()
	j := begin(t, c)
	if err := j.Run(t.Context(), runtime.NumCPU(), nil); err != nil {
		t.Fatal(err)
	}
	return j
}

func TestSlicesAndWorkersAgree(t *testing.T) {
	t.Parallel()
	for _, c := range []Config{
		{Worlds: pattern(0.1, 0.5, 1), Agents: agents("max,noisy,ucb"), Runs: 70, Cycles: 333},
		{Worlds: []sim.World{bandit.Coins(0.3, 0.6)}, Agents: agents("max,ucb"), Runs: 300, Cycles: 333},
		{Worlds: pattern(0.1), Agents: agents("max,randml"), Runs: 2, Cycles: 200_000},
		{Worlds: pattern(0.1), Agents: agents("max"), Runs: 3},
	} {
		sliced := begin(t, c)
		for last := 0.0; !sliced.Work(); last = sliced.Progress() {
			lag := sliced.Result(0, 0).Runs - sliced.Result(len(c.Worlds)-1, len(c.Agents)-1).Runs
			if p := sliced.Progress(); p < last || p > last+0.2 || lag > 1 {
				t.Fatalf("progress goes from %v to %v, with worlds %d runs apart", last, p, lag)
			}
		}
		for _, workers := range []int{1, 2, 7} {
			j, last := begin(t, c), 0.0
			for range workers - 1 {
				j.Work()
			}
			err := j.Run(t.Context(), workers, func(done float64) {
				if done < last {
					t.Errorf("progress falls from %v to %v", last, done)
				}
				last = done
			})
			if err != nil || last != 1 || !reflect.DeepEqual(j.trials.results, sliced.trials.results) {
				t.Errorf("%d workers: error %v, progress %v, or other results than in slices", workers, err,
					last)
			}
		}
	}
}

func TestCancelWithinALongRun(t *testing.T) {
	t.Parallel()
	j := begin(t, Config{Worlds: pattern(0.1), Agents: agents("gibbs"), Runs: 1000, Cycles: 1e7})
	ctx, cancel := context.WithCancel(t.Context())
	if err := j.Run(ctx, 2, func(float64) { cancel() }); !errors.Is(err, context.Canceled) ||
		j.Progress() != 0 {
		t.Errorf("error %v at progress %v", err, j.Progress())
	}
}

func TestRunsAreThoseOfTraces(t *testing.T) {
	t.Parallel()
	c := Config{Worlds: pattern(0.1, 0.4), Agents: agents("noisy,thompson"), Memory: 1, Forget: 0.01,
		Seed: 9, Runs: 5, Cycles: 500}
	j := finish(t, c)
	const mark = 7
	var early, final []float64
	for run := range c.Runs {
		tr, err := trace.New(trace.Config{
			World: c.Worlds[1], Agents: c.Agents[1:], Memory: 1, Forget: 0.01, Seed: 9, Run: run,
			Cycles: c.Cycles,
		})
		if err != nil {
			t.Fatal(err)
		}
		for done := false; !done; {
			done = tr.Work()
		}
		early = append(early, tr.At(0, j.Marks()[mark]).Reward)
		final = append(final, tr.At(0, c.Cycles).Reward)
	}
	r := j.Result(1, 1)
	check := func(name string, got Stat, values []float64, scale float64) {
		mean, sd := stat.MeanStdDev(values, nil)
		if math.Abs(got.Mean-mean*scale)+math.Abs(got.SD-sd*scale) > 1e-9 {
			t.Errorf("%s is %v ± %v, want %v ± %v", name, got.Mean, got.SD, mean*scale, sd*scale)
		}
	}
	check("the curve", r.Curve[mark], early, 1)
	check("reward", r.Reward, final, 1)
	check("percent", r.Percent, final, 100/(500*1.2))
}

func TestPercentWithPenalties(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		prizes [3]float64
		want   float64
	}{{[3]float64{3, -1, 0}, 10.0 / 3}, {[3]float64{0.1, 0.2, -0.3}, 10 / 0.3},
		{[3]float64{-1, -3, 0}, 2.5}, {[3]float64{}, 0}} {
		var w world.Config
		for _, prize := range c.prizes {
			w.Cells = append(w.Cells, world.Cell{Rate: 1, Prize: prize})
		}
		if got := percentScale(worldtest.Start(t, w), 10); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("prizes %v: a reward of 1 is %v%%, want %v%%", c.prizes, got, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for want, c := range map[string]Config{
		"0 worlds":           {Agents: agents("max"), Runs: 1},
		"at least one agent": {Worlds: pattern(0.1), Runs: 1},
		"by hand":            {Worlds: pattern(0.1), Agents: agents("you"), Runs: 1},
		"rate 2":             {Worlds: pattern(0.1, 2), Agents: agents("max"), Runs: 1},
		"runs is 10001":      {Worlds: pattern(0.1), Agents: agents("max"), Runs: 10001},
		"runs × cycles":      {Worlds: pattern(0.1), Agents: agents("max"), Runs: 1001, Cycles: 1e7},
		"2 values of p":      {Worlds: pattern(0.1, 0.2), Agents: agents("max"), Runs: 1000, Cycles: 1e7},
	} {
		if _, err := New(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

// BenchmarkPaper times Figure 2.3 for one pattern, in slices as a page does it.
func BenchmarkPaper(b *testing.B) {
	c := Config{Worlds: pattern(0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1),
		Agents: agents("max,noisy,randml"), Runs: 30, Cycles: 1000}
	slices := 0
	for b.Loop() {
		for j := begin(b, c); !j.Work(); {
			slices++
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(slices), "ms/slice")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*7*3*30*1000), "ns/cycle")
}
