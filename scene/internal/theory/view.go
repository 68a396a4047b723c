// Package theory is the view in which the level line of utility touches the
// level line of information at the optimum, and β, I and U follow one another.
package theory

import (
	"cmp"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// View shows one optimum of one problem.
type View struct {
	spec  spec.Spec
	model *theory.Model
	shows layers
	paths pathCache
}

// layers says which marks are shown.
type layers struct{ curve, contours, optimum, tangent, measure bool }

// chartTangents reports whether the charts have tangents, which need their curves.
func (l layers) chartTangents() bool { return l.tangent && l.curve }

// panels makes each panel of the view. Each panel's file adds its own.
var panels = view.Panels[*View]{}

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	m, err := config.Theory(in.Spec, in.Models)
	if err != nil {
		return nil, err
	}
	paths, err := model.Get(in.Models, m.Problem, newPathCache)
	has := spec.Layers.Of(in.Spec).Has
	return &View{spec: in.Spec, model: m, paths: paths, shows: layers{
		curve: has("curve"), contours: has("contours"), optimum: has("optimum"),
		tangent: has("tangent"), measure: has("measure"),
	}}, err
}

// Arrange puts the simplex first, with the split beneath it and the other panels beside them.
func (v *View) Arrange(f *panel.Frame) layout.Arrangement {
	slots, labels := panels.Slots(v, f, v.spec), tabLabels(v.model)
	for i, slot := range slots {
		slots[i].Label = cmp.Or(labels[slot.Name], slot.Label)
	}
	// In a small picture the sliders, not the split, should be next to the simplex.
	if len(slots) > 2 && slots[1].Name == "split" && slots[2].Name == "tracks" {
		slots[1], slots[2] = slots[2], slots[1]
	}
	return layout.Arrangement{Slots: slots, Lead: "simplex", Wide: arrangeWide}
}

func arrangeWide(shown layout.Shown) panel.Panel {
	const aspect = 1.15 // that suits the charts
	others := shown.Except("simplex", "split")
	grid := layout.Grid(aspect, others...)
	if shown.Panel("simplex") == nil {
		return layout.Column(grid, shown.Panel("split"))
	}
	// The grid widens by a column for every two panels, up to three columns.
	columns := min((len(others)+1)/2, 3)
	lead := layout.Column(shown.Panel("simplex"), shown.Panel("split"))
	return layout.Row(lead, layout.Weight(0.3+0.46*float64(columns), grid))
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	bar := []*spec.Field{spec.Preset.Field, spec.Alpha.Field, spec.Triangle.Field, spec.Units.Field}
	return xslices.Filter(bar, v.Uses)
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	m := v.model
	switch key {
	case spec.Utility.Field, spec.Prior.Field, spec.Alpha.Field:
		return m.Kind == theory.Finite
	case spec.Centre.Field, spec.HalfWidth.Field:
		return m.Kind.HasCentre()
	case spec.Measure.Field:
		return m.Free != nil && v.shows.measure && v.hasPanel("simplex", "split", "info")
	case spec.Beta.Field, spec.Info.Field, spec.Mean.Field:
		return v.showsOptimum()
	case spec.Branch.Field:
		return v.showsOptimum() && m.Given.Quantity == theory.Info && m.Kind.HasPrior() && m.Varies()
	case spec.Triangle.Field:
		return m.Outcomes() == 3 && (v.hasPanel("simplex") || v.hasPanel(stepNames...))
	}
	return true
}

// hasPanel reports whether any of some panels is shown.
func (v *View) hasPanel(names ...string) bool {
	return slices.ContainsFunc(names, spec.Panels.Of(v.spec).Has)
}

// showsOptimum reports whether any panel depends on which optimum is picked.
func (v *View) showsOptimum() bool {
	marked := v.hasPanel("simplex", "mean", "info", "psi", "phi") ||
		v.hasPanel("trajectory") && fitsSimplex(v.model)
	onSimplex := v.shows.tangent && v.hasPanel("simplex") && v.model.Discrete != nil
	onCharts := v.shows.chartTangents() && v.hasPanel("info", "psi", "phi")
	return v.hasPanel("tracks") || v.shows.optimum && marked || onSimplex || onCharts
}

// utilitiesForm returns the form that edits all the utilities.
func (v *View) utilitiesForm() *panel.Form {
	if v.model.Kind.HasCentre() {
		return widget.Form(v.spec, "Utilities", spec.Centre.Field, spec.HalfWidth.Field)
	}
	return widget.Form(v.spec, "Utilities", spec.Utility.Field, spec.Prior.Field)
}

// outcomeForm returns the form that edits one outcome's utility.
func (v *View) outcomeForm(outcome int) *panel.Form {
	if v.model.Kind.HasCentre() {
		return v.utilitiesForm()
	}
	return widget.OutcomeForm(v.spec, v.model.Discrete.Utility(), outcome)
}

// Sweep runs along the best branch, from the prior to nearly its end.
func (v *View) Sweep(t float64) []spec.Change {
	beta := betaSlider(view.Units(v.spec), v.model)
	from, to := beta.Fraction(0), beta.Fraction(2*chartedBeta(v.model))
	eased := (1 - math.Cos(math.Pi*t)) / 2
	return beta.To(from + (to-from)*eased)
}

// Data returns the optimum, the free measure and the points of the curves.
func (v *View) Data(int) report.Table { return report.Theory(v.model) }

// Readout returns the optimum and the free measure.
func (v *View) Readout(int) report.Readout { return report.TheoryReadout(v.model) }
