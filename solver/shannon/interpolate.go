package shannon

import (
	"sort"

	"github.com/infotrail/infotrail/solver"
)

// of returns a point's β, I or U.
func (g Given) of(point solver.Point) float64 {
	return [...]float64{Beta: point.Beta, Info: point.Info, Mean: point.Mean}[g]
}

// Set gives a point's β, I or U a value.
func (g Given) Set(point *solver.Point, value float64) {
	*[...]*float64{Beta: &point.Beta, Info: &point.Info, Mean: &point.Mean}[g] = value
}

// Interpolate reads the point with a given β, I or U off the curve's chords,
// without solving anything. A value beyond either end gives that end.
func (c *Curve) Interpolate(given Given, value float64) solver.Point {
	reaches := func(i int) bool { return given.of(c.points[i].Point) >= value }
	next := sort.Search(len(c.points), reaches)
	if next == len(c.points) {
		return c.points[len(c.points)-1].Point
	}
	to := c.points[next].Point
	if next == 0 || given.of(to) == value {
		return to
	}
	from := c.points[next-1].Point
	share := (value - given.of(from)) / (given.of(to) - given.of(from))
	run, rise := to.Info-from.Info, to.Mean-from.Mean
	point := solver.Point{Beta: value, Info: from.Info + share*run, Mean: from.Mean + share*rise}
	if given != Beta {
		// The chord's slope is about 1/β. Rounding can leave a chord with no rise.
		const leastRise = 1e-300
		point.Beta = min(max(run/max(rise, leastRise), from.Beta), to.Beta)
	}
	return point
}
