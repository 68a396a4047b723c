// Package theory is the model of one optimum of one problem. It is made in three
// parts, so that a change to one keeps the others: the [Problem], the [Free]
// measure, and the [Model], which picks the optimum.
package theory

import "github.com/infotrail/infotrail/solver"

// Quantity is one of the three numbers of which any one picks an optimum.
type Quantity int

// The quantities.
const (
	Beta Quantity = iota
	Info
	Mean
)

// Constraint picks an optimum by the value of one quantity.
type Constraint struct {
	Quantity Quantity
	Value    float64
	Branch   solver.Branch // which of the two optima with a given information
}

// Solve returns the optimum of a family that meets the constraint.
func (c Constraint) Solve(family solver.Family) (solver.Point, error) {
	switch c.Quantity {
	case Info:
		return family.AtInfo(c.Value, c.Branch)
	case Mean:
		return family.AtMean(c.Value)
	}
	return family.AtBeta(c.Value)
}

// Config is what a model is made from.
type Config struct {
	*Problem
	Given Constraint
	Free  *Free // nil on a continuum
}

// Model is one optimum of a problem.
type Model struct {
	Config
	Point   solver.Point
	Optimum []float64 // its measure, or nil on a continuum
}

// New solves for the optimum.
func New(c Config) (*Model, error) {
	point, err := c.Given.Solve(c.Family)
	if err != nil {
		return nil, err
	}
	m := &Model{Config: c, Point: point}
	if c.Discrete != nil {
		m.Optimum = c.Discrete.Measure(nil, point.Beta)
	}
	return m, nil
}

// OnWorstBranch reports whether the point has β < 0, or was asked for on that
// side of the prior, where β may be 0.
func (m *Model) OnWorstBranch() bool { return m.Point.Beta < 0 || m.Given.Branch == solver.Lower }
