package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/solver"
)

// Optima returns enough optima of one branch of a family, outwards from β = 0, that
// the path through their places is true to the curve. middling is a β of moderate
// size on that branch. solve returns NaN where there is no optimum.
func Optima(
	solve func(beta float64) solver.Point, middling float64, place func(solver.Point) draw.Point,
) []solver.Point {
	const leastSteps = 8
	along := func(fraction float64) solver.Point {
		return solve(middling*Unbounded(fraction) + 0) // adding zero turns −0 into 0
	}
	placeAlong := func(fraction float64) draw.Point { return place(along(fraction)) }
	fractions := NewSampler(0, 1, leastSteps, placeAlong).Finish().Parameters()
	points := make([]solver.Point, 0, len(fractions))
	for _, fraction := range fractions {
		point := along(fraction)
		if !math.IsNaN(point.Mean) {
			points = append(points, point)
		}
		if math.IsInf(point.Beta, 0) {
			break
		}
	}
	return points
}
