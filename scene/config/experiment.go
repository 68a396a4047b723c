package config

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/experiment"
	"github.com/infotrail/infotrail/solver/sim"
)

// AsExperiment returns a spec of any view as one of the Experiment view, with the
// same preset and with those of its given keys that an experiment reads.
func AsExperiment(s spec.Spec) (spec.Spec, error) {
	moved, err := spec.Spec{}.With(spec.ViewName.To("experiment"), spec.Preset.To(spec.Preset.Of(s)))
	if err != nil || moved.View() == s.View() {
		return s, err
	}
	changes := []spec.Change{spec.Panels.To("all")}
	for _, key := range moved.View().Keys {
		if key.Given(s) {
			changes = append(changes, key.To(key.Text(s)))
		}
	}
	return moved.With(changes...)
}

// Experiment reads a spec of the Experiment view. The paper's claims are asked for
// on the quantities that some panels chart, or on all if they chart none.
func Experiment(s spec.Spec, panels spec.Set, judging study.Judging) (study.Config, error) {
	agents, err := experimentAgents(s)
	if err != nil {
		return study.Config{}, err
	}
	c := study.Config{
		Common: experiment.Config{
			Agents: agents, Memory: spec.Memory.Of(s), Forget: spec.Forget.Of(s),
			Seed: uint64(spec.Seed.Of(s)), Runs: spec.Runs.Of(s), Cycles: spec.Cycles.Of(s),
		},
		Patterns: []study.Pattern{experimentPattern(s, spec.World.Of(s))},
		Follow:   spec.Follow.Of(s),
		Claimed:  ExperimentCharts(panels),
		Judging:  judging,
	}
	if len(c.Claimed) == 0 {
		c.Claimed = ExperimentCharts(experimentCharts)
	}
	if versus := spec.Versus.Of(s); versus != nil {
		c.Patterns = append(c.Patterns, experimentPattern(s, versus))
	}
	return c, nil
}

// experimentCharts names the panel that charts each quantity.
var experimentCharts = spec.Set{
	experiment.Reward:  "reward",
	experiment.Percent: "percent",
	experiment.Info:    "info",
}

// ExperimentCharts returns the quantities that some panels chart.
func ExperimentCharts(panels spec.Set) (charted []experiment.Quantity) {
	for q, name := range experimentCharts {
		if panels.Has(name) {
			charted = append(charted, experiment.Quantity(q))
		}
	}
	return charted
}

func experimentAgents(s spec.Spec) ([]agent.Config, error) {
	agents := spec.Agents.Of(s)
	switch {
	case s.HasPlayer():
		return nil, spec.Agents.Refuse("you play by hand, so you cannot be in an experiment")
	case !spec.Baseline.Of(s) || slices.Contains(agents, study.RandomWalk):
		return agents, nil
	case len(agents) == spec.MaxAgents:
		const tooMany = "the random walk would pass the limit of %d agents; remove one"
		return nil, spec.Baseline.Refuse(fmt.Sprintf(tooMany, spec.MaxAgents))
	}
	return append(slices.Clone(agents), study.RandomWalk), nil
}

func experimentPattern(s spec.Spec, cells spec.Pattern) study.Pattern {
	worldAt := func(p float64) sim.World {
		w := s.WorldConfig(p)
		w.Cells = cells.Cells(p)
		return w
	}
	if !cells.UsesP() {
		return study.Pattern{Notation: cells.String(), Worlds: []sim.World{worldAt(0)}}
	}
	rates := spec.P.Of(s)
	return study.Pattern{Notation: cells.String(), Rates: rates, Worlds: xslices.Map(rates, worldAt)}
}
