package trace

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

var row, prizes, paper = worldtest.Row, worldtest.Prizes, worldtest.Paper(0.1)

func largest() (c world.Config) {
	for i := range world.MaxCells {
		c.Cells = append(c.Cells, world.Cell{Rate: float64(1+i%9) / 20, Prize: float64(i*37%64 - 9)})
	}
	return c
}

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

func complete(job interface{ Work() bool }) {
	for done := false; !done; {
		done = job.Work()
	}
}

func finish(t testing.TB, c Config) *Trace {
	t.Helper()
	tr, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	complete(tr)
	return tr
}

// describe writes out all that a state shows of five cells.
func describe(s *State) string {
	plain := *s
	plain.reader = nil
	all := []any{plain}
	for cell := range 5 {
		mean, count := s.Belief(cell, world.Right)
		measure, utility := s.Choice(cell)
		all = append(all, mean, count, fmt.Sprint(measure, utility), s.World(cell))
	}
	return fmt.Sprint(all...)
}

func TestSeekEqualsPlay(t *testing.T) {
	t.Parallel()
	w := prizes
	w.Avoid, w.Flip = 0.7, 601
	for _, l := range []lens.Config{
		{Strength: 30}, {Horizon: 3, Window: 300}, {Kind: lens.Joint, Window: 1},
		{Kind: lens.Choice, Cell: 3, Window: 77},
	} {
		c := Config{World: w, Agents: agents("noisy,gibbs:forget=0.05,anneal,qlearning,patrol"),
			Lens: l, Cycles: 1200}
		tr := finish(t, c)
		for a := range tr.Agents() {
			var played []string
			var alone reader
			var s State
			alone.start(tr.source, a, 0)
			for cycle := range c.Cycles + 1 {
				alone.advance(cycle)
				s.read(&alone)
				played = append(played, describe(&s))
			}
			stream := random.Stream(1)
			for i := range 400 {
				cycle := []int{int(stream.Uint64() % 1201), c.Cycles - i/2}[i%2]
				if got := describe(tr.At(a, cycle)); got != played[cycle] {
					t.Fatalf("%+v: seeking gives\n%s\nand playing\n%s", l, got, played[cycle])
				}
			}
			for _, sample := range tr.Trail(a) {
				s := tr.At(a, sample.Cycle)
				if s.Mean != sample.Mean || s.Info != sample.Info || s.Reward != sample.Reward {
					t.Fatalf("%+v: the trail has %+v, the state %+v", l, sample, s)
				}
			}
		}
	}
}

func TestMeasureIsOfTheGains(t *testing.T) {
	t.Parallel()
	for _, l := range []lens.Config{{}, {Strength: 30, Horizon: 2},
		{Strength: 2.5, Horizon: 4, Window: 90, Flat: true}} {
		tr := finish(t, Config{World: prizes, Agents: agents("randml"), Lens: l, Cycles: 600})
		o, horizon := tr.Outcomes(), max(l.Horizon, 1)
		s := tr.At(0, 0)
		if !slices.Equal(s.Measure, o.Prior) || s.Info != 0 || s.Outcome != -1 || s.Full != 0 {
			t.Errorf("%+v starts at %+v", l, s)
		}
		var gains []float64
		for cycle := 1; cycle <= 600; cycle++ {
			full := tr.At(0, cycle-1).Full
			s := tr.At(0, cycle)
			gains = append(gains, s.Gain)
			if full&^s.Before != 0 || s.Full != s.Before&^(1<<s.Cell) ||
				s.Cell != prizes.Move(s.From, s.Action) ||
				s.Gain != float64(s.Before>>s.Cell&1)*s.World(s.Cell).Prize || s.Reward != floats.Sum(gains) {
				t.Fatalf("after cells %05b comes %+v", full, s)
			}
			if cycle < horizon {
				continue
			}
			want := floats.ScaleTo(make([]float64, len(o.Prior)), l.Strength, o.Prior)
			for end := cycle; end >= horizon && (l.Window == 0 || end > cycle-l.Window); end-- {
				want[slices.Index(o.Utility, floats.Sum(gains[end-horizon:end]))]++
			}
			floats.Scale(1/floats.Sum(want), want)
			if !floats.EqualApprox(s.Measure, want, 1e-12) ||
				math.Abs(s.Mean-floats.Dot(want, o.Utility)) > 1e-12 ||
				math.Abs(s.Info-stat.KullbackLeibler(want, o.Prior)) > 1e-12 {
				t.Fatalf("%+v: got %+v, want the measure %v", l, s, want)
			}
		}
	}
}

