// Package theory is the view in which the level line of utility touches the
// level line of information at the optimum, and β, I and U follow one another.
package theory

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// View shows one optimum of one problem.
type View struct {
	*problem
	hand.Desk
	spec   spec.Spec
	layers spec.Set

	point   solver.Point
	given   *spec.Field // the one of β, I and U that picks the point
	optimum []float64   // its measure, on finitely many outcomes
	free    *free       // nil on a continuum
}

// free is the free measure, held against the optimal ones.
type free struct {
	solver.Assessment
	measure  []float64
	cheapest solver.Point // the least information that reaches its mean
}

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	s := in.Spec
	v := &View{spec: s, layers: spec.Layers.Of(s)}
	old, _ := in.Previous.(*View)
	var err error
	if old != nil && s.Same(old.spec, problemKeys...) {
		if v.problem = old.problem; s.Same(old.spec, spec.Measure.Field) {
			v.free = old.free
		}
	} else if v.problem, err = newProblem(s); err != nil {
		return nil, err
	}
	if v.point, v.given, err = hand.Optimum(s, v.family); err != nil {
		return nil, err
	}
	if v.discrete == nil {
		return v, nil
	}
	v.optimum = v.discrete.Measure(nil, v.point.Beta)
	if v.free == nil {
		if v.free, err = newFree(s, v.problem); err != nil {
			return nil, err
		}
	}
	return v, nil
}

func newFree(s spec.Spec, p *problem) (*free, error) {
	measure, err := hand.Free(s, p.discrete)
	if err != nil {
		return nil, err
	}
	m := &free{measure: measure}
	if m.Assessment, err = p.discrete.Assess(measure); err == nil {
		m.cheapest, err = p.discrete.AtMean(max(m.Mean, p.base))
	}
	if err != nil {
		return nil, spec.Measure.Refuse(err.Error())
	}
	// What is only rounding is no waste and no shortfall.
	if m.Waste < 1e-9*m.cheapest.Info+1e-15 {
		m.Waste, m.Shortfall = 0, 0
	}
	return m, nil
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	bar := []*spec.Field{spec.Preset.Field, spec.Alpha.Field, spec.Triangle.Field, spec.Units.Field}
	return slices.DeleteFunc(bar, func(key *spec.Field) bool { return !v.Uses(key) })
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	switch key {
	case spec.Utility.Field, spec.Prior.Field, spec.Alpha.Field:
		return v.kind == "finite"
	case spec.Centre.Field, spec.HalfWidth.Field:
		return v.twin != nil
	case spec.Measure.Field:
		return v.free != nil && v.layers.Has("measure") && v.hasPanel("simplex", "split", "info")
	case spec.Beta.Field, spec.Info.Field, spec.Mean.Field:
		return v.showsOptimum()
	case spec.Branch.Field:
		return v.showsOptimum() && v.given == spec.Info.Field && v.kind != "gaussian" && v.lo < v.hi
	case spec.Triangle.Field:
		return len(v.optimum) == 3 && v.hasPanel("simplex", "levels", "contours", "extrema", "trajectory")
	}
	return true
}

// hasPanel reports whether any of some panels is shown.
func (v *View) hasPanel(names ...string) bool {
	return slices.ContainsFunc(names, spec.Panels.Of(v.spec).Has)
}

// showsOptimum reports whether any panel depends on which optimum is picked.
func (v *View) showsOptimum() bool {
	marked := v.layers.Has("optimum")
	switch {
	case v.hasPanel("tracks"):
		return true
	case v.hasPanel("simplex") && v.discrete != nil && v.layers.Has("tangent"): // its heading tells the best from the worst
		return true
	case v.hasPanel("trajectory") && v.fitsSimplex() && marked:
		return true
	}
	return marked && v.hasPanel("simplex", "mean", "info", "psi", "phi") ||
		v.showsTangents() && v.hasPanel("info", "psi", "phi")
}

// fitsSimplex reports whether the measures can be drawn as a segment, a triangle or a tetrahedron.
func (v *View) fitsSimplex() bool { return len(v.optimum) >= 2 && len(v.optimum) <= simplex.MaxCorners }

// Sweep runs along the best branch, from the prior to nearly its end.
func (v *View) Sweep(t float64) []spec.Change {
	beta := v.betaDial()
	from, to := beta.Fraction(0), beta.Fraction(2*v.reach)
	return beta.To(from + (to-from)*(1-math.Cos(math.Pi*t))/2)
}

// onBranch returns the words for the best branch or the worst, whichever the point is on.
func (v *View) onBranch(best, worst string) string {
	if v.point.Beta < 0 {
		return worst
	}
	return best
}

// pointName names the point that β, I or U picks.
func (v *View) pointName() string { return v.onBranch("optimum", "worst measure") }

// Arrange returns the panels.
func (v *View) Arrange(*panel.Frame) layout.Arrangement { return view.Whole(v) }
