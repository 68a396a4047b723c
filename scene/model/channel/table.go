// Package channel is the model of Shannon's value of information. It is made in two
// parts, so that moving along the curve does not trace it again: the [Table], and
// the [Model], which picks one point of its curve.
package channel

import (
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// The most cells that a table may have for some work to fit in a frame.
const (
	instantCells = 256     // all of it
	quickCells   = 64 * 64 // one more point of a known curve
)

// TableConfig is what a table is made from.
type TableConfig struct {
	Utility [][]float64 // a row for each state, and a column for each action
	Weights []float64   // of the states' prior, or nil if that is flat
}

// Table is all that depends only on the utilities and the prior. Its curves are
// found bit by bit, by the work of any [Model] that has it.
type Table struct {
	Weights []float64 // the prior as it was given
	*shannon.Problem

	Blind, Informed float64 // the means at the curve's two ends
	Lo, Hi          float64 // the least and the greatest utility

	Curve       *shannon.Curve
	Traced      bool               // the curve is finished
	GibbsPoints []solver.Point     // the Gibbs rules in order of β; nil until all are found
	Staircase   *shannon.Staircase // nil until it is found
	Latest      *Rules             // of the point that was last solved; nil until one is

	gibbs *shannon.GibbsCurve
}

// NewTable returns a table whose curves are still to be traced.
func NewTable(c TableConfig) (*Table, error) {
	p, err := shannon.New(c.Utility, c.Weights)
	if err != nil {
		return nil, err
	}
	t := &Table{Problem: p, Weights: c.Weights, Curve: p.NewCurve(), gibbs: p.NewGibbsCurve()}
	t.Blind, t.Informed = p.Range()
	t.Lo, t.Hi = p.UtilityRange()
	return t, nil
}

// Cells returns the number of utilities.
func (t *Table) Cells() int { return t.States() * t.Actions() }

// Height returns what knowing the state is worth.
func (t *Table) Height() float64 { return t.Informed - t.Blind }

// Advantage returns how much more one mean is than another, or 0 if that is within
// the solver's accuracy.
func (t *Table) Advantage(mean, other float64) float64 {
	const accuracy = 1e-6 // as a share of the curve's height
	if mean-other < accuracy*t.Height() {
		return 0
	}
	return mean - other
}

// OptimumAt returns the point of the traced curve with some information. On a
// table too large to solve within a frame it is read off the curve, and is not exact.
func (t *Table) OptimumAt(info float64) (point solver.Point, exact bool) {
	if t.Cells() > quickCells {
		return t.Curve.Interpolate(shannon.Info, info), false
	}
	// Only negative information is refused.
	result, _ := t.NewSolver().Solve(shannon.Info, max(info, 0), t.Curve.Points()...)
	return result.Point, true
}
