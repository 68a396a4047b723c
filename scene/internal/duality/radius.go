package duality

import (
	"math"

	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

// newRadiusPanel returns the slider of the ball's radius. It ends where the ball
// fills the simplex, unless that is very near or very far.
func newRadiusPanel(v *View, f *panel.Frame) panel.Panel {
	const least, most = 0.5, 2
	end := min(max(solver.FillingInfo(v.model.Family), least), most)
	inTenths := math.Ceil(10*end) / 10
	slider := widget.InfoSlider(f.Theme, v.model.Radius, widget.Scale{Hi: inTenths})
	slider.Given = true
	return layout.Headed(slider, "The ball's radius")
}
