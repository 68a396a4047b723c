// Package experiment is the view that repeats runs and charts their means, as
// Figures 2.2 to 2.4 of "Information Trajectory of Optimal Learning" do. It judges
// the paper's claims by them, compares any agents in pairs, and studies their parameters.
package experiment

import (
	"slices"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/plot"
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
	names := plot.IsolateNames(in.Spec.AgentNames(report.ExperimentLabels(plan)))
	return &View{spec: in.Spec, plan: plan, names: names, charted: config.ExperimentCharts(shown)}, nil
}

// Work does a slice of the runs.
func (v *View) Work() { v.plan.Work() }

// Progress returns the fraction of the runs that are done.
func (v *View) Progress() float64 { return v.plan.Progress() }

// Data returns the results so far.
func (v *View) Data(int) report.Table {
	return report.Experiment(v.plan, plot.BareNames(v.names), spec.Names.In(v.spec))
}

// Sweep draws the charts from left to right, and then rests on the verdicts.
func (v *View) Sweep(t float64) []spec.Change {
	const drawing = 0.8 // the share of the clip before the rest
	reveal := spec.Round(min(t/drawing, 1), 4)
	return []spec.Change{spec.Reveal.To(spec.Format(reveal))}
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	keys := []*spec.Field{spec.Preset.Field, spec.Runs.Field}
	switch {
	case v.showsPanel(pairsName) && v.Uses(spec.Against.Field):
		return append(keys, spec.Against.Field)
	case v.Uses(spec.Baseline.Field):
		return append(keys, spec.Baseline.Field)
	}
	return keys
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	hasP := slices.ContainsFunc(v.plan.Patterns, func(p study.Pattern) bool { return p.Rates != nil })
	switch key {
	case spec.Arms.Field, spec.Levels.Field:
		return v.spec.OnBandit()
	case spec.World.Field, spec.Versus.Field, spec.Ends.Field, spec.Under.Field,
		spec.Avoid.Field, spec.Flip.Field:
		return !v.spec.OnBandit()
	case spec.P.Field:
		return hasP
	case spec.Follow.Field:
		return hasP && len(spec.P.Of(v.spec)) > 1 && v.followsRate()
	case spec.Baseline.Field:
		isShown := v.hasChart() || v.showsPairs()
		return isShown && !slices.Contains(spec.Agents.Of(v.spec), study.RandomWalk)
	case spec.Against.Field:
		return v.showsPairs()
	case spec.Values.Field:
		return v.spec.IsStudy()
	case spec.Bars.Field:
		return v.hasErrorBars()
	case spec.Units.Field:
		return v.charts(experiment.Info) || v.charts(experiment.Knowledge) ||
			v.showsClaims() && v.plan.Judges(experiment.Info)
	}
	return true
}

func (v *View) hasChart() bool { return len(v.charted) > 0 || v.showsPanel(studyName) }

// hasErrorBars reports whether any chart has them. That of knowledge has none.
func (v *View) hasErrorBars() bool {
	isKnowledgeAlone := len(v.charted) == 1 && v.charts(experiment.Knowledge)
	return v.hasChart() && !isKnowledgeAlone && v.plan.Common.Runs > 1
}

// followsRate reports whether any panel shows just one of the rates p.
func (v *View) followsRate() bool {
	return v.charts(experiment.Reward) || v.showsPanel(studyName) || v.showsPairs()
}

// followedRate returns that p, or nothing if the world of a study has none.
func (v *View) followedRate(s study.Study) []float64 { return s.Best(v.plan.Followed(s))[0].Rates }

// showsPairs reports whether the picture has paired comparisons, in either of their places.
func (v *View) showsPairs() bool {
	return v.showsPanel(pairsName) && len(v.names) > 1 || v.pairsReplaceClaims()
}

// pairsReplaceClaims reports whether the claims panel has no claim to judge, and so
// compares the agents in pairs.
func (v *View) pairsReplaceClaims() bool {
	canCompare := len(v.names) > 1 && v.plan.Common.Runs >= study.LeastRuns
	return canCompare && v.showsClaims() && !v.showsPanel(pairsName) &&
		!v.plan.Judges(v.plan.Claimed...)
}

func (v *View) showsPanel(name string) bool { return spec.Panels.Of(v.spec).Has(name) }

// charts reports whether a panel charts a quantity.
func (v *View) charts(q experiment.Quantity) bool { return slices.Contains(v.charted, q) }

func (v *View) showsClaims() bool { return v.showsPanel(claimsName) }

// showsVerdicts reports whether the layers and the reveal let verdicts be seen.
func (v *View) showsVerdicts() bool {
	return spec.Layers.Of(v.spec).Has("verdicts") && spec.Reveal.Of(v.spec) == 1
}
