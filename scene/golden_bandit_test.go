package scene_test

import (
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
)

// banditNumbers returns, for each agent, its reward in the followed run, and the U, I,
// regret and shares of its average.
func banditNumbers(t *testing.T, s spec.Spec) (numbers []float64) {
	models := model.NewCache()
	m, err := config.Bandit(s, models)
	must(t, err)
	must(t, models.FindMoves(t.Context(), 1, nil))
	cycle := spec.At.Of(s)
	if s.HasPlayer() { // a game shows its last move
		cycle = m.Trace.Cycles()
	}
	for m.Done() < cycle || m.IsDraft() {
		m.Work()
	}
	for agent, p := range m.PositionsAt(cycle) {
		numbers = append(numbers, m.Trace.At(agent, cycle).Reward, p.Mean, p.Info, m.Regret(&p.Record))
		numbers = append(numbers, m.ByArm(p.Measure)...)
	}
	return numbers
}
