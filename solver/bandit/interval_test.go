package bandit_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver/bandit"
)

// Wilson's ends are the chances from which the share seen lies 1.96 standard errors.
func TestAnIntervalEndsWhereTheSeenMeanIsJustSurprising(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]int{{0, 1}, {1, 1}, {3, 10}, {780, 999}} {
		wins, pulls := float64(c[0]), float64(c[1])
		// A win pays 3 and a loss pays −1.
		low, high := bandit.Place{Pulls: c[1], Reward: 4*wins - pulls}.Interval(-1, 3)
		for _, end := range []float64{(low + 1) / 4, (high + 1) / 4} {
			miss := wins/pulls - end
			if math.Abs(miss*miss-1.96*1.96*end*(1-end)/pulls) > 1e-4/pulls || low >= high {
				t.Errorf("%v wins in %v pulls give %v to %v", wins, pulls, low, high)
			}
		}
	}
}
