// Package channel is the view of Shannon's value of information: a table of
// states against actions, its curve U(I), and the rules on and under that curve.
package channel

import (
	"cmp"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/shannon"
)

// View shows one table, and one point of its curve.
type View struct {
	spec            spec.Spec
	model           *channel.Model
	states, actions names
	shows           layers
	editor          *editor
	imported        bool // the table is in a file, so its utilities cannot be edited

	grid *grid // set only in the copy from which one picture's panels are made
}

// layers says which marks are shown.
type layers struct{ curve, optimum, gibbs, deterministic bool }

// panels makes each panel of the view. Each panel's file adds its own.
var panels = view.Panels[*View]{}

// New returns the view of a spec, or of an imported table.
func New(in view.Input) (view.View, error) {
	imported := cmp.Or(in.Data, &table.Data{}).Matrix
	m, err := config.Channel(in.Spec, imported, in.Models)
	if err != nil {
		return nil, err
	}
	states, actions, err := config.ChannelNames(in.Spec, imported, m.Table)
	if err != nil {
		return nil, err
	}
	has := spec.Layers.Of(in.Spec).Has
	v := &View{
		spec: in.Spec, model: m, imported: imported != nil,
		states: newNames("state", states), actions: newNames("action", actions),
		shows: layers{
			curve: has("curve"), optimum: has("optimum"), gibbs: has("gibbs"),
			deterministic: has("deterministic"),
		},
	}
	typed, err := model.Get(in.Models, m.States(), newTypingOrder)
	v.editor = &editor{in.Spec, m.Table, v.states, v.actions, typed}
	return v, err
}

// Arrange puts the table over the two rules, and the plane beside them.
func (v *View) Arrange(f *panel.Frame) layout.Arrangement {
	forPicture := *v
	forPicture.grid = newGrid(f.Theme, v.states, v.actions, v.model.Prior())
	slots := panels.Slots(&forPicture, f, v.spec)
	return layout.Arrangement{Slots: slots, Lead: "plane", Wide: arrangeWide}
}

func arrangeWide(shown layout.Shown) panel.Panel {
	rules := layout.Row(shown.Except("table", "plane")...)
	tables := layout.Column(shown.Panel("table"), layout.Weight(1.3, rules))
	return layout.Row(tables, layout.Weight(1.1, shown.Panel("plane")))
}

// Work does a slice of the solving.
func (v *View) Work() { v.model.Work() }

// Progress returns the fraction of the solving that is done.
func (v *View) Progress() float64 { return v.model.Progress() }

// Sweep moves the point from the blind action to the end of the curve.
func (v *View) Sweep(t float64) []spec.Change {
	return sliders(view.Units(v.spec), v.model)[shannon.Info].To(t)
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field { return []*spec.Field{spec.Preset.Field, spec.Units.Field} }

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	has := spec.Panels.Of(v.spec).Has
	switch key {
	case spec.Utility.Field:
		return !v.imported
	case spec.Axes.Field:
		return has("plane")
	case spec.Beta.Field, spec.Info.Field, spec.Mean.Field, spec.Layers.Field:
		return has("plane") || has("rule") || has("gibbs")
	}
	return true
}

// Data returns the points of the plane, and the cells of both rules.
func (v *View) Data(int) report.Table {
	return report.Channel(v.model, plot.BareNames(v.states.short), plot.BareNames(v.actions.short))
}

// Readout returns the prior and the optimal rule.
func (v *View) Readout(int) report.Readout { return report.ChannelReadout(v.model) }
