package agent

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

var cells, prizes, paper = worldtest.Row, worldtest.Prizes, worldtest.Paper(0.1)

func prepare(t testing.TB, text string, environment sim.Environment, o Options) *Policy {
	t.Helper()
	c, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := NewPolicy(c, environment, o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func start(t testing.TB, text string, w sim.World, o Options) *sim.Run {
	t.Helper()
	environment := worldtest.Start(t, w)
	return sim.NewRun(prepare(t, text, environment, o).Start(2), environment)
}

func play(t testing.TB, r *sim.Run, cycles int) {
	if err := r.Play(cycles); err != nil {
		t.Fatal(err)
	}
}

func baseOf(r *sim.Run) *base { return r.Learner().(interface{ embedded() *base }).embedded() }

// counts are the misses and hits of each action.
type counts [3][2]float64

// teach gives the learner counts in its present cell.
func teach(r *sim.Run, c counts) {
	row := r.Environment().(*world.Row)
	cell := row.State()
	for action := range c {
		for source, times := range c[action] {
			step := sim.Step{State: cell, Action: action, Level: row.Sources(cell, action)[source]}
			for range int(times) {
				r.Learner().Learn(&step)
			}
		}
	}
}

const draws = 40000

// policy returns how often the learner, as it stands, takes each action.
func policy(r *sim.Run) []float64 {
	shares := make([]float64, r.Environment().Shape().Actions)
	for i := range draws {
		baseOf(r).stream = random.Stream(7).Child(uint64(i))
		shares[r.Learner().Act(r.Environment().State())] += 1.0 / draws
	}
	return shares
}

func softmaxOf(beta float64, means ...float64) []float64 {
	p := make([]float64, len(means))
	for z := range p {
		for _, other := range means {
			p[z] += math.Exp(beta * (other - means[z]))
		}
		p[z] = 1 / p[z]
	}
	return p
}

func TestChoiceOnFixedCounts(t *testing.T) {
	t.Parallel()
	binary := cells(0.5, 1, 0.5, 1, 0.5, 1)
	spread := counts{{3, 1}, {2, 2}, {1, 3}} // means ¼, ½ and ¾; pooled entropy ln 2
	third := []float64{1. / 3, 1. / 3, 1. / 3}
	above := math.Erfc(0.5/math.Sqrt2) / 2 // P(N(½, ¼) > ¾)
	for _, c := range []struct {
		agent  string
		world  world.Config
		counts counts
		cycle  int
		want   []float64
	}{
		{"max", binary, spread, 0, []float64{0, 0, 1}},
		{"max", binary, counts{}, 0, third},
		{"max", cells(0.5, 0.1, 0.5, 0.3, 0.5, 0.7), counts{{0, 7}, {6, 3}, {6, 1}}, 0, third},
		{"max", cells(0.5, -1, 0.5, -1, 0.5, -1), counts{{0, 0}, {1, 1}, {5, 0}}, 0,
			[]float64{0.5, 0, 0.5}},
		{"uniform", binary, spread, 0, third},
		{"noisy", cells(0.5, 0.75, 0.5, 1, 0.5, 1), counts{{0, 4}, {2, 2}, {4, 0}}, 0,
			[]float64{1 - above, above, 0}},
		{"randml", binary, counts{{1, 0}, {1, 1}, {1, 0}}, 0, []float64{1. / 6, 2. / 3, 1. / 6}},
		// A mean of 1 on the levels 0, 1, 2 is the flat law, so stay draws 0 one time in three.
		{"randml", cells(0.5, 2, 0.5, 1, 0.5, 2), counts{{1, 0}, {0, 1}, {1, 0}}, 0,
			[]float64{1. / 9, 7. / 9, 1. / 9}},
		{"gibbs", binary, counts{{1, 1}, {2, 2}, {3, 3}}, 0, third},
		{"gibbs", binary, counts{{0, 2}, {0, 2}, {2, 0}}, 0, []float64{0.5, 0.5, 0}},
		{"egreedy:0.3", binary, spread, 0, []float64{0.1, 0.1, 0.8}},
		{"egreedy:0", binary, spread, 0, []float64{0, 0, 1}},
		{"egreedy:1", binary, spread, 0, third},
		{"softmax:0.25", binary, spread, 0, softmaxOf(4, 0.25, 0.5, 0.75)},
		{"softmax:0", binary, spread, 0, []float64{0, 0, 1}},
		{"softmax:1e9", binary, spread, 0, third},
		{"anneal:2:cooling=10", binary, spread, 0, softmaxOf(0.5, 0.25, 0.5, 0.75)},
		{"anneal:2:cooling=10", binary, spread, 128, softmaxOf(6.9, 0.25, 0.5, 0.75)},
		{"entropy", binary, spread, 0, softmaxOf(2/math.Ln2, 0.25, 0.5, 0.75)},
		{"entropy", binary, counts{{0, 5}, {0, 0}, {0, 0}}, 0, []float64{1, 0, 0}},
		{"ucb", binary, counts{{0, 9}, {0, 0}, {0, 0}}, 0, []float64{0, 0.5, 0.5}},
		{"ucb", binary, counts{{10, 90}, {9, 1}, {50, 50}}, 0, []float64{1, 0, 0}}, // 1.227 against 1.134
		{"ucb", binary, counts{{10, 90}, {7, 1}, {50, 50}}, 0, []float64{0, 1, 0}}, // 1.227 against 1.280
		{"ucb:0", binary, spread, 0, []float64{0, 0, 1}},
		// Beta(3, 1) is the best of three uniforms, so it beats two more in 3 cases of 5.
		{"thompson", binary, counts{{0, 0}, {0, 2}, {0, 0}}, 0, []float64{0.2, 0.6, 0.2}},
		{"thompson:0.5", binary, counts{}, 0, third},
	} {
		a := start(t, c.agent, c.world, Options{})
		teach(a, c.counts)
		baseOf(a).cycle = c.cycle
		checkShares(t, fmt.Sprint(c.agent, " on ", c.counts), policy(a), c.want)
	}
}

// checkShares holds the shares that policy gives against their chances.
func checkShares(t *testing.T, name string, got, want []float64) {
	t.Helper()
	for z, p := range want {
		if math.Abs(got[z]-p) > 4*math.Sqrt(p*(1-p)/draws)+1e-9 {
			t.Errorf("%s chooses %.4f, want %.4f", name, got, want)
			return
		}
	}
}

func TestGibbsSpendsItsInformation(t *testing.T) {
	t.Parallel()
	s := random.Stream(3)
	c := cells(0.5, 1, 0.5, 2, 0.5, 1, 0.5, -3)
	c.Ring = true // the agent starts in the third cell, between the prizes 2 and −3
	flat := []float64{1. / 3, 1. / 3, 1. / 3}
	for trial := range 2000 {
		memory := float64(trial % 2)
		a := start(t, "gibbs", c, Options{Memory: memory})
		var taught counts
		table := slices.Repeat([]float64{memory}, 12) // by level −3, 0, 1, 2, and action
		for z, level := range []int{3, 2, 0} {
			taught[z] = [2]float64{float64(s.Uint64() % 20), float64(1 + s.Uint64()%20)}
			table[3+z] += taught[z][0]
			table[3*level+z] += taught[z][1]
		}
		teach(a, taught)
		m := baseOf(a)
		visits, r := m.visits(2), m.row(2)
		var want float64
		for i, n := range table {
			if level := table[i/3*3:]; n > 0 {
				want += n / visits * math.Log(n*visits/(r[i%3].count*(level[0]+level[1]+level[2])))
			}
		}
		a.Learner().Act(2)
		if math.IsInf(m.Beta(), 1) {
			if len(m.argmax(2, meanReward)) == 1 || want < math.Log(1.5) {
				t.Fatalf("%v: greedy with a budget of %v", taught, want)
			}
			continue
		}
		p := softmaxOf(m.Beta(), r[0].mean, r[1].mean, r[2].mean)
		if got := solver.KL(p, flat); math.Abs(got-want) > 1e-6*want {
			t.Fatalf("%v: the policy is %v nats from flat, want %v", taught, got, want)
		}
	}
}

func TestFamilyAgreesWithTheSolver(t *testing.T) {
	t.Parallel()
	many := make([]float64, 65)
	for i := range many {
		many[i] = float64(i*i - 100)
	}
	for _, levels := range [][]float64{{0, 1, 2}, {-5, 0, 0.1, 3}, {0, 0.001, 1000},
		{-1e9, 0, 1e-9, 1e9}, many} {
		f := newFamily(levels)
		exact, err := solver.NewFinite(levels, slices.Repeat([]float64{1}, len(levels)))
		if err != nil {
			t.Fatal(err)
		}
		s := random.Stream(5)
		for trial := range 500 {
			i := trial % (len(levels) - 1)
			mean := levels[i] + s.Float64()*(levels[i+1]-levels[i])
			point, err := exact.AtMean(mean)
			if err != nil {
				t.Fatal(err)
			}
			law, k, cdf := exact.Measure(nil, point.Beta), f.piece(mean), 0.0
			for j, l := range k.cdf {
				if cdf += law[j]; math.Abs(l.at(mean-k.low)-cdf) > familyTolerance {
					t.Fatalf("levels %v, mean %v: CDF %v at level %d, want %v", levels, mean, l.at(mean-k.low),
						j, cdf)
				}
			}
		}
	}
}

func TestForgetting(t *testing.T) {
	t.Parallel()
	moves := slices.Repeat([]int{world.Stay}, 40)
	moves[0], moves[1] = world.Left, world.Right
	a := start(t, "you:forget=0.25", cells(1, 3, 1, 3, 0, 1), Options{
		Moves: moves, Memory: 1, Forget: 0.9,
	})
	play(t, a, 4)
	if mean, n := baseOf(a).Belief(1, world.Left); n != 2+0.5625 || mean != 3*1.5625/n {
		t.Errorf("a count faded twice, beside two starting counts: mean %v of %v", mean, n)
	}
	play(t, a, 36)
	if mean, n := baseOf(a).Belief(1, world.Left); n != 2 || mean != 1.5 {
		t.Errorf("only the starting counts should be left: mean %v of %v", mean, n)
	}
	if _, n := baseOf(a).Belief(1, world.Stay); math.Abs(n-6) > 1e-3 {
		t.Errorf("counts settle at %v, want 2 + 1/0.25", n)
	}
}

//nolint:paralleltest // AllocsPerRun counts the allocations of every goroutine.
func TestPlayAllocatesNothing(t *testing.T) {
	c := prizes
	c.Avoid, c.Flip = 0.5, 100
	for _, k := range Kinds() {
		a := start(t, k.Name, c, Options{Forget: 0.01})
		var batch sim.Batch
		if n := testing.AllocsPerRun(5, func() {
			for range 4 {
				a.PlayBatch(&batch, sim.BatchSize)
			}
		}); n != 0 {
			t.Errorf("%s allocates %v times", k.Name, n)
		}
	}
}

func ExampleParse() {
	c, _ := Parse(" EGreedy : Forget = 0.020 : epsilon=.25")
	fmt.Println(c)
	fmt.Println(c.Label())
	// Output:
	// egreedy:0.25:forget=0.02
	// ε-greedy 0.25, forgets 0.02
}
