package scene_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/spec"
)

// theoryNumbers returns the optimum's β, I, U, Ψ and Φ, and then the prior, the optimal
// measure and the free one. The lines of golden.txt pin the numbers to three digits,
// and the measures as percentages to one decimal.
func theoryNumbers(t *testing.T, s spec.Spec) []float64 {
	m, err := config.Theory(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	p := m.Point
	numbers := toThreeDigits(p.Beta, p.Info, p.Mean, p.Psi, p.Phi())
	if m.Discrete == nil {
		return numbers
	}
	for _, mass := range slices.Concat(m.Discrete.Prior(), m.Optimum, m.Free.Measure) {
		percent, _ := strconv.ParseFloat(strconv.FormatFloat(100*mass, 'f', 1, 64), 64)
		numbers = append(numbers, percent)
	}
	return numbers
}

func toThreeDigits(numbers ...float64) (rounded []float64) {
	for _, x := range numbers {
		rounded = append(rounded, spec.Round(x, 3))
	}
	return rounded
}
