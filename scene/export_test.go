package scene

import "github.com/infotrail/infotrail/scene/internal/panel"

// Placed returns where the panels of the live picture are, and its zoom.
func (s *Scene) Placed() ([]panel.Placement, float64) {
	s.layOutScreen()
	return s.screen.frame.Placed, s.screen.zoom
}
