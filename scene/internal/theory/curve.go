package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// curve is all the optima of a family. It keeps those that it has solved, since
// every chart, and every layout during a drag of the optimum, asks for much the same.
type curve struct {
	family solver.Family
	scale  float64 // a β of middling size
	solved map[float64]solver.Point
}

// signs are those of β on each branch.
var signs = [2]float64{solver.Upper: 1, solver.Lower: -1}

// leastSteps is the number of equal steps from which the sampling of a branch starts.
const leastSteps = 8

func newCurve(family solver.Family, scale float64) *curve {
	return &curve{family: family, scale: scale, solved: map[float64]solver.Point{}}
}

// gaussian reports whether the family is the Gaussian, which has only β > 0.
func (c *curve) gaussian() bool { return c.family == solver.Gaussian{} }

// at returns the optimum at β. Where the solver refuses, its numbers are NaN.
func (c *curve) at(beta float64) solver.Point {
	if c.gaussian() {
		const nearlyZero = 1e-6 // on every chart the curve has left by then
		beta = max(beta, nearlyZero)
	}
	if point, known := c.solved[beta]; known {
		return point
	}
	point, err := c.family.AtBeta(beta)
	if err != nil {
		point = solver.Point{Beta: beta, Psi: math.NaN(), Mean: math.NaN(), Info: math.NaN()}
	}
	c.solved[beta] = point
	return point
}

// along returns the optimum at a fraction of the way from β = 0 to the end of a branch.
func (c *curve) along(branch solver.Branch, fraction float64) solver.Point {
	return c.at(signs[branch]*c.scale*plot.Unbounded(fraction) + 0) // adding zero turns −0 into 0
}

// points returns enough optima of a branch, outwards from β = 0, that the path
// through their places is true to the curve.
func (c *curve) points(branch solver.Branch, place func(solver.Point) draw.Point) []solver.Point {
	if c.gaussian() && branch == solver.Lower {
		return nil
	}
	sampler := plot.NewSampler(0, 1, leastSteps, func(fraction float64) draw.Point {
		return place(c.along(branch, fraction))
	})
	fractions := sampler.Finish().Parameters()
	points := make([]solver.Point, 0, len(fractions))
	for _, fraction := range fractions {
		point := c.along(branch, fraction)
		if !math.IsNaN(point.Mean) {
			points = append(points, point)
		}
		if math.IsInf(point.Beta, 0) {
			break
		}
	}
	return points
}
