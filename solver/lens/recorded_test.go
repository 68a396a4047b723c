package lens

import (
	"errors"
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver/pace"
)

var errStopped = errors.New("stopped")

// countdown is a pacer that allows so many pauses, and stops the work at the next.
type countdown int

func (c *countdown) Pace() error {
	if *c--; *c < 0 {
		return errStopped
	}
	return nil
}

// longSeries has a few parts of rewards, with so many different values.
func longSeries(values int) []float64 {
	rewards := make([]float64, 2*pace.PartSize+5)
	for i := range rewards {
		rewards[i] = float64(i * i % 10_007 % values)
	}
	return rewards
}

func TestSpansAreSummedAcrossParts(t *testing.T) {
	t.Parallel()
	series := [][]float64{{1}, longSeries(3)}
	for horizon := 1; horizon <= MaxHorizon; horizon++ {
		l, outcomes, err := FromRewards(Config{Horizon: horizon}, series, nil)
		if err != nil {
			t.Fatal(err)
		}
		for s, rewards := range series {
			var total float64
			for cycle, reward := range rewards {
				total += reward
				if cycle >= horizon {
					total -= rewards[cycle-horizon]
				}
				outcome := outcomes[s][cycle]
				isFull := cycle >= horizon-1
				if isFull != (outcome != NoOutcome) || isFull && l.Outcomes.Utility[outcome] != total {
					t.Fatalf("horizon %d: cycle %d has outcome %d", horizon, cycle, outcome)
				}
			}
		}
	}
}

func TestAPacerCanStopAtAnyPause(t *testing.T) {
	t.Parallel()
	const passes = 3 // to check, to survey and to classify
	for _, values := range []int{2, 1000} {
		series := [][]float64{longSeries(values)}
		left := countdown(math.MaxInt)
		if _, _, err := FromRewards(Config{Pacer: &left}, series, nil); err != nil {
			t.Fatal(err)
		}
		pauses := math.MaxInt - left
		if pauses < 2*passes {
			t.Errorf("%d values: only %d pauses", values, pauses)
		}
		for allowed := range pauses {
			_, _, err := FromRewards(Config{Pacer: &allowed}, series, nil)
			if !errors.Is(err, errStopped) {
				t.Errorf("%d values: got %v", values, err)
			}
		}
	}
}
