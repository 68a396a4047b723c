package theory

import (
	"math"

	"github.com/infotrail/infotrail/solver"
)

// Curve is all the optima of a family. It keeps those that it has solved, since
// every chart, and every picture during a drag of the optimum, asks for much the same.
type Curve struct {
	Kind   Kind
	Family solver.Family

	solved map[float64]solver.Point // by β
}

func newCurve(kind Kind, family solver.Family) *Curve {
	return &Curve{Kind: kind, Family: family, solved: map[float64]solver.Point{}}
}

// At returns the optimum at β. Where the solver refuses, its numbers are NaN.
// A family with no measure at β = 0 gives the one just above it.
func (c *Curve) At(beta float64) solver.Point {
	if !c.Kind.HasPrior() {
		const nearlyZero = 1e-6
		beta = max(beta, nearlyZero)
	}
	if point, known := c.solved[beta]; known {
		return point
	}
	point, err := c.Family.AtBeta(beta)
	if err != nil {
		point = solver.Point{Beta: beta, Psi: math.NaN(), Mean: math.NaN(), Info: math.NaN()}
	}
	c.solved[beta] = point
	return point
}
