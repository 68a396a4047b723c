package solver_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

func TestEntropyHasItsClosedForms(t *testing.T) {
	t.Parallel()
	flat := []float64{0.25, 0.25, 0.25, 0.25}
	for _, c := range []struct {
		measure []float64
		want    float64
	}{
		{flat, 2 * math.Ln2},
		{[]float64{0.5, 0.25, 0.25, 0}, 1.5 * math.Ln2},
		{[]float64{0, 1, 0, 0}, 0},
	} {
		if got := solver.Entropy(c.measure); math.Abs(got-c.want) > 1e-15 {
			t.Errorf("the entropy of %v is %v, want %v", c.measure, got, c.want)
		}
		lost := solver.Entropy(flat) - solver.Entropy(c.measure)
		if info := solver.KL(c.measure, flat); math.Abs(info-lost) > 1e-15 {
			t.Errorf("%v has the information %v, but has lost the entropy %v", c.measure, info, lost)
		}
	}
}
