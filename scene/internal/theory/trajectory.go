package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

func init() { panels["trajectory"] = newTrajectoryPanel }

// trajectoryPanel is a simplex with only the trajectory and the optimum on it.
type trajectoryPanel struct{ figure }

func newTrajectoryPanel(v *View, _ *panel.Frame) panel.Panel {
	build := func(base figure) panel.Panel { return trajectoryPanel{base} }
	return newStep(v, "trajectory", build, "All such measures, as β runs", "The trajectory")
}

func (p trajectoryPanel) Paint(f *panel.Frame, r draw.Rect) {
	p.Curve = p.trajectoryLayer()
	p.shows.measure = false // it is never on this panel
	s := widget.NewSimplex(f, r, p.Figure)
	if p.shows.optimum {
		s.Label(p.paintOptimum(f, s))
	}
	p.finishStep(s)
}
