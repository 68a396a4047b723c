// Package experiment is the view that repeats runs and charts their means, as
// Figures 2.2 to 2.4 of "Information Trajectory of Optimal Learning" do, and
// judges the paper's claims by them.
package experiment

import (
	"slices"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// View shows a plan as its results come in.
type View struct {
	spec    spec.Spec
	plan    *study.Plan
	names   []string              // of the agents, as shown
	charted []experiment.Quantity // by the panels that are shown
}

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	shown := spec.Panels.Of(in.Spec)
	// The claims that are exported alone are those that stood under the charts on screen.
	c, err := config.Experiment(in.Spec, slices.Concat(shown, in.OnScreen), study.AtPaperSettings)
	if err != nil {
		return nil, err
	}
	plan, err := study.New(in.Models, c)
	if err != nil {
		return nil, err
	}
	names := in.Spec.AgentNames(report.ExperimentLabels(plan))
	return &View{spec: in.Spec, plan: plan, names: names, charted: config.ExperimentCharts(shown)}, nil
}

// Work does a slice of the runs.
func (v *View) Work() { v.plan.Work() }

// Progress returns the fraction of the runs that are done.
func (v *View) Progress() float64 { return v.plan.Progress() }

// Data returns the results so far.
func (v *View) Data(int) report.Table {
	return report.Experiment(v.plan, v.names, spec.Names.In(v.spec))
}

// Sweep draws the charts from left to right, and then rests on the verdicts.
func (v *View) Sweep(t float64) []spec.Change {
	const drawing = 0.8 // the share of the clip before the rest
	reveal := spec.Round(min(t/drawing, 1), 4)
	return []spec.Change{spec.Reveal.To(spec.Format(reveal))}
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	if v.Uses(spec.Baseline.Field) {
		return []*spec.Field{spec.Preset.Field, spec.Runs.Field, spec.Baseline.Field}
	}
	return []*spec.Field{spec.Preset.Field, spec.Runs.Field}
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	hasP := slices.ContainsFunc(v.plan.Patterns, func(p study.Pattern) bool { return p.Rates != nil })
	switch key {
	case spec.P.Field:
		return hasP
	case spec.Follow.Field:
		return hasP && len(spec.P.Of(v.spec)) > 1 && v.charts(experiment.Reward)
	case spec.Baseline.Field:
		return len(v.charted) > 0 && !slices.Contains(spec.Agents.Of(v.spec), study.RandomWalk)
	case spec.Units.Field:
		return v.charts(experiment.Info) || v.showsClaims() && v.plan.Judges(experiment.Info)
	}
	return true
}

// charts reports whether a panel charts a quantity.
func (v *View) charts(q experiment.Quantity) bool { return slices.Contains(v.charted, q) }

func (v *View) showsClaims() bool { return spec.Panels.Of(v.spec).Has(claimsName) }

// showsVerdicts reports whether the layers and the reveal let verdicts be seen.
func (v *View) showsVerdicts() bool {
	return spec.Layers.Of(v.spec).Has("verdicts") && spec.Reveal.Of(v.spec) == 1
}
