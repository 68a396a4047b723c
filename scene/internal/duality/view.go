// Package duality is the view of the information ball beside its polar set in
// the plane of utilities.
package duality

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model/duality"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// View shows one ball, one utility and one free measure.
type View struct {
	spec    spec.Spec
	model   *duality.Model
	shows   layers
	utility utilityArrow
}

// layers says which marks are shown.
type layers struct{ curve, sets, tangent, measure bool }

// panels makes each panel of the view. Each panel's file adds its own.
var panels = view.Panels[*View]{}

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	m, err := config.Duality(in.Spec, in.Models)
	if err != nil {
		return nil, err
	}
	has := spec.Layers.Of(in.Spec).Has
	return &View{
		spec: in.Spec, model: m,
		utility: utilityArrow{planes[spec.Triangle.Of(in.Spec)], m.Family.Utility()},
		shows: layers{
			curve: has("curve"), sets: has("sets"), tangent: has("tangent"), measure: has("measure"),
		},
	}, nil
}

// Arrange puts the ball, the polar set and the numbers side by side.
func (v *View) Arrange(f *panel.Frame) layout.Arrangement {
	slots := panels.Slots(v, f, v.spec)
	if i := slices.IndexFunc(slots, isNumbers); i >= 0 {
		// Their slider has a slot of its own, so that a small picture keeps it by the first panel.
		slots[i].Label = "Gain and distances"
		radius := layout.Slot{Name: "radius", Label: "Radius", Panel: newRadiusPanel(v, f)}
		slots = slices.Insert(slots, min(i, 1), radius)
	}
	return layout.Arrangement{Slots: slots, Lead: "ball", Wide: arrangeWide}
}

func isNumbers(slot layout.Slot) bool { return slot.Name == "numbers" }

func arrangeWide(shown layout.Shown) panel.Panel {
	return layout.Row(
		layout.Weight(1.55, shown.Panel("ball")),
		layout.Weight(1.3, shown.Panel("polar")),
		layout.Column(shown.Panel("radius"), shown.Panel("numbers")),
		layout.Grid(1, shown.Except("ball", "polar", "radius", "numbers")...))
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	return []*spec.Field{spec.Preset.Field, spec.Alpha.Field, spec.Units.Field}
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	has := spec.Panels.Of(v.spec).Has
	switch key {
	case spec.Measure.Field:
		return v.shows.measure && (has("ball") || has("numbers"))
	case spec.Triangle.Field:
		return has("ball") || has("polar")
	}
	return true
}

// Sweep turns the utility once round, from the one that favours the last
// outcome over the first.
func (v *View) Sweep(t float64) []spec.Change {
	start := v.utility.plane.arrow([]float64{-1, 0, 1}).Angle()
	return v.utility.turnTo(start - 2*math.Pi*t)
}

// Data returns the numbers, and the vectors on the outcomes.
func (v *View) Data(int) report.Table { return report.Duality(v.model) }

// Readout returns the best measure in the ball, the free measure and their numbers.
func (v *View) Readout(int) report.Readout { return report.DualityReadout(v.model) }
