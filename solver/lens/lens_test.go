package lens

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
	"gonum.org/v1/gonum/floats"
)

var row, prizes, paper = worldtest.Row, worldtest.Prizes, worldtest.Paper(0.1)

// largest has 64 different prizes, whose sums rarely coincide.
func largest() world.Config {
	c := world.Config{Ring: true, Under: true}
	for i := range world.MaxCells {
		c.Cells = append(c.Cells, world.Cell{
			Rate: float64(1+i%9) / 20, Prize: math.Sqrt(float64(i) + 1.5),
		})
	}
	return c
}

func prepare(t testing.TB, c Config, w world.Config) *Lens {
	t.Helper()
	l, err := New(c, worldtest.Start(t, w))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestKnownPriors(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		world   world.Config
		horizon int
		names   string
		prior   []float64
	}{
		{prizes, 1, "nothing,small prize,large prize", []float64{0.32057, 0.35706, 0.32237}},
		{paper, 2, "nothing,one prize,two prizes", []float64{0.69728, 0.29449, 0.00822}},
		{paper, 3, "nothing,one prize,two prizes,three prizes",
			[]float64{0.57406, 0.38595, 0.03952, 0.00048}},
		{row(0.5, -1), 2, "two penalties,one penalty,nothing", []float64{0.25, 0.5, 0.25}},
		{row(1, -1, 1, 3), 1, "penalty,prize", []float64{0.5, 0.5}},
		{row(1, -1, 1, 1), 2, "−2,0,2", []float64{1. / 3, 1. / 3, 1. / 3}},
		{row(0, 1), 4, "nothing", []float64{1}},
		{world.Config{Cells: paper.Cells[:1]}, 1, "nothing", []float64{1}},
	} {
		o := prepare(t, Config{Horizon: c.horizon}, c.world).Outcomes
		if strings.Join(o.Names, ",") != c.names ||
			floats.Distance(o.Prior, c.prior, math.Inf(1)) > 5e-6 {
			t.Errorf("got %v %.5f, want %v %v", o.Names, o.Prior, c.names, c.prior)
		}
	}
}

func TestTinyRatesKeepTheirDigits(t *testing.T) {
	t.Parallel()
	p := prepare(t, Config{Horizon: 4}, row(1e-9, 1)).Outcomes.Prior
	if math.Abs(p[4]/1e-36-1) > 1e-12 {
		t.Errorf("four prizes running have probability %v", p[4])
	}
	tiny := row(1e-320, 1, 1e-300, 2, 1e-200, 3, 1e-99, 4)
	for _, p := range prepare(t, Config{Horizon: 4}, tiny).Outcomes.Prior {
		if !(p > 0) {
			t.Errorf("a prior mass of %v", p)
		}
	}
}

func TestEqualTotalsAreOneOutcome(t *testing.T) {
	t.Parallel()
	for _, unit := range []float64{0.1, 1. / 7} {
		o := prepare(t, Config{Horizon: 3}, row(0.5, unit, 0.5, 2*unit, 0.5, 3*unit)).Outcomes
		if len(o.Names) != 10 {
			t.Errorf("totals %v, want 0 to 9 times %v", o.Utility, unit)
		}
	}
}

// walk plays the random walk, and returns the measure of each of its batches.
func walk(t *testing.T, l *Lens, w world.Config, batches, cycles int) (measures [][]float64) {
	uniform, _ := agent.Parse("uniform")
	environment := worldtest.Start(t, w)
	policy, err := agent.NewPolicy(uniform, environment, agent.Options{})
	if err != nil {
		t.Fatal(err)
	}
	run := sim.NewRun(policy.Start(2), environment)
	var batch sim.Batch
	var before, now Tally
	l.Reset(&now)
	for range batches {
		before.Set(&now)
		for end := run.Cycle() + cycles; run.Cycle() < end; {
			l.Count(&now, run.PlayBatch(&batch, end-run.Cycle()))
		}
		m := make([]float64, len(l.Outcomes.Prior))
		l.Counts(m, &before, &now, 0)
		l.Measure(m)
		measures = append(measures, m)
	}
	var counted int
	for _, n := range now.counts[1:] {
		counted += int(n)
	}
	if want := batches*cycles - l.Horizon + 1; counted != want {
		t.Errorf("%d outcomes counted, want %d", counted, want)
	}
	return measures
}

