package agent

import (
	"testing"

	"github.com/infotrail/infotrail/solver/sim"
)

func TestVisitsAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	eachAwkwardRun(t, "uniform", func(t *testing.T, r *sim.Run) {
		for range 100 {
			state := r.Environment().State()
			var want float64
			for _, record := range baseOf(r).row(state) {
				want += record.count
			}
			if got := baseOf(r).visits(state); got != want {
				t.Fatalf("after %d cycles there are %v visits, want %v", r.Cycle(), got, want)
			}
			play(t, r, 1)
		}
	})
}
