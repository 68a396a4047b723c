package scene_test

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/spec"
)

// numberInName finds the numbers in agents' names, such as the 1 of UCB1.
var numberInName = regexp.MustCompile(`\d+(\.\d+)?`)

// learnNumbers returns, for each agent, its reward, U, I, bound and shortfall, and the
// shares of up to four outcomes. The lines were pinned from a table in which a row began
// with the agent's name, so any number in that comes first.
func learnNumbers(t *testing.T, s spec.Spec) (numbers []float64) {
	c, err := config.Learn(s, nil)
	must(t, err)
	models := model.NewCache()
	m, err := forage.New(models, c)
	must(t, err)
	must(t, models.FindMoves(t.Context(), 1, nil))
	for m.Run.Progress() < 1 {
		m.Run.Work()
	}
	cycle := spec.At.Of(s)
	if s.HasPlayer() { // a game shows its last move
		cycle = m.Trace.Cycles()
	}
	names := config.LearnNames(s, c)
	for agent, p := range m.At(cycle).Positions {
		for _, text := range numberInName.FindAllString(names[agent], -1) {
			number, err := strconv.ParseFloat(text, 64)
			must(t, err)
			numbers = append(numbers, number)
		}
		numbers = append(numbers, p.Reward, p.Mean, p.Info, p.Bound.Mean, p.Shortfall())
		if len(p.Measure) <= 4 {
			numbers = append(numbers, p.Measure...)
		}
	}
	return numbers
}