func TestPriorAgainstSimulation(t *testing.T) {
	t.Parallel()
	worlds := []world.Config{
		row(0.3, 1), row(1, 1, 0.2, -2), row(0.05, 1, 1, 2, 0.5, 4), prizes,
		row(0.02, 1, 0.1, 2, 0, 1, 0.04, 5, 1, 1, 0.3, 0.5, 0.01, 2, 0.2, -1, 0.6, 3), largest(),
	}
	for _, w := range worlds {
		for rules := range 4 {
			w.Ring, w.Under = rules&1 == 1, rules&2 == 2
			configs := []Config{{Kind: Joint}, {Horizon: 1}, {Horizon: 2}, {Horizon: 3}, {Horizon: 4}}
			if len(w.Cells) == world.MaxCells {
				configs = configs[rules+1:][:1]
			}
			for _, c := range configs {
				const batches = 40
				l := prepare(t, c, w)
				cycles := max(5000, 400*len(w.Cells))
				measures := walk(t, l, w, batches+1, cycles)[1:]
				// Batch means allow for correlation between cycles. Outcomes are
				// pooled into tails, so that rare ones are covered too.
				var want float64
				tails := make([]float64, batches)
				for i, p := range l.Outcomes.Prior {
					want += p
					var mean, squares float64
					for b, m := range measures {
						tails[b] += m[i]
						mean += tails[b] / batches
						squares += tails[b] * tails[b] / batches
					}
					standardError := math.Sqrt(max(squares-mean*mean, 0) / (batches - 1))
					if math.Abs(mean-want) > 6*standardError+10/float64(batches*cycles) {
						t.Fatalf("%+v, %+v: up to %s the walk has %v, the prior %v", w, c, l.Outcomes.Names[i],
							mean, want)
					}
				}
			}
		}
	}
}

func TestChangedWorldsKeepAllTheirOutcomes(t *testing.T) {
	t.Parallel()
	shunned, flipped := row(1, 1, 1, 2), prizes
	shunned.Avoid, flipped.Flip = 1, 100
	for _, c := range []struct {
		lens  Config
		world world.Config
	}{
		{Config{Horizon: 2}, shunned}, {Config{Kind: Joint}, shunned}, {Config{Kind: Joint}, flipped},
	} {
		l := prepare(t, c.lens, c.world)
		walk(t, l, c.world, 1, 5000)
		if least := floats.Min(l.Outcomes.Prior); !(least > 0 && least < unforeseen) {
			t.Errorf("prior %v", l.Outcomes.Prior)
		}
	}
}

func TestFromRewards(t *testing.T) {
	t.Parallel()
	l, outcomes, err := FromRewards(Config{Horizon: 2},
		[][]float64{{0.1, 0.2, 0.1}, {0.3, 0, 0}, {7}}, []float64{1, 3})
	if got, want := fmt.Sprint(l.Outcomes.Names, l.Outcomes.Prior, outcomes, err),
		"[reward 0 reward 0.3] [0.25 0.75] [[-1 1 1] [-1 1 0] [-1]] <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	ramp := make([]float64, 301)
	for i := range ramp {
		ramp[i] = float64(i-100) / 100
	}
	l, outcomes, _ = FromRewards(Config{}, [][]float64{ramp}, nil)
	o := l.Outcomes
	if len(o.Names) != 15 || o.Names[4] != "−0.2 to 0" || math.Abs(o.Utility[5]-0.095) > 1e-12 ||
		outcomes[0][160] != 8 {
		t.Errorf("bins %q with utilities %v", o.Names, o.Utility)
	}
	l, _, _ = FromRewards(Config{}, [][]float64{ramp}, []float64{1, 1, 2})
	if got := strings.Join(l.Outcomes.Names, ","); got != "−1 to 0,0 to 1,1 to 2" {
		t.Errorf("bins %s", got)
	}

	for want, c := range map[string]struct {
		config         Config
		rewards, prior []float64
	}{
		"cycle 2 is NaN":         {rewards: []float64{1, math.NaN()}},
		"at least 3 rewards":     {Config{Horizon: 3}, []float64{1, 2}, nil},
		"2 outcomes: reward 1; ": {rewards: []float64{1, 2}, prior: []float64{1, 1, 1}},
		"gives 0 to":             {rewards: []float64{1, 2}, prior: []float64{1, 0}},
		"at most 127":            {rewards: ramp, prior: ramp},
		"the reward lens":        {Config{Kind: Joint}, ramp, nil},
		"horizon is 5":           {Config{Horizon: 5}, ramp, nil},
	} {
		if _, _, err := FromRewards(c.config, [][]float64{c.rewards}, c.prior); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func BenchmarkPrior(b *testing.B) {
	for name, c := range map[string]struct {
		horizon int
		world   world.Config
	}{"prizes": {1, prizes}, "prizes-4": {4, prizes}, "largest": {1, largest()},
		"largest-4": {4, largest()}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				prepare(b, Config{Horizon: c.horizon}, c.world)
			}
		})
	}
}
