package plot

import (
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
)

func TestATagKeepsClearOfTheEndOfALabel(t *testing.T) {
	t.Parallel()
	var labels Labels
	labels.Reset(&Theme{}, draw.Rect{W: 200, H: 100})
	labels.placed = []placed{{box: draw.Rect{X: 100, Y: 40, W: 50, H: 16}}}
	for gap, want := range map[float64]bool{6: false, 12: true} {
		const isTag = true
		if got := labels.isFree(draw.Rect{X: 60 - gap, Y: 40, W: 40, H: 16}, isTag); got != want {
			t.Errorf("a tag %v px from a label is free: %v", gap, got)
		}
	}
}
