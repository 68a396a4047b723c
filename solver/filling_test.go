package solver_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

func TestTheBallFillsTheSimplexAtItsRarestCorner(t *testing.T) {
	t.Parallel()
	const rarest = 0.1
	prior := []float64{0.6, rarest, 0, 0.3}
	for alpha, want := range map[float64]float64{
		0: math.Inf(1),
		1: -math.Log(rarest),
		2: (1/rarest - 1) / 2,
	} {
		family, err := solver.NewAlpha([]float64{0, 1, 2, 3}, prior, alpha)
		if err != nil {
			t.Fatal(err)
		}
		if got := solver.FillingInfo(family); got != want && math.Abs(got-want) > 1e-12 {
			t.Errorf("for α = %v the radius is %v, want %v", alpha, got, want)
		}
	}
}
