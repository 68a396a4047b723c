package agent

import (
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
)

func TestArgmaxAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	stream := random.Stream(1)
	few := []float64{-infinity, -1, 0, 0.5, infinity} // so that many tie
	for _, actions := range []int{1, 2, 3, 4, 64, 100} {
		b := baseOf(start(t, "max", worldtest.Bandit(actions), Options{}))
		for range 2000 {
			var estimates []float64
			got := b.argmax(0, func(action int, r *record) float64 {
				if action != len(estimates) || r != &b.records[action] {
					t.Fatalf("action %d is asked for out of turn, or with another's record", action)
				}
				estimates = append(estimates, few[stream.IntN(len(few))])
				return estimates[action]
			})
			var want []int
			for action, x := range estimates {
				if x == slices.Max(estimates) {
					want = append(want, action)
				}
			}
			if len(estimates) != actions || !slices.Equal(got, want) {
				t.Fatalf("the best of %v are %v, want %v", estimates, got, want)
			}
		}
	}
}

func TestBreakTieAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	b := baseOf(start(t, "max", prizes, Options{}))
	stream := random.Stream(1)
	for range 1000 {
		actions := subsetsOfThree[stream.IntN(len(subsetsOfThree))]
		plain, want := b.stream, actions[0]
		if len(actions) > 1 {
			want = actions[plain.IntN(len(actions))]
		}
		if got := b.breakTie(actions); got != want || b.stream != plain {
			t.Fatalf("of %v it takes %d, want %d; or it draws differently", actions, got, want)
		}
	}
}

// Even draws must give each level as often as the law with that mean has it.
func TestInverseCDFGivesTheFamilysLaw(t *testing.T) {
	t.Parallel()
	const count = 10000
	for _, levels := range [][]float64{{-1, 3}, {0, 1, 2}, {-5, 0, 0.1, 3, 4}} {
		f := newFamily(levels)
		for _, beta := range []float64{-2, -0.1, 0, 0.3, 5} {
			law := softmaxOf(beta, levels...)
			var mean float64
			for i, p := range law {
				mean += p * levels[i]
			}
			shares := map[float64]float64{}
			for i := range count {
				shares[f.inverseCDF(mean, (float64(i)+0.5)/count)] += 1.0 / count
			}
			for i, p := range law {
				if math.Abs(shares[levels[i]]-p) > 1.0/count+2*familyTolerance {
					t.Errorf("levels %v at β = %v: shares %v, want %v", levels, beta, shares, law)
				}
			}
		}
	}
}

func TestSettledOneOfAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	var settled, plain base
	stream := random.Stream(1)
	for range 1000 {
		actions := subsetsOfThree[stream.IntN(len(subsetsOfThree))]
		got, want := settled.settledOneOf(actions), plain.oneOf(actions)
		if got != want || settled.stream != plain.stream {
			t.Fatalf("of %v it takes %d, want %d", actions, got, want)
		}
	}
}

func TestLogOfVisitsIsNeverNegative(t *testing.T) {
	t.Parallel()
	for _, visits := range []float64{0, 1e-9, 0.5, 1, 1.5, 1e6} {
		if got, want := logOfVisits(visits), random.Log(max(visits, 1)); got != want {
			t.Errorf("for %v visits it is %v, want %v", visits, got, want)
		}
	}
}

func TestLogOfCountAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	for count := 0.25; count < float64(2*len(wholeLogs)); count += 0.25 {
		if got, want := logOfCount(count), random.Log(count); got != want {
			t.Fatalf("ln %v is %v, want %v", count, got, want)
		}
	}
}
