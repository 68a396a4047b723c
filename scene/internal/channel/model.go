package channel

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/shannon"
)

// model is all that depends only on the table and its prior.
type model struct {
	imported *table.Matrix // or nil where the spec holds the table
	problem  *shannon.Problem
	weights  []float64 // the prior as it was given; nil if flat

	blind, informed float64 // the means at the curve's two ends
	lo, hi          float64 // the least and the greatest utility
	mostInfo        float64 // no rule has more

	curve   *shannon.Curve
	traced  bool
	gibbs   gibbsCurve
	choices *choices // nil until found
}

func newModel(in view.Input, old *View) (*model, error) {
	s, m := in.Spec, &model{}
	utility := spec.Utility.Of(s)
	if in.Data != nil && in.Data.Matrix != nil {
		m.imported = in.Data.Matrix
		utility, m.weights = m.imported.Utility, m.imported.Prior
	}
	switch prior := spec.Prior.Of(s); {
	case m.imported != nil && !spec.Prior.Given(s):
	case prior.Flat || len(prior.Weights) == len(utility):
		m.weights = prior.Weights
	case prior.Weights != nil:
		return nil, spec.Prior.Refuse(fmt.Sprintf("it has %d weights, but the table has %d rows; give one for each row, or write flat", len(prior.Weights), len(utility)))
	}
	if old != nil && old.imported == m.imported && old.spec.Same(s, spec.Utility.Field) && slices.Equal(old.weights, m.weights) {
		return old.model, nil
	}
	var err error
	if m.problem, err = shannon.New(utility, m.weights); err != nil {
		return nil, spec.Utility.Refuse(err.Error())
	}
	m.blind, m.informed = m.problem.Range()
	m.lo, m.hi = math.Inf(1), math.Inf(-1)
	for state, p := range m.problem.Prior() {
		m.lo, m.hi = min(m.lo, slices.Min(utility[state])), max(m.hi, slices.Max(utility[state]))
		if p > 0 {
			m.mostInfo -= p * math.Log(p)
		}
	}
	m.mostInfo = min(m.mostInfo, math.Log(float64(m.problem.Actions())))
	m.curve = m.problem.NewCurve()
	return m, nil
}

// height is what knowing the state is worth.
func (m *model) height() float64 { return m.informed - m.blind }

// lead returns how much more the optimum earns than a rival, or 0 if that is
// within the solver's accuracy.
func (m *model) lead(optimum, rival float64) float64 {
	const accuracy = 1e-6 // as a share of the curve's height
	if optimum-rival < accuracy*m.height() {
		return 0
	}
	return optimum - rival
}

// width is the information at the end of the curve, or an upper bound until that is known.
func (m *model) width() float64 {
	if points := m.curve.Points(); len(points) > 1 || m.traced {
		return points[len(points)-1].Info
	}
	return m.mostInfo
}

// typicalBeta is the β whose tangent is parallel to the chord of the whole curve.
func (m *model) typicalBeta() float64 {
	if beta := m.width() / m.height(); beta > 0 && !math.IsInf(beta, 0) {
		return beta
	}
	if m.hi-m.lo > 1e-100 {
		return 1 / (m.hi - m.lo)
	}
	return 1
}

// names is the names of the states, or of the actions.
type names struct {
	kind  string   // "state" or "action"
	given []string // one for each; an empty one is numbered
}

// short returns a name, or a bare number.
func (n names) short(i int) string { return cmp.Or(n.given[i], strconv.Itoa(i+1)) }

// long returns a name that stands alone.
func (n names) long(i int) string { return cmp.Or(n.given[i], n.kind+" "+strconv.Itoa(i+1)) }

// readNames names the rows and columns.
func (v *View) readNames() (err error) {
	read := func(kind string, key spec.Key[[]string], imported []string, count int) names {
		n := names{kind, make([]string, count)}
		list := key.Of(v.spec)
		if !key.Given(v.spec) && v.imported != nil {
			list = imported
		}
		if copied := copy(n.given, list); strings.Join(list[copied:], "") != "" {
			err = key.Refuse(fmt.Sprintf("it has %d names, but the table has %d; give no more, or leave it empty", len(list), count))
		}
		return n
	}
	file := cmp.Or(v.imported, &table.Matrix{})
	v.states = read("state", spec.States, file.States, v.problem.States())
	v.actions = read("action", spec.Actions, file.Actions, v.problem.Actions())
	return err
}
