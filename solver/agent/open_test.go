package agent

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/sim"
)

// taughtBandit returns a learner that has pulled each of five arms four times. The
// means are 0, ¼, 1, 1 and ½, on the levels 0 to 5.
func taughtBandit(t *testing.T, text string) *sim.Run {
	t.Helper()
	r := start(t, text, worldtest.Bandit(5), Options{})
	for arm, levels := range [][]int{
		{0, 0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}, {0, 0, 1, 1},
	} {
		for _, level := range levels {
			r.Learner().Learn(&sim.Step{Action: arm, Level: level, Reward: float64(level)})
		}
	}
	return r
}

func TestChoiceAmongFiveActions(t *testing.T) {
	t.Parallel()
	means := []float64{0, 0.25, 1, 1, 0.5}
	// Noisy leaves the two sure arms if N(¼, 3/16) or N(½, ¼) passes 1.
	above := func(mean, variance float64) float64 {
		return math.Erfc((1-mean)/math.Sqrt(2*variance)) / 2
	}
	sure := (1 - above(0.25, 3.0/16)) * (1 - above(0.5, 0.25)) / 2
	rewardEntropy := -0.45*math.Log(0.45) - 0.55*math.Log(0.55)
	for text, want := range map[string][]float64{
		"max":         {0, 0, 0.5, 0.5, 0},
		"ucb":         {0, 0, 0.5, 0.5, 0},
		"uniform":     {0.2, 0.2, 0.2, 0.2, 0.2},
		"egreedy:0.5": {0.1, 0.1, 0.35, 0.35, 0.1},
		"softmax:0.5": softmaxOf(2, means...),
		"entropy:0.1": softmaxOf(1/(0.1*5*rewardEntropy), means...),
	} {
		checkShares(t, text, policy(taughtBandit(t, text)), want)
	}
	noisy := policy(taughtBandit(t, "noisy"))
	checkShares(t, "noisy", []float64{noisy[0], noisy[2], noisy[3]}, []float64{0, sure, sure})
}

// An untried action has the mean 0, for which the nearest law is all on one end level.
func TestSamplingWhereZeroIsOutsideTheLevels(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ levels, want []float64 }{
		{[]float64{1, 2, 3}, []float64{5. / 6, 1. / 6}},
		{[]float64{101, 102, 103}, []float64{5. / 6, 1. / 6}},
		{[]float64{-3, -2, -1}, []float64{1. / 6, 5. / 6}},
	} {
		w := bandit.Config{Levels: c.levels, Arms: [][]float64{{1, 1, 1}, {1, 1, 1}}}
		r := start(t, "randml", w, Options{})
		r.Learner().Learn(&sim.Step{Level: 1, Reward: c.levels[1]}) // the first law is now flat
		checkShares(t, fmt.Sprint("randml on ", c.levels), policy(r), c.want)
	}
}

func TestGibbsSpendsItsInformationOnAnyNumberOfActions(t *testing.T) {
	t.Parallel()
	for _, arms := range []int{2, 5, 64} {
		r := start(t, "gibbs", worldtest.Bandit(arms), Options{Memory: 1})
		counts := make([][]float64, arms) // by arm and level
		for arm := range counts {
			counts[arm] = slices.Repeat([]float64{1}, arms+1)
		}
		for range 200 {
			want := plainMutualInfo(counts)
			var means []float64
			for _, record := range baseOf(r).row(0) {
				means = append(means, record.mean)
			}
			play(t, r, 1)
			counts[r.Last().Action][r.Last().Level]++
			if slices.Min(means) == slices.Max(means) {
				continue // no β makes this policy other than flat
			}
			got := solver.KL(softmaxOf(baseOf(r).Beta(), means...), softmaxOf(0, means...))
			if math.Abs(got-want) > 1e-6*want {
				t.Fatalf("%d arms: the policy is %v nats from flat, want %v", arms, got, want)
			}
		}
	}
}

func plainMutualInfo(counts [][]float64) (info float64) {
	byRow, byColumn := make([]float64, len(counts)), make([]float64, len(counts[0]))
	var total float64
	for i, row := range counts {
		for j, n := range row {
			byRow[i] += n
			byColumn[j] += n
			total += n
		}
	}
	for i, row := range counts {
		for j, n := range row {
			info += n / total * math.Log(n*total/(byRow[i]*byColumn[j]))
		}
	}
	return info
}

// A memory that counts every level must do as one that counts only the sources.
func TestSparseMemoryAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"max:forget=0.05", "noisy:forget=0.3", "gibbs", "entropy"} {
		sparse := start(t, text, prizes, Options{Memory: 1})
		plain := worldtest.Plain{Environment: worldtest.Start(t, prizes)}
		dense := sim.NewRun(prepare(t, text, plain, Options{Memory: 1}).Start(2), plain)
		play(t, sparse, 2000)
		play(t, dense, 2000)
		if !slices.Equal(baseOf(sparse).records, baseOf(dense).records) {
			t.Errorf("%s remembers %v, want %v", text, baseOf(sparse).records, baseOf(dense).records)
		}
	}
}

func TestCopiesGoOnAlike(t *testing.T) {
	t.Parallel()
	for _, k := range Kinds() {
		original := start(t, k.Name, paper, Options{Forget: 0.01})
		var copied sim.Run // new at first, and then reused
		for range 3 {
			play(t, original, 101)
			copied.Set(original)
			play(t, &copied, 500)
			play(t, original, 500)
			if copied.Reward() != original.Reward() ||
				!slices.Equal(baseOf(&copied).records, baseOf(original).records) {
				t.Errorf("a copy of %s goes another way", k.Name)
			}
		}
	}
}

//nolint:paralleltest // AllocsPerRun counts the allocations of every goroutine.
func TestLargestBanditAllocatesNothing(t *testing.T) {
	for _, k := range Kinds() {
		if k.Name == "patrol" {
			continue // it needs a row of cells
		}
		r := start(t, k.Name, worldtest.Bandit(64), Options{Forget: 0.01})
		var batch sim.Batch
		n := testing.AllocsPerRun(3, func() { r.PlayBatch(&batch, sim.BatchSize) })
		if n != 0 || r.Err() != nil {
			t.Errorf("%s allocates %v times, with the error %v", k.Name, n, r.Err())
		}
	}
}
