package experiment

import (
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/solver/experiment"
)

func init() { panels["regret"] = newRegretPanel }

// newRegretPanel charts how much less each agent has got than the best arm would have given.
func newRegretPanel(w inWorld, f *panel.Frame) panel.Panel {
	return newQuantityPanel(w, f, figure{
		name:     "regret",
		quantity: experiment.Regret,
		headings: []string{"What ignorance has cost", "Regret"},
		label:    "regret",
		format:   threeDigits,
	})
}
