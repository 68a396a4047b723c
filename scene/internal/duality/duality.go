// Package duality is the view of the information ball beside its polar set in
// the plane of utilities.
package duality

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// outcomes is how many make the utilities, less constants, a plane.
const outcomes = 3

// View shows one ball, one utility and one free measure.
type View struct {
	hand.Desk
	spec   spec.Spec
	layers spec.Set
	family solver.Discrete
	plane  plane

	info    float64 // the ball's radius
	ball    solver.Ball
	optimum []float64
	support float64 // h(x)

	measure     []float64
	move        []float64 // v = μ − ν
	gain        float64   // ⟨x, v⟩
	there, back float64   // p(v) and p(−v)
}

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	s := in.Spec
	if n := len(slices.Concat(spec.Utility.Of(s)...)); n != outcomes {
		return nil, spec.Utility.Refuse(fmt.Sprintf("the duality view takes 3 utilities, not %d; the theory view takes any number", n))
	}
	family, err := hand.Finite(s)
	if err != nil {
		return nil, err
	}
	v := &View{spec: s, layers: spec.Layers.Of(s), family: family, plane: planes[spec.Triangle.Of(s)]}
	point, given, err := hand.Optimum(s, family)
	if err != nil {
		return nil, err
	}
	if v.info = point.Info; given == spec.Info.Field {
		v.info = spec.Info.Of(s) // the ball grows on after this utility's optimum has saturated
	}
	if v.measure, err = hand.Free(s, family); err != nil {
		return nil, err
	}
	if err := v.solve(); err != nil {
		return nil, given.Refuse(err.Error())
	}
	return v, nil
}

func (v *View) solve() (err error) {
	if v.ball, err = v.family.Ball(v.info); err != nil {
		return err
	}
	prior, x := v.family.Prior(), centred(v.family.Utility())
	v.move = floats.SubTo(make([]float64, outcomes), v.measure, prior)
	if floats.Norm(v.move, 1) < 1e-14 { // only rounding
		copy(v.measure, prior)
		clear(v.move)
	}
	v.gain = floats.Dot(x, v.move)
	if v.optimum, err = v.ball.Optimum(nil, x); err != nil {
		return err
	}
	if v.support, err = v.ball.Support(x); err != nil {
		return err
	}
	if v.there, err = v.ball.Distance(v.measure, prior); err != nil {
		return err
	}
	v.back, err = v.ball.Distance(prior, v.measure)
	return err
}

// bound returns h(x)·p(v), which is at least ⟨x, v⟩.
func (v *View) bound() float64 {
	if math.IsInf(v.there, 1) {
		return v.there // a ball of radius 0 bounds nothing
	}
	return v.support * v.there
}

// Layout arranges the panels and paints them: side by side in a wide picture,
// and in a tall one with the ball above the other two.
func (v *View) Layout(f *panel.Frame) {
	v.Desk = hand.Desk{}
	names, gap := spec.Panels.Of(v.spec), f.Theme.Pick(28, 10)
	panels := map[string]struct {
		weight float64
		layOut func(*panel.Frame, draw.Rect)
	}{"ball": {1.55, v.layOutBall}, "polar": {1.3, v.layOutPolar}, "numbers": {1, v.layOutNumbers}}
	weights := make([]float64, len(names))
	for i, name := range names {
		weights[i] = panels[name].weight
	}
	rooms := plot.Columns(f.Area, gap, weights...)
	switch tall := f.Area.W < 1.2*f.Area.H; {
	case tall && len(names) == 3:
		rooms = plot.Rows(f.Area, gap, 1.15, 1)
		rooms = append(rooms[:1], plot.Columns(rooms[1], gap, 1.15, 1)...)
	case tall:
		rooms = plot.Rows(f.Area, gap, weights...)
	}
	for i, name := range names {
		panels[name].layOut(f, rooms[i])
	}
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	return []*spec.Field{spec.Preset.Field, spec.Alpha.Field, spec.Units.Field}
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	panels := spec.Panels.Of(v.spec)
	switch key {
	case spec.Measure.Field:
		return v.layers.Has("measure") && (panels.Has("ball") || panels.Has("numbers"))
	case spec.Triangle.Field:
		return panels.Has("ball") || panels.Has("polar")
	}
	return true
}

// Sweep turns the utility once round, from the one that favours the last
// outcome over the first.
func (v *View) Sweep(t float64) []spec.Change {
	return v.turnTo(angle(v.plane.arrow([]float64{-1, 0, 1})) - 2*math.Pi*t)
}

// Arrange returns the panels.
func (v *View) Arrange(*panel.Frame) layout.Arrangement { return view.Whole(v) }
