package experiment

import (
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/solver/experiment"
)

func init() { panels["reward"] = newRewardPanel }

// newRewardPanel charts reward against cycles, as Figure 2.2 does.
func newRewardPanel(w inWorld, f *panel.Frame) panel.Panel {
	return newQuantityPanel(w, f, figure{
		name:     "reward",
		quantity: experiment.Reward,
		headings: []string{"Reward collected", "Reward"},
		label:    "total reward",
		format:   threeDigits,
	})
}
