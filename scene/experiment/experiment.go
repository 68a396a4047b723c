// Package experiment is the view that repeats runs and charts their means, as
// Figures 2.2 to 2.4 of "Information Trajectory of Optimal Learning" do, and
// judges the paper's claims by them.
package experiment

import (
	"cmp"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// View charts a [Plan] as its results come in.
type View struct {
	spec               spec.Spec
	plan               Plan
	ids, labels, names []string // the agents in a spec's words, in plain ones, and as shown
	figures            []figure // those that the panels ask for
	claimed            []figure // those whose claims are judged: the charted ones, or else all
	reveal             float64

	means, spread, verdicts bool // the layers

	ranges   [len(figures)]span // held while results come in
	charts   []*figureChart
	rows     []claimRow
	walkRows []walkRow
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
	layers := spec.Layers.Of(in.Spec)
	v := &View{
		spec: in.Spec, plan: plan, reveal: spec.Reveal.Of(in.Spec),
		means: layers.Has("means"), spread: layers.Has("spread"), verdicts: layers.Has("verdicts"),
		labels: labelsOf(plan[0].Config.Agents), figures: figuresIn(spec.Panels.Of(in.Spec)),
	}
	for _, a := range plan[0].Config.Agents {
		v.ids = append(v.ids, a.String())
	}
	v.names = in.Spec.AgentNames(v.labels)
	v.claimed = figuresIn(slices.Concat(spec.Panels.Of(in.Spec), in.OnScreen))
	if v.claimed == nil {
		v.claimed = figures[:]
	}
	for i, study := range plan {
		if v.obstacle(figures[experiment.Rewards], study) == "" {
			if _, err = plan[i].AddWalk(); err != nil {
				return nil, err
			}
		}
	}
	if old, ok := in.Previous.(*View); ok && in.Spec.Same(old.spec, studyKeys...) {
		plan.keepResults(old.plan)
	}
	return v, nil
}

// keepResults takes over the jobs of an older plan that agrees on studyKeys.
func (p Plan) keepResults(older Plan) {
	for i, old := range older[:min(len(p), len(older))] {
		study := &p[i]
		if slices.Equal(study.Pattern, old.Pattern) && slices.Equal(study.Rates, old.Rates) && study.Config.Runs == old.Config.Runs {
			study.Job, study.walk = old.Job, old.walk
		}
	}
}

// figuresIn returns the figures that some panels chart.
func figuresIn(panels spec.Set) (found []figure) {
	for _, f := range figures {
		if panels.Has(f.panel) {
			found = append(found, f)
		}
	}
	return found
}

// Work goes on with the job that is furthest behind.
func (v *View) Work() {
	var jobs []*experiment.Job
	for _, study := range v.plan {
		jobs = append(jobs, study.Job)
		if study.walk != nil {
			jobs = append(jobs, study.walk)
		}
	}
	slices.MinFunc(jobs, func(a, b *experiment.Job) int { return cmp.Compare(a.Progress(), b.Progress()) }).Work()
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
	keys := []*spec.Field{spec.Preset.Field, spec.Runs.Field}
	if v.Uses(spec.Baseline.Field) {
		keys = append(keys, spec.Baseline.Field)
	}
	return keys
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	rates := max(len(v.plan[0].Rates), len(v.plan[len(v.plan)-1].Rates))
	switch key {
	case spec.P.Field:
		return rates > 0
	case spec.Follow.Field:
		return rates > 1 && spec.Panels.Of(v.spec).Has("reward")
	case spec.Baseline.Field:
		return len(v.figures) > 0 && !slices.ContainsFunc(spec.Agents.Of(v.spec), isWalk)
	case spec.Units.Field:
		return v.showsInformation()
	}
	return true
}

// showsInformation reports whether a chart or a claim has an amount of information.
func (v *View) showsInformation() bool {
	panels := spec.Panels.Of(v.spec)
	blocks, _ := v.claims()
	isOfInformation := func(c claim) bool { return c.figure.Figure == experiment.Information }
	return panels.Has("info") || panels.Has("claims") && slices.ContainsFunc(slices.Concat(blocks...), isOfInformation)
}

// Draw shows the numbers under the pointer.
func (v *View) Draw(f *panel.Frame) {
	for _, c := range v.charts {
		c.explain(f)
	}
	for _, row := range v.rows {
		row.explain(f)
	}
	for _, row := range v.walkRows {
		row.explain(f)
	}
}

// runsDone says how many runs the results have, as in "30 runs" or "12 of 30
// runs". Unfinished worlds may differ: "12 to 13 of 30 runs".
func (v *View) runsDone() string {
	least, most := math.MaxInt, 0
	for _, s := range v.plan {
		least = min(least, s.Job.Result(len(s.Config.Worlds)-1, 0).Runs)
		most = max(most, s.Job.Result(0, 0).Runs)
	}
	all := v.plan[0].Config.Runs
	runs := plot.Count(all) + " runs"
	if all == 1 {
		runs = "1 run"
	}
	switch least {
	case all:
		return runs
	case most:
		return plot.Count(least) + " of " + runs
	}
	return plot.Count(least) + " to " + plot.Count(most) + " of " + runs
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
	headings []string // the longest first; those of percentages depend on the cells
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
		Figure: experiment.Percentages, panel: "percent", axis: "collected",
		stat: func(r *experiment.Result) experiment.Stat { return r.Percent }, cycles: 1000, rates: paperRates,
	},
	{
		Figure: experiment.Information, panel: "info", headings: []string{"What the cell says of the reward", "Information"}, axis: "I(x; y)",
		stat: func(r *experiment.Result) experiment.Stat { return r.Info }, cycles: 1000, rates: paperRates,
	},
}

// Arrange returns the panels.
func (v *View) Arrange(*panel.Frame) layout.Arrangement { return view.Whole(v) }