func TestYouUnderChoiceAndJoint(t *testing.T) {
	t.Parallel()
	c := Config{
		World: row(1, 1, 1, 2, 1, 3), Agents: agents("you,max"), Cycles: 99, Lens: lens.Config{
			Kind: lens.Choice, Cell: 1,
		},
		Moves: []int{world.Stay, world.Left, world.Right, world.Stay, world.Stay},
	}
	tr := finish(t, c)
	s, trail := tr.At(0, 5), tr.CellTrail(0, 0)
	if tr.Cycles() != 5 || !slices.Equal(s.Measure, []float64{0.25, 0.75, 0}) || s.Mean != 1.75 ||
		trail[5].Measure != [4]float64{0, 0, 1} {
		t.Errorf("%d cycles, ending at %+v and %+v", tr.Cycles(), s, trail[5])
	}
	c.Lens = lens.Config{Kind: lens.Joint}
	tr = finish(t, c)
	if got := tr.Outcomes().Names[tr.At(0, 2).Outcome]; got != "cell 2, left: small prize" {
		t.Errorf("the second move counts %q", got)
	}
	c.Moves = nil
	if tr = finish(t, c); len(tr.Trail(1)) != 1 || tr.At(0, 7).Cell != 1 {
		t.Errorf("before any move the trail is %v", tr.Trail(1))
	}
}

func TestAgentsAreIndependent(t *testing.T) {
	t.Parallel()
	trail := func(list string, agent int) string {
		c := Config{World: prizes, Agents: agents(list), Seed: 5, Cycles: 300}
		return fmt.Sprint(finish(t, c).Trail(agent))
	}
	alone := trail("egreedy", 0)
	if trail("noisy,egreedy:0.2,EGreedy:0.1,max", 2) != alone || trail("egreedy,egreedy", 0) != alone {
		t.Error("other agents change a run")
	}
	if trail("egreedy,egreedy", 1) == alone {
		t.Error("twins have the same run")
	}
}

//nolint:paralleltest // AllocsPerRun counts the allocations of every goroutine.
func TestLongRunsStayBounded(t *testing.T) {
	const cycles = 2_000_000
	tr := finish(t, Config{World: largest(), Agents: agents("max"),
		Lens: lens.Config{Kind: lens.Choice, Window: 1e6}, Cycles: cycles})
	trail, l := tr.Trail(0), &tr.lanes[0]
	for i, s := range trail[1:] {
		if gap := s.Cycle - trail[i].Cycle; gap < 1 || gap > cycles/1024+1 || gap > max(1, s.Cycle/128) {
			t.Fatalf("a gap of %d before cycle %d", gap, s.Cycle)
		}
	}
	cells := tr.CellTrail(0, 63)
	bytes := len(l.checkpoints) * 2 * l.checkpoints[0].head.bytes()
	if len(trail) > 4000 || trail[len(trail)-1].Cycle != cycles ||
		cells[len(cells)-1].Cycle != cycles || bytes > 65<<20 {
		t.Errorf("%d samples, %d in a cell, and %d bytes of checkpoints", len(trail), len(cells), bytes)
	}
	cycle := 0
	seek := func() {
		cycle = (cycle + 777_777) % cycles
		tr.At(0, cycle)
	}
	if n := testing.AllocsPerRun(50, seek); n != 0 {
		t.Errorf("At allocates %v times", n)
	}
}

func TestOddWorldsGiveNumbers(t *testing.T) {
	t.Parallel()
	worlds := []world.Config{row(0, 1), row(1, 1), row(1, 1, 1, -1),
		row(1, 1e9, 0.5, -1e-9, 1e-320, 2), row(1, 1, 1, 2, 1, 4, 1, 8)}
	for _, w := range worlds {
		for rules := range 8 {
			w.Ring, w.Under, w.Avoid, w.Flip = rules&1 == 1, rules&2 == 2, float64(rules>>2), 128+rules
			for i, k := range agent.Kinds() {
				c := Config{World: w, Agents: agents(k.Name), Cycles: 200,
					Memory: []float64{0, 1e-6, 1e6}[rules%3], Forget: float64(rules%4) / 3}
				c.Lens = lens.Config{Kind: lens.Kind((i + rules) % 3), Horizon: 1 + i%4, Window: i % 2}
				for _, s := range finish(t, c).Trail(0) {
					sum := s.Mean + s.Info + s.Reward
					if math.IsNaN(sum) || math.IsInf(sum, 0) || s.PolicyBeta < 0 {
						t.Fatalf("%+v gives %+v", c, s)
					}
				}
			}
		}
	}
}

