package channel_test

import (
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

// dU/dI is 1/β for a nat, and a bit is ln 2 nats.
func TestTheSlopeIsInTheUnitShown(t *testing.T) {
	t.Parallel()
	for unit, want := range map[string]string{
		"nats": "utility per nat\n0.5\n", "bits": "utility per bit\n0.347\n",
	} {
		s := scenetest.Open(t, "preset=decision&beta=2&units="+unit)
		s.PointerMove(s.At("optimum"))
		if words := s.Words(); !strings.Contains(words, want) {
			t.Errorf("in %s the picture lacks %q:\n%s", unit, want, words)
		}
	}
}
