package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/experiment"
	"github.com/infotrail/infotrail/solver/sim"
)

// AsExperiment returns a spec of any view as one of the Experiment view, with the
// same preset and with those of its given keys that an experiment reads. A spec of
// the Bandit view keeps its bandit and its runs, wherever they come from.
func AsExperiment(s spec.Spec) (spec.Spec, error) {
	moved, err := spec.Spec{}.With(spec.ViewName.To("experiment"), spec.Preset.To(spec.Preset.Of(s)))
	if err != nil || moved.View() == s.View() {
		return s, err
	}
	isBandit := s.View().Has(spec.Arms.Field)
	changes := []spec.Change{spec.Panels.To("all"), spec.LearnersTo(spec.Learners.Of(s))}
	for _, key := range moved.View().Keys {
		if key.Given(s) || isBandit && s.View().Has(key) {
			changes = append(changes, key.To(key.Text(s)))
		}
	}
	return moved.With(changes...)
}

// Experiment reads a spec of the Experiment view. The paper's claims are asked for
// on the quantities that some panels chart, or on all if they chart none. They are
// never judged on a bandit or in a parameter study.
func Experiment(s spec.Spec, panels spec.Set, judging study.Judging) (c study.Config, err error) {
	agents, err := experimentAgents(s)
	if err != nil {
		return c, err
	}
	c.Common = experiment.Config{
		Agents: agents, Memory: spec.Memory.Of(s), Forget: spec.Forget.Of(s),
		Seed: uint64(spec.Seed.Of(s)), Runs: spec.Runs.Of(s), Cycles: spec.Cycles.Of(s),
	}
	c.Follow = spec.Follow.Of(s)
	c.ShowsIntervals = spec.Bars.Of(s) == "ci"
	if against := spec.Against.Of(s); against != nil {
		isNamed := func(a agent.Config) bool { return a.String() == against.String() }
		c.Against, c.ChoseAgainst = slices.IndexFunc(agents, isNamed), true
	}
	if c.Patterns, err = experimentPatterns(s); err != nil {
		return c, err
	}
	if c.Tuning, err = experimentTuning(s, agents); err != nil {
		return c, err
	}
	c.Judging = study.Never
	if !s.OnBandit() && !s.IsStudy() {
		c.Judging, c.Claimed = judging, ExperimentCharts(panels)
		if len(c.Claimed) == 0 {
			c.Claimed = []experiment.Quantity{experiment.Reward, experiment.Percent, experiment.Info}
		}
	}
	return c, nil
}

// experimentCharts names the panel that charts each quantity.
var experimentCharts = spec.Set{
	experiment.Reward:    "reward",
	experiment.Percent:   "percent",
	experiment.Info:      "info",
	experiment.Regret:    "regret",
	experiment.Knowledge: "knowledge",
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
	switch {
	case s.HasPlayer():
		return nil, spec.Agents.Refuse("you play by hand, so you cannot be in an experiment")
	case len(s.BuiltInAgents()) > spec.MaxAgents:
		const tooMany = "the random walk would pass the limit of %d agents; remove one"
		return nil, spec.Baseline.Refuse(fmt.Sprintf(tooMany, spec.MaxAgents))
	}
	return s.AllAgents(), nil
}

func experimentPatterns(s spec.Spec) ([]study.Pattern, error) {
	if s.OnBandit() {
		machines, err := s.BanditConfig()
		return []study.Pattern{{Notation: spec.Arms.Text(s), Worlds: []sim.World{machines}}}, err
	}
	patterns := []study.Pattern{rowPattern(s, spec.World.Of(s))}
	if versus := spec.Versus.Of(s); versus != nil {
		patterns = append(patterns, rowPattern(s, versus))
	}
	return patterns, nil
}

func rowPattern(s spec.Spec, cells spec.Pattern) study.Pattern {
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

// experimentTuning refuses a study in which no agent varies, or one has no value to try.
func experimentTuning(s spec.Spec, agents []agent.Config) (study.Tuning, error) {
	if !s.IsStudy() {
		return study.Tuning{}, nil
	}
	values := slices.Compact(slices.Sorted(slices.Values(spec.Values.Of(s))))
	t := study.Tuning{Params: spec.Vary.Of(s), Values: values}
	var anyVaries bool
	for _, a := range agents {
		p, isTuned := t.ParamOf(a)
		anyVaries = anyVaries || isTuned
		isInRange := func(value float64) bool { return value >= p.Min && value <= p.Max }
		if isTuned && !slices.ContainsFunc(values, isInRange) {
			return t, spec.Values.Refuse(fmt.Sprintf("none suits %s, whose %s is from %s to %s",
				a.Kind().Name, p.Name, spec.Format(p.Min), spec.Format(p.Max)))
		}
	}
	if !anyVaries {
		theirs := xslices.Map(s.Options(spec.Vary.Field), func(o spec.Option) string { return o.Value })
		return t, spec.Vary.Refuse(fmt.Sprintf("no agent here has %s; they have %s",
			strings.Join(t.Params, " or "), strings.Join(theirs, ", ")))
	}
	return t, nil
}
