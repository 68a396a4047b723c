package experiment

import (
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/solver/experiment"
)

func init() { panels["info"] = newInfoPanel }

// newInfoPanel charts I(x; y) against p, as Figure 2.4 does.
func newInfoPanel(w inWorld, f *panel.Frame) panel.Panel {
	p := newInformationPanel(w, f, figure{
		name:     "info",
		quantity: experiment.Info,
		headings: []string{"What the cell says of the reward", "Information"},
		label:    infoLabel(f.Theme),
	})
	p.y.Min = min(p.y.Min, -p.y.Max/30) // markers often lie on 0, and must clear the axis
	return p
}
