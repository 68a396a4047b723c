package channel

import (
	"cmp"
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// point is the optimum that β, I or U picks, and the Gibbs rule at its β.
type point struct {
	given shannon.Given
	value float64

	solver *shannon.Solver // while it is being solved
	stage  int
	result shannon.Result
	rule   [][]float64
	gibbs  shannon.Rule

	before *point // the last one finished, whose rules stand in until this one's are
}

// The stages of a point, each named for what is still to do.
const (
	starting = iota
	solving
	tilting
	comparing
	finished
)

// newPoint returns the point that a view's spec asks for: halfway up the curve if none.
func newPoint(v, old *View) (*point, error) {
	p := &point{given: shannon.Mean, value: v.blind + v.height()/2}
	var asked *spec.Field
	for given, key := range givens {
		if key.In(v.spec) {
			p.given, p.value, asked = shannon.Given(given), key.Of(v.spec), key.Field
		}
	}
	if old != nil && old.model == v.model {
		if old.point.given == p.given && old.point.value == p.value {
			return old.point, nil
		}
		p.before = old.point.shown()
	}
	p.solver = v.problem.NewSolver()
	if err := p.solver.Start(p.given, p.value); err != nil {
		return nil, cmp.Or(asked, spec.Utility.Field).Refuse(err.Error())
	}
	return p, nil
}

func (p *point) work(m *model) {
	// Neither error can occur: newPoint has checked the value, and a result's β is never negative.
	switch p.stage {
	case starting:
		_ = p.solver.Start(p.given, p.value, m.curve.Points()...)
		fallthrough
	case solving:
		if p.stage = solving; p.solver.Step() {
			p.result, p.solver, p.stage = p.solver.Result(), nil, tilting
		}
	case tilting:
		p.rule, p.stage = p.result.Rule(), comparing
	case comparing:
		p.gibbs, _ = m.problem.Gibbs(p.result.Beta)
		p.stage, p.before = finished, nil
	}
}

func (p *point) progress() float64 { return float64(p.stage) / finished }

// solved reports whether the point's β, I and U are known.
func (p *point) solved() bool { return p.stage > solving }

// shown returns the point whose rules are on show, or nil if there is none yet.
func (p *point) shown() *point {
	if p.stage == finished {
		return p
	}
	return p.before
}

// place returns where the point is. Until it is solved that is read off the
// curve, so that a drag over a large table follows the pointer.
// Until the curve is traced, only the value that is given means anything.
func (v *View) place() solver.Point {
	p := v.point
	if p.solved() {
		return p.result.Point
	}
	at := v.onCurve(p.given, p.value)
	switch {
	case v.traced:
	case p.given == shannon.Beta:
		at.Beta = p.value
	case p.given == shannon.Info:
		at.Info = p.value
	default:
		at.Mean = p.value
	}
	return at
}

// optimumAt returns the point of the traced curve with some information. On a
// table too large to solve under the pointer it is read off the curve, and inexact.
func (m *model) optimumAt(info float64) (at solver.Point, exact bool) {
	if m.problem.States()*m.problem.Actions() > quick {
		return m.onCurve(shannon.Info, info), false
	}
	s := m.problem.NewSolver()
	_ = s.Start(shannon.Info, max(info, 0), m.curve.Points()...) // any such information is allowed
	for done := false; !done; {
		done = s.Step()
	}
	return s.Result().Point, true
}

// onCurve interpolates between the curve's points.
func (m *model) onCurve(given shannon.Given, value float64) solver.Point {
	of := func(r shannon.Result) float64 { return [...]float64{r.Beta, r.Info, r.Mean}[given] }
	points := m.curve.Points()
	i := slices.IndexFunc(points, func(r shannon.Result) bool { return of(r) >= value })
	switch {
	case i == 0:
		return points[0].Point
	case i < 0:
		return points[len(points)-1].Point
	}
	a, b := points[i-1], points[i]
	if value == of(b) {
		return b.Point
	}
	t := (value - of(a)) / (of(b) - of(a))
	at := solver.Point{Beta: value, Info: a.Info + t*(b.Info-a.Info), Mean: a.Mean + t*(b.Mean-a.Mean)}
	if given != shannon.Beta {
		at.Beta = min(max((b.Info-a.Info)/max(b.Mean-a.Mean, 1e-300), a.Beta), b.Beta)
	}
	return at
}
