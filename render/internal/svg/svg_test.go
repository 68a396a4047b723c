package svg

import (
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
)

func TestPolylineStepsDoNotDrift(t *testing.T) {
	t.Parallel()
	var m markup
	m.polyline([]draw.Point{
		{X: 10.04, Y: -0.5}, {X: 10.08, Y: 2}, {X: 10.12, Y: 2}, {X: 10.16, Y: 0.95}, {X: -3, Y: 1},
	}, true)
	if want := "M10-.5l.1 2.5 .1-1-13.2 0z"; string(m) != want {
		t.Errorf("got %s, want %s", m, want)
	}
}
