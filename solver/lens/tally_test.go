package lens

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

// The worlds and horizons here reach each way of counting: in one word, by the
// index, and by search.
func TestCountAgainstPlainSums(t *testing.T) {
	t.Parallel()
	many := world.Config{Under: true}
	for prize := range 20 {
		many.Cells = append(many.Cells, world.Cell{Rate: 0.5, Prize: float64(prize + 1)})
	}
	stream := random.Stream(1)
	for _, w := range []world.Config{paper, prizes, many} {
		for horizon := 1; horizon <= MaxHorizon; horizon++ {
			l := prepare(t, Config{Horizon: horizon}, w)
			var empty, tally Tally
			l.Reset(&empty)
			l.Reset(&tally)
			var rewards []float64
			got, want := make([]float64, len(l.totals)), make([]float64, len(l.totals))
			for size := 1; size <= sim.BatchSize; size++ {
				steps := make([]sim.Step, size)
				last := NoOutcome
				for i := range steps {
					steps[i].Level = stream.IntN(len(l.shape.Levels))
					rewards = append(rewards, l.shape.Levels[steps[i].Level])
					last = plainOutcome(l, rewards)
					if last != NoOutcome {
						want[last]++
					}
				}
				l.Count(&tally, steps)
				l.Counts(got, &empty, &tally, 0)
				if !slices.Equal(got, want) || tally.Last != last {
					t.Fatalf("horizon %d: counts %v ending in %d, want %v ending in %d",
						horizon, got, tally.Last, want, last)
				}
			}
		}
	}
}

// plainOutcome returns the outcome of the latest span of some rewards.
func plainOutcome(l *Lens, rewards []float64) int {
	if len(rewards) < l.Horizon {
		return NoOutcome
	}
	var total float64
	for _, reward := range rewards[len(rewards)-l.Horizon:] {
		total += reward
	}
	return slices.Index(l.Outcomes.Utility, total)
}

func TestWorldWithNoKnownWalkHasAFlatPrior(t *testing.T) {
	t.Parallel()
	bandit := worldtest.Start(t, worldtest.Bandit(2))
	for kind, want := range map[Kind]string{
		Reward: "3 nothing … large prize",
		Joint:  "6 state 0, action 0: nothing … state 0, action 1: large prize",
		Choice: "2 action 0 … action 1",
	} {
		l, err := New(Config{Kind: kind}, bandit)
		if err != nil {
			t.Fatal(err)
		}
		names := l.Outcomes.Names
		if got := fmt.Sprintf("%d %s … %s", len(names), names[0], names[len(names)-1]); got != want {
			t.Errorf("outcomes %q, want %q", got, want)
		}
		for _, p := range l.Outcomes.Prior {
			if math.Abs(p*float64(len(names))-1) > 1e-12 {
				t.Errorf("prior %v", l.Outcomes.Prior)
			}
		}
	}
	_, err := New(Config{Horizon: 2}, bandit)
	if err == nil || !strings.Contains(err.Error(), "horizon is 2") {
		t.Errorf("a longer horizon gives the error %v", err)
	}
}