func TestCloudHoldsTheTraces(t *testing.T) {
	t.Parallel()
	c := Config{World: prizes, Agents: agents("max,gibbs"),
		Lens: lens.Config{Strength: 30, Window: 500}, Seed: 3, Cycles: 3000}
	cloud, err := NewCloud(c, 4)
	if err != nil {
		t.Fatal(err)
	}
	for last := 0.0; !cloud.Work(); last = cloud.Progress() {
		if cloud.Progress() <= last || len(cloud.Points(1, 0)) != cloud.Ready() {
			t.Fatalf("progress %v after %v", cloud.Progress(), last)
		}
	}
	for c.Run = range 4 {
		tr := finish(t, c)
		for a := range 2 {
			for k, cycle := range cloud.Keyframes() {
				dot, s := cloud.Points(a, k)[c.Run], tr.At(a, cycle)
				if dot.Mean != float32(s.Mean) || dot.Reward != float32(s.Reward) ||
					dot.Measure[2] != float32(s.Measure[2]) {
					t.Fatalf("run %d: the cloud has %+v, the trace %+v", c.Run, dot, s)
				}
			}
		}
	}
	c.Agents, c.Cycles = slices.Repeat(c.Agents, 4), 1_250_000
	cloud, err = NewCloud(c, MaxCloud)
	if err != nil {
		t.Fatal(err)
	}
	bytes := len(cloud.dots.frames) * cloud.dots.runs * 28
	if last := slices.Max(cloud.Keyframes()); bytes > cloudBytes || last != c.Cycles {
		t.Errorf("the largest cloud takes %d bytes, and ends at cycle %d", bytes, last)
	}
}

func TestRecordedRunGivesTheSamePicture(t *testing.T) {
	t.Parallel()
	l := lens.Config{Horizon: 2, Window: 200, Strength: 30}
	live := finish(t, Config{World: prizes, Agents: agents("uniform"), Lens: l, Cycles: 900})
	var rewards []float64
	for cycle := range 900 {
		rewards = append(rewards, live.At(0, cycle+1).Gain)
	}
	whole, short := rewards, rewards[:400]
	data, err := NewData([][]Series{{whole}, {short}}, live.Outcomes().Prior, l)
	if err != nil {
		t.Fatal(err)
	}
	tr := data.Trace(0)
	complete(tr)
	for cycle := 900; cycle >= 0; cycle -= 9 {
		for a, end := range []int{900, 400} {
			got, want := tr.At(a, cycle), live.At(0, min(cycle, end))
			if !floats.EqualApprox(got.Measure, want.Measure, 1e-14) || got.Reward != want.Reward ||
				got.Cell != -1 ||
				(cycle > end) != (got.Outcome != want.Outcome) {
				t.Fatalf("recorded %+v, simulated %+v", got, want)
			}
		}
	}
	data, err = NewData([][]Series{{whole, short}, {whole}}, nil, l)
	if err != nil {
		t.Fatal(err)
	}
	cloud := data.Cloud()
	complete(cloud)
	last := len(cloud.Keyframes()) - 1
	dots := cloud.Points(0, last)
	if len(cloud.Points(1, last)) != 1 || dots[1].Reward != float32(floats.Sum(short)) {
		t.Errorf("dots %v and %v", dots, cloud.Points(1, last))
	}
	second := data.Trace(1)
	complete(second)
	if second.Length(0, 1) != len(short) || second.Length(1, 1) != 0 || second.At(1, 900).Reward != 0 {
		t.Errorf("an agent with one run has a second, with the reward %v", second.At(1, 900).Reward)
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(c *Config){
		"9 agents":           func(c *Config) { c.Agents = slices.Repeat(c.Agents, 9) },
		"cycles is 10000001": func(c *Config) { c.Cycles = 1e7 + 1 },
		"run is -1":          func(c *Config) { c.Run = -1 },
		"memory is NaN":      func(c *Config) { c.Memory = math.NaN() },
		"forget is 2":        func(c *Config) { c.Forget = 2 },
		"move 1":             func(c *Config) { c.Moves = []int{3} },
		"strength is -1":     func(c *Config) { c.Lens.Strength = -1 },
		"window is -1":       func(c *Config) { c.Lens.Window = -1 },
		"cells 1 to 5":       func(c *Config) { c.Lens = lens.Config{Kind: lens.Choice, Cell: 5} },
	} {
		c := Config{World: prizes, Agents: agents("max")}
		spoil(&c)
		if _, err := New(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}
