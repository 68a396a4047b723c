// Package experiment is the view that repeats runs and charts their means, as
// Figures 2.2 to 2.4 of "Information Trajectory of Optimal Learning" do, and
// judges the paper's claims by them.
package experiment

import (
	"cmp"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver/experiment"
)

// View charts a [Plan] as its results come in.
type View struct {
	spec               spec.Spec
	plan               Plan
	ids, labels, names []string // the agents in a spec's words, in plain ones, and as shown
	figures            []figure // those that the panels ask for
	reveal             float64

	means, spread, verdicts bool // the layers

	ranges [len(figures)]span // held while results come in
	charts []*chart
	rows   []claimRow
}

// studyKeys are what a study depends on, beside its cells, rates and number of runs.
var studyKeys = []*spec.Field{
	spec.Agents.Field, spec.Baseline.Field, spec.Memory.Field, spec.Forget.Field, spec.Ends.Field,
	spec.Under.Field, spec.Avoid.Field, spec.Flip.Field, spec.Seed.Field, spec.Cycles.Field,
}

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	plan, err := NewPlan(in.Spec)
	if err != nil {
		return nil, err
	}
	if old, ok := in.Previous.(*View); ok && in.Spec.Same(old.spec, studyKeys...) {
		for i := range min(len(plan), len(old.plan)) {
			if slices.Equal(plan[i].Pattern, old.plan[i].Pattern) && slices.Equal(plan[i].Rates, old.plan[i].Rates) && plan[i].Config.Runs == old.plan[i].Config.Runs {
				plan[i].Job = old.plan[i].Job
			}
		}
	}
	layers := spec.Layers.Of(in.Spec)
	v := &View{
		spec: in.Spec, plan: plan, reveal: spec.Reveal.Of(in.Spec),
		means: layers.Has("means"), spread: layers.Has("spread"), verdicts: layers.Has("verdicts"),
	}
	for _, a := range plan[0].Config.Agents {
		v.ids, v.labels = append(v.ids, a.String()), append(v.labels, a.Label())
	}
	v.names = in.Spec.AgentNames(v.labels)
	for _, f := range figures {
		if spec.Panels.Of(in.Spec).Has(f.panel) {
			v.figures = append(v.figures, f)
		}
	}
	return v, nil
}

// Work goes on with the world that is further behind.
func (v *View) Work() {
	slices.MinFunc(v.plan, func(a, b Study) int { return cmp.Compare(a.Job.Progress(), b.Job.Progress()) }).Job.Work()
}

// Progress returns the fraction of the runs that are done.
func (v *View) Progress() float64 { return v.plan.Progress() }

// Sweep draws the charts from left to right, and then rests on the verdicts.
func (v *View) Sweep(t float64) []spec.Change {
	const drawing = 0.8 // the share of the clip before the rest
	return []spec.Change{spec.Reveal.To(spec.Format(spec.Round(min(t/drawing, 1), 4)))}
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	return []*spec.Field{spec.Preset.Field, spec.Runs.Field, spec.Baseline.Field}
}

// Heeds reports whether a key can change the picture.
func (v *View) Heeds(key *spec.Field) bool {
	rates := max(len(v.plan[0].Rates), len(v.plan[len(v.plan)-1].Rates))
	switch key {
	case spec.P.Field:
		return rates > 0
	case spec.Follow.Field:
		return rates > 1 && spec.Panels.Of(v.spec).Has("reward")
	}
	return true
}

// Draw shows the numbers under the pointer.
func (v *View) Draw(f *view.Frame) {
	for _, c := range v.charts {
		c.explain(f)
	}
	for _, row := range v.rows {
		row.explain(f)
	}
}

// runs returns how many runs every result has.
func (v *View) runs() int {
	runs := math.MaxInt
	for _, s := range v.plan {
		runs = min(runs, s.Job.Result(len(s.Config.Worlds)-1, 0).Runs)
	}
	return runs
}

// followed returns the world of a study whose rewards are charted against cycles.
func (v *View) followed(s Study) (world int) {
	want := spec.Follow.Of(v.spec)
	for i, p := range s.Rates {
		if math.Abs(p-want) < math.Abs(s.Rates[world]-want) {
			world = i
		}
	}
	return world
}

// figure is one of the three kinds of chart.
type figure struct {
	experiment.Figure
	panel    string
	headings []string // the longest first
	axis     string
	stat     func(*experiment.Result) experiment.Stat

	// The paper's setting.
	cycles int
	rates  []float64
}

var paperRates = []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1}

var figures = [...]figure{
	{
		Figure: experiment.Rewards, panel: "reward", headings: []string{"Reward collected", "Reward"}, axis: "total reward",
		stat: func(r *experiment.Result) experiment.Stat { return r.Reward }, cycles: 3000, rates: []float64{0.1},
	},
	{
		Figure: experiment.Percentages, panel: "percent", headings: []string{"Share of the prizes on offer", "Share collected", "Share"}, axis: "collected",
		stat: func(r *experiment.Result) experiment.Stat { return r.Percent }, cycles: 1000, rates: paperRates,
	},
	{
		Figure: experiment.Information, panel: "info", headings: []string{"What the cell says of the reward", "Information"}, axis: "I(x; y)",
		stat: func(r *experiment.Result) experiment.Stat { return r.Info }, cycles: 1000, rates: paperRates,
	},
}
