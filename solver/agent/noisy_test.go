package agent

import (
	"testing"

	"github.com/infotrail/infotrail/solver/sim"
)

// The plain form summarises every record in every cycle.
func TestNoisyReadsNoStaleDeviation(t *testing.T) {
	t.Parallel()
	eachAwkwardRun(t, "noisy", func(t *testing.T, r *sim.Run) {
		b := baseOf(r)
		for range 300 {
			play(t, r, 1)
			for _, got := range b.records {
				want := got
				if want.count > 0 {
					want.summarise(b.scale)
				}
				if got != want {
					t.Fatalf("in cycle %d a record is %+v, want %+v", r.Cycle(), got, want)
				}
			}
		}
	})
}
