package bandit_test

import (
	"testing"

	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

// BenchmarkFrame times a frame of a playing scene.
func BenchmarkFrame(b *testing.B) {
	for _, preset := range []string{"machines", "close", "rare", "inside"} {
		b.Run(preset, func(b *testing.B) { scenetest.BenchPlay(b, "speed=10&at=60&preset="+preset) })
	}
}

// BenchmarkOpening times all the work of the opening scene.
func BenchmarkOpening(b *testing.B) {
	for b.Loop() {
		s := scenetest.Open(b, "view=bandit")
		s.Must(s.Finish(b.Context(), nil))
	}
}
