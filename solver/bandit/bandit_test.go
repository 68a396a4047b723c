package bandit

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

func newSetup(t testing.TB, c Config, o agent.Options, agents ...string) (*run.Setup, error) {
	t.Helper()
	config := run.Config{World: c, Options: o, Seed: 1}
	for _, text := range agents {
		a, err := agent.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		config.Agents = append(config.Agents, a)
	}
	return run.New(config)
}

func setUp(t testing.TB, c Config, o agent.Options, agents ...string) *run.Setup {
	t.Helper()
	s, err := newSetup(t, c, o, agents...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// play plays more cycles of a run, and returns its machines.
func play(t testing.TB, r *sim.Run, cycles int) *Machines {
	if err := r.Play(cycles); err != nil {
		t.Fatal(err)
	}
	return r.Environment().(*Machines)
}

// staircase returns a bandit whose levels run from −1 to 1. The last arm always pays the
// top level, and each of the others pays two levels from the lower half.
func staircase(arms, levels int) Config {
	c := Config{Levels: []float64{-1}}
	for level := 1; level < levels; level++ {
		c.Levels = append(c.Levels, 2*float64(level)/float64(levels-1)-1)
	}
	for arm := range arms {
		weights := make([]float64, levels)
		if arm == arms-1 {
			weights[levels-1]++
		} else {
			weights[0]++
			weights[arm%levels/2]++
		}
		c.Arms = append(c.Arms, weights)
	}
	return c
}

func TestBadBanditsAreNamed(t *testing.T) {
	t.Parallel()
	second := func(weights ...float64) Config {
		return Config{Levels: []float64{0, 1, 2}, Arms: [][]float64{{1, 1, 1}, weights}}
	}
	for _, c := range []struct {
		config Config
		want   string
	}{
		{second(0, 0, 0), "arm 2 has weights that are all 0"},
		{second(1, 1), "arm 2 has 2 weights, but there are 3 levels"},
		{second(), "arm 2 has 0 weights"},
		{second(1, -0.5, 1), "arm 2 has the weight -0.5"},
		{second(1, math.NaN(), 1), "arm 2 has weights that do not add up to a finite number"},
		{second(1e308, 1e308, 0), "arm 2 has weights that do not add up to a finite number"},
		{Coins(0.5, 0.5, 1.5), "arm 3 has the weight -0.5"},
		{Coins(), "there are 0 arms"},
		{staircase(MaxArms+1, 2), "there are 65 arms"},
		{staircase(2, MaxLevels+1), "there are 66 levels"},
		{Config{Levels: []float64{0, 1e10}, Arms: [][]float64{{1, 1}}}, "the level 1e+10"},
		{Config{Levels: []float64{-1e-10, 1}, Arms: [][]float64{{1, 1}}}, "the level -1e-10"},
		{Config{Arms: [][]float64{{}}}, "no levels"},
		{Config{Levels: []float64{1, 0}, Arms: [][]float64{{1, 1}}}, "levels must ascend"},
	} {
		_, unprepared := c.config.Prepare()
		_, noFamily := c.config.Family()
		for _, err := range []error{c.config.Validate(), unprepared, noFamily} {
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got the error %v, want %q", err, c.want)
			}
		}
	}
}

func TestArmsThatAreTiedAsWrittenAreTied(t *testing.T) {
	t.Parallel()
	c := Config{
		Levels: []float64{0.1, 0.2, 0.3},
		Arms:   [][]float64{{0, 1, 0}, {1, 1, 1}, {0.3, 0.4, 0.3}, {7, 0, 7}, {1, 0, 1.000001}},
	}
	means := c.Means()
	if !slices.Equal(means[:4], []float64{0.2, 0.2, 0.2, 0.2}) || means[4] <= 0.2 {
		t.Errorf("the means are %v", means)
	}
}

func TestPatrolIsRefused(t *testing.T) {
	t.Parallel()
	const want = "the agent patrol needs a row of cells to walk along, " +
		"and this world has none; choose another agent"
	if _, err := newSetup(t, Coins(0.5), agent.Options{}, "patrol"); fmt.Sprint(err) != want {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

// Whatever the sizes and options, an agent keeps to the machines and remembers what each paid.
func TestEveryAgentPlaysEveryBandit(t *testing.T) {
	t.Parallel()
	for _, kind := range agent.Kinds() {
		if kind.Name == "patrol" {
			continue
		}
		for _, arms := range []int{1, 2, 3, MaxArms} {
			for _, levels := range []int{1, 2, 3, MaxLevels} {
				for _, o := range []agent.Options{{}, {Memory: 0.5, Forget: 0.1}} {
					r := sim.NewRun(setUp(t, staircase(arms, levels), o, kind.Name).Start(0, 0))
					m := play(t, r, 2*MaxArms)
					if o.Forget == 0 {
						checkBeliefs(t, kind.Name, r.Learner().(sim.Believer), m)
					}
				}
			}
		}
	}
}

// Means of these levels round to outside them, and an untried action's mean of 0 is far off.
func TestEveryAgentPlaysOnAwkwardLevels(t *testing.T) {
	t.Parallel()
	const third = MaxLevel / 3.0
	below := math.Nextafter(third, 0)
	for _, levels := range [][]float64{
		{-1. / 3}, {1. / 3}, {MaxLevel}, {below, third}, {math.Nextafter(below, 0), below, third},
		{-3, -2, -1}, {-MaxLevel, 0, MinLevel, MaxLevel},
	} {
		c := staircase(4, len(levels))
		c.Levels = levels
		for _, kind := range agent.Kinds() {
			if kind.Name != "patrol" {
				play(t, sim.NewRun(setUp(t, c, agent.Options{}, kind.Name).Start(0, 0)), 20000)
			}
		}
	}
}

func checkBeliefs(t *testing.T, name string, learner sim.Believer, m *Machines) {
	t.Helper()
	for place, p := range m.Places() {
		mean, count := learner.Belief(0, place)
		if count != float64(p.Pulls) || math.Abs(mean*count-p.Reward) > 1e-9 {
			t.Errorf("%s remembers a mean of %v in %v pulls of %+v", name, mean, count, p)
		}
	}
}

// One arm pays 1, and the others 0 at most. An agent with no favourite place and no eye for
// rewards would give it a share of 1/K.
func TestEveryLearnerFindsAClearlyBestArm(t *testing.T) {
	t.Parallel()
	const runs, cycles = 16, 500
	for _, kind := range agent.Kinds() {
		if slices.Contains([]string{"patrol", "uniform", "you"}, kind.Name) {
			continue // these do not learn
		}
		for _, size := range [][2]int{{2, 2}, {5, MaxLevels}, {MaxArms, 3}} {
			arms := size[0]
			s := setUp(t, staircase(arms, size[1]), agent.Options{}, kind.Name)
			shares := meanShares(playRuns(t, s, runs, cycles))
			if shares[arms-1] < 1.5/float64(arms) {
				t.Errorf("%s gives the best of %d arms a share of %v", kind.Name, arms, shares[arms-1])
			}
		}
	}
}
