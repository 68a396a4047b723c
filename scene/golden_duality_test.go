package scene_test

import (
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/spec"
)

// dualityNumbers returns h(x), ⟨x, v⟩, its bound, p(v) and p(−v), to the three digits
// that the lines of golden.txt pin.
func dualityNumbers(t *testing.T, s spec.Spec) []float64 {
	m, err := config.Duality(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return toThreeDigits(m.Support, m.Gain, m.Bound(), m.There, m.Back)
}
