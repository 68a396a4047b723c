package bandit

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var threeLevels = Config{
	Levels: []float64{-1, 0, 2},
	Arms:   [][]float64{{2, 17, 1}, {0.6, 0.05, 0.35}, {3, 2, 5}},
}

// checkCount holds the count of an event in so many trials against its chance. The limit of
// 4.5 standard errors is passed by chance about once in 150,000 checks.
func checkCount(t *testing.T, event string, count, trials int, chance float64) {
	t.Helper()
	want := float64(trials) * chance
	if math.Abs(float64(count)-want) > 4.5*math.Sqrt(want*(1-chance)) {
		t.Errorf("%s came %d times, want about %.0f", event, count, want)
	}
}

func TestLawsAreDrawnRightly(t *testing.T) {
	t.Parallel()
	const pulls = 50000
	c := Config{
		Levels: []float64{-1, 0, 0.5, 3},
		Arms:   [][]float64{{1, 2, 3, 4}, {0, 0, 0, 5}, {0.2, 0, 0, 0}, {0, 1, 3, 0}, {99, 0, 0, 1}},
	}
	laws := [][]float64{
		{0.1, 0.2, 0.3, 0.4}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0.25, 0.75, 0}, {0.99, 0, 0, 0.01},
	}
	m := worldtest.Start(t, c).(*Machines)
	for place, p := range m.Places() {
		counts := map[float64]int{}
		for range pulls {
			reward, _ := m.Step(place)
			counts[reward]++
		}
		for level, reward := range c.Levels {
			event := fmt.Sprintf("the reward %v of arm %d", reward, p.Arm)
			checkCount(t, event, counts[reward], pulls, laws[p.Arm][level])
		}
	}
	// The means are 1.25, 3, −1, 0.375 and −0.96.
	if got, want := m.Regret(), pulls*(1.75+4+2.625+3.96); math.Abs(got-want) > 1e-6 {
		t.Errorf("the regret is %v, want %v", got, want)
	}
}

// The plain form draws a level when the machine is pulled.
func TestDrawingAheadAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	const luck, run = random.Stream(5), 7
	m := newMachines(newLaws(threeLevels), luck, run)
	for place, p := range m.Places() {
		stream := luck.Child(run).Child(uint64(p.Arm))
		for pull := range 1000 {
			level, _ := slices.BinarySearch(m.ceilings[p.Arm], stream.Float64())
			if reward, _ := m.Step(place); reward != threeLevels.Levels[level] {
				t.Fatalf("pull %d of arm %d pays %v, want level %d", pull+1, p.Arm, reward, level)
			}
		}
	}
}

// Two fair coins agree half the time, whether they are two arms or one arm in two runs.
func TestArmsAndRunsAreIndependent(t *testing.T) {
	t.Parallel()
	const pulls = 20000
	s := setUp(t, Coins(0.5, 0.5), agent.Options{}, "uniform")
	var machines []*Machines
	for run := range 3 {
		_, environment := s.Start(0, run)
		machines = append(machines, environment.(*Machines))
	}
	var agreed [6][6]int
	for range pulls {
		var rewards [6]float64
		for i := range rewards {
			rewards[i], _ = machines[i/2].Step(i % 2)
			for j := range i {
				if rewards[i] == rewards[j] {
					agreed[i][j]++
				}
			}
		}
	}
	for i := range agreed {
		for j := range i {
			checkCount(t, fmt.Sprintf("agreement of coins %d and %d", i, j), agreed[i][j], pulls, 0.5)
		}
	}
}

func TestNthPullBringsEveryAgentTheSameReward(t *testing.T) {
	t.Parallel()
	agents := []string{"uniform", "max", "randml", "thompson", "optimist"}
	s := setUp(t, threeLevels, agent.Options{}, agents...)
	for run := range 5 {
		rewards := map[[2]int]float64{} // by arm and pull
		for i, name := range agents {
			r := sim.NewRun(s.Start(i, run))
			for range 300 {
				p := play(t, r, 1).Places()[r.Last().Action]
				pull, got := [2]int{p.Arm, p.Pulls}, r.Last().Reward
				if want, ok := rewards[pull]; ok && got != want {
					t.Fatalf("%s gets %v at pull %d of arm %d, want %v", name, got, p.Pulls, p.Arm, want)
				}
				rewards[pull] = got
			}
		}
	}
}

func TestEachBlockPutsEveryArmAtEveryPlaceOnce(t *testing.T) {
	t.Parallel()
	for _, arms := range []int{1, 2, 3, 10, MaxArms} {
		s := setUp(t, staircase(arms, 2), agent.Options{}, "uniform")
		for block := range 4 {
			seen := map[[2]int]bool{} // by arm and place
			for turn := range arms {
				_, environment := s.Start(0, block*arms+turn)
				for place, p := range environment.(*Machines).Places() {
					seen[[2]int{p.Arm, place}] = true
				}
			}
			if len(seen) != arms*arms {
				t.Errorf("block %d of %d arms has %d pairs of arm and place", block, arms, len(seen))
			}
		}
	}
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	t.Parallel()
	const arms, blocks = 4, 24000
	counts := map[string]int{}
	for block := range blocks {
		counts[fmt.Sprint(hiddenOrder(random.Stream(1), block*arms, arms))]++
	}
	orders := allOrders(arms)
	for _, order := range orders {
		name := fmt.Sprint(order)
		checkCount(t, "the order "+name, counts[name], blocks, 1/float64(len(orders)))
	}
}

func TestBatchesAndCopiesPlayAsSingleSteps(t *testing.T) {
	t.Parallel()
	s := setUp(t, threeLevels, agent.Options{}, "optimist")
	var copied sim.Run // new at first, and then reused
	for run := range 3 {
		learner, machines := s.Start(0, run)
		stepped := sim.NewRun(learner, worldtest.Plain{Environment: machines})
		if err := stepped.Play(500); err != nil {
			t.Fatal(err)
		}
		batched := sim.NewRun(s.Start(0, run))
		play(t, batched, 100)
		copied.Set(batched)
		for _, r := range []*sim.Run{batched, &copied} {
			got, want := play(t, r, 400).Places(), machines.(*Machines).Places()
			if !slices.Equal(got, want) || r.Last() != stepped.Last() || r.Reward() != stepped.Reward() {
				t.Errorf("run %d ends with %+v, want %+v", run, got, want)
			}
		}
	}
}

// loyal always pulls the same place.
type loyal int

func (l loyal) Act(int) int { return int(l) }

func (loyal) Learn(*sim.Step) {}

func TestPlaceThatDoesNotExistEndsTheRun(t *testing.T) {
	t.Parallel()
	for _, place := range []loyal{-1, 3} {
		err := sim.NewRun(place, worldtest.Start(t, threeLevels)).Play(1)
		if !strings.Contains(fmt.Sprint(err), "the actions are 0 to 2") {
			t.Errorf("place %d gives the error %v", place, err)
		}
	}
}
