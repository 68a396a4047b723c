package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

func init() {
	addStep("trajectory", paintTrajectory, "All such measures, as β runs", "The trajectory")
}

// paintTrajectory paints a simplex with only the trajectory and the optimum on it.
func paintTrajectory(p figure, f *panel.Frame, r draw.Rect) *widget.Simplex {
	p.Curve = p.trajectoryLayer()
	p.shows.measure = false // it is never on this panel
	s := widget.NewSimplex(f, r, p.Figure)
	if p.shows.optimum {
		s.Label(p.paintOptimum(f, s))
	}
	return s
}
