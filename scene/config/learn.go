package config

import (
	"fmt"

	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/trace"
)

// Learn reads a spec of the learn view. data is the file that it names, or nil.
func Learn(s spec.Spec, data *table.Data) (forage.Config, error) {
	panels := spec.Panels.Of(s)
	c := forage.Config{
		Simulation: trace.Config{Lens: learnLens(s), Run: spec.Run.Of(s) - 1},
		History:    panels.Has("beta") || panels.Has("bounds"),
	}
	if data != nil {
		c.Simulation.Lens.Pacer = data.Pacer
		return learnRecorded(c, s, data.Rewards)
	}
	return learnSimulated(c, s)
}

// LearnNames returns the names by which the agents of a configuration are shown.
func LearnNames(s spec.Spec, c forage.Config) []string {
	usual := c.IDs()
	for i, agent := range c.Simulation.Agents {
		usual[i] = agent.Label()
	}
	return s.AgentNames(usual)
}

var learnLenses = map[string]lens.Kind{
	"reward": lens.Reward, "joint": lens.Joint, "choice": lens.Choice,
}

func learnLens(s spec.Spec) lens.Config {
	c := lens.Config{
		Kind: learnLenses[spec.Lens.Of(s)], Horizon: 1,
		Flat: spec.Prior.Of(s).Flat, Strength: spec.Strength.Of(s), Window: spec.Window.Of(s),
	}
	if c.Kind == lens.Reward {
		c.Horizon = spec.Horizon.Of(s)
	}
	return c
}

// learnSimulated completes a configuration with the agents and the world of a spec.
func learnSimulated(c forage.Config, s spec.Spec) (forage.Config, error) {
	rates, cells := spec.P.Of(s), len(spec.World.Of(s))
	switch {
	case len(rates) > 1:
		return c, spec.P.Refuse("a single run takes one rate, with a point as its decimal mark; " +
			"a list is for an experiment")
	case spec.Prior.Of(s).Weights != nil:
		return c, spec.Prior.Refuse("in a world it is auto or flat; weights are for imported rewards")
	case spec.ChosenCell.Of(s) > cells && c.UsesChoiceLens():
		return c, spec.ChosenCell.Refuse(fmt.Sprintf("this world has cells 1 to %d", cells))
	case spec.Runs.Of(s) > trace.MaxCloud:
		return c, spec.Runs.Refuse("the learn view takes up to 1,000 runs; " +
			"the experiment view takes more")
	}
	if c.UsesChoiceLens() {
		c.Simulation.Lens.Cell = learnChosenCell(s)
	}
	c.Simulation = trace.Config{
		World: s.WorldConfig(rates[0]), Agents: s.AllAgents(), Moves: spec.Moves.Of(s),
		Memory: spec.Memory.Of(s), Forget: spec.Forget.Of(s), Lens: c.Simulation.Lens,
		Seed: uint64(spec.Seed.Of(s)), Run: c.Simulation.Run, Cycles: spec.Cycles.Of(s),
	}
	c.Runs = spec.Runs.Of(s)
	c.MidGame = s.MidGame()
	return c, nil
}

// learnChosenCell returns the cell that the choice lens follows: the one given, or
// else the richest before any flip, and of equals the nearest to the start. In a
// game the richest is a secret, so it follows the start.
func learnChosenCell(s spec.Spec) int {
	if spec.ChosenCell.In(s) {
		return spec.ChosenCell.Of(s) - 1
	}
	cells := spec.World.Of(s).Cells(spec.P.Of(s)[0])
	start := len(cells) / 2
	if s.MidGame() {
		return start
	}
	worth := func(cell int) float64 { return cells[cell].Rate * cells[cell].Prize }
	distance := func(cell int) int { return max(cell-start, start-cell) }
	best := start
	for cell := range cells {
		if worth(cell) > worth(best) || worth(cell) == worth(best) && distance(cell) < distance(best) {
			best = cell
		}
	}
	return best
}

// learnRecorded completes a configuration with the rewards of a file.
func learnRecorded(c forage.Config, s spec.Spec, learners []table.Learner) (forage.Config, error) {
	if c.Simulation.Lens.Kind != lens.Reward {
		return c, spec.Lens.Refuse("imported rewards have no cells or actions, " +
			"so they take the reward lens")
	}
	c.Recording.Prior = spec.Prior.Of(s).Weights
	for _, learner := range learners {
		c.Recording.Names = append(c.Recording.Names, learner.Name)
		c.Recording.Rewards = append(c.Recording.Rewards, learner.Runs)
		c.Runs = max(c.Runs, len(learner.Runs))
	}
	if spec.Run.Of(s) > c.Runs {
		return c, spec.Run.Refuse(fmt.Sprintf("the data has runs 1 to %d", c.Runs))
	}
	return c, nil
}
