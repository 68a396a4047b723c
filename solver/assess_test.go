package solver_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

// On three equally likely utilities 0, 1 and 2, the least information for a mean
// of 1.5 is at exp β = (1 + √13)/2.
func TestAnAssessmentHasTheCheapestOptimumAndTheUsefulShare(t *testing.T) {
	t.Parallel()
	family, err := solver.NewFinite([]float64{0, 1, 2}, nil)
	if err != nil {
		t.Fatal(err)
	}
	tilt := (1 + math.Sqrt(13)) / 2
	least := 1.5*math.Log(tilt) - math.Log((1+tilt+tilt*tilt)/3)
	for _, c := range []struct {
		measure     []float64
		beta, share float64
	}{
		{[]float64{0, 1, 1}, math.Log(tilt), least / math.Log(1.5)},
		{[]float64{1, 1, 0}, 0, 0},
		{[]float64{1, 1, 1}, 0, 0},
	} {
		a, err := family.Assess(c.measure)
		if err != nil || math.Abs(a.Cheapest.Beta-c.beta)+math.Abs(a.UsefulShare()-c.share) > 1e-9 {
			t.Errorf("%v: got %+v, %v; want β = %v and a share of %v", c.measure, a, err, c.beta, c.share)
		}
	}
}
