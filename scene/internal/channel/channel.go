// Package channel is the view of Shannon's value of information: a table of
// states against actions, its curve U(I), and the rules on and under that curve.
package channel

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// View shows one table, and one point of its curve.
type View struct {
	*model
	hand.Desk
	spec            spec.Spec
	states, actions names
	point           *point
	typed           *typingOrder

	showCurve, showOptimum, showGibbs, showDeterministic bool // the layers

	matrices []*matrix // as last laid out
}

const (
	instant = 256     // the most cells of a table that is solved as its view is made
	quick   = 64 * 64 // the most for which one more point of a known curve is solved within a frame
)

// New returns the view of a spec, or of an imported table.
func New(in view.Input) (view.View, error) {
	old, _ := in.Previous.(*View)
	layers := spec.Layers.Of(in.Spec)
	v := &View{
		spec:      in.Spec,
		showCurve: layers.Has("curve"), showOptimum: layers.Has("optimum"), showGibbs: layers.Has("gibbs"), showDeterministic: layers.Has("deterministic"),
	}
	var err error
	if v.model, err = newModel(in, old); err != nil {
		return nil, err
	}
	if err = v.readNames(); err != nil {
		return nil, err
	}
	v.typed = newTypingOrder(v.problem.States(), old)
	if v.point, err = newPoint(v, old); err != nil {
		return nil, err
	}
	cells := v.problem.States() * v.problem.Actions()
	for cells <= instant && v.Progress() < 1 {
		v.Work()
	}
	// On a known curve a point is a slice or two of work, which spares a drag a frame's delay.
	const slices = 3
	for i := 0; i < slices && cells <= quick && v.traced && v.point.progress() < 1; i++ {
		v.Work()
	}
	return v, nil
}

// Work traces the curve, then solves the point, then finds the other rules.
func (v *View) Work() {
	switch {
	case !v.traced:
		v.traced = v.curve.Step()
	case v.point.progress() < 1:
		v.point.work(v.model)
	case !v.gibbs.done():
		v.gibbs.step(v.model)
	case v.choices == nil:
		v.choices = newChoices(v.problem)
	}
}

// Progress returns the fraction of the work that is done.
func (v *View) Progress() float64 {
	curve := 1.0
	if !v.traced {
		curve = min(v.curve.Progress(), 0.99)
	}
	done := 24*curve + 2*v.point.progress() + 5*v.gibbs.progress()
	if v.choices != nil {
		done++
	}
	return done / 32
}

// Sweep moves the point from the blind action to the end of the curve.
func (v *View) Sweep(t float64) []spec.Change { return v.infoDial().To(t) }

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field { return []*spec.Field{spec.Preset.Field, spec.Units.Field} }

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	panels := spec.Panels.Of(v.spec)
	switch key {
	case spec.Utility.Field:
		return v.imported == nil
	case spec.Axes.Field:
		return panels.Has("plane")
	case spec.Beta.Field, spec.Info.Field, spec.Mean.Field, spec.Layers.Field:
		return panels.Has("plane") || panels.Has("rule") || panels.Has("gibbs")
	}
	return true
}

// Layout puts the plane beside the tables, or between them in a tall picture.
func (v *View) Layout(f *panel.Frame) {
	t, panels := f.Theme, spec.Panels.Of(v.spec)
	v.Desk, v.matrices = hand.Desk{}, nil
	var maps []func(*panel.Frame, draw.Rect)
	if panels.Has("rule") {
		maps = append(maps, v.layOutOptimum)
	}
	if panels.Has("gibbs") {
		maps = append(maps, v.layOutGibbs)
	}
	wide := f.Area.W > 1.15*f.Area.H
	across, down := t.Pick(36, 14), t.Pick(16, 8)
	left, right := f.Area, f.Area
	if wide && panels.Has("plane") && len(panels) > 1 {
		parts := plot.Columns(f.Area, across, 1, t.Pick(1.1, 1))
		left, right = parts[0], parts[1]
	}
	weight := func(shown bool, w float64) []float64 {
		if shown {
			return []float64{w}
		}
		return nil
	}
	lines := float64(min(v.problem.States(), 12))
	weights := weight(panels.Has("table"), lines+1.4)
	weights = append(weights, weight(panels.Has("plane") && !wide, 2.1*lines+4)...)
	weights = append(weights, weight(maps != nil, lines+2.8)...)
	rows := plot.Rows(left, down, weights...)
	if panels.Has("table") {
		v.layOutTable(f, rows[0])
		rows = rows[1:]
	}
	if panels.Has("plane") {
		if !wide {
			right, rows = rows[0], rows[1:]
		}
		v.layOutPlane(f, right)
	}
	if maps != nil {
		for i, tile := range plot.Tiles(rows[0], t.Pick(24, 10), len(maps), 1) {
			maps[i](f, tile)
		}
	}
}

// Arrange returns the panels.
func (v *View) Arrange(*panel.Frame) layout.Arrangement { return view.Whole(v) }
