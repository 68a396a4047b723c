package shannon

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/infotrail/infotrail/solver"
)

const (
	// A Gibbs curve starts with this many chords, which are then halved.
	firstGibbsChords = 16
	// gibbsSag is how far a finished chord may pass from the curve. See [GibbsCurve].
	gibbsSag = 3e-4
	// maxGibbsPoints ends the work on a curve that rounding has made ragged.
	maxGibbsPoints = 1024
)

// GibbsCurve traces the places of the rules of [Problem.Gibbs], from β = 0 to
// +Inf, in short steps.
//
// U rises with β, but I can rise and fall, so the curve is not concave as U(I)
// is. A chord is halved while it is long for the angle that it makes with a
// neighbour. In the end each is within about 0.03% of the curve, where I counts
// as a share of [Problem.MaxInfo], and U as a share of the height of U(I), or of
// the distance beneath the top of U(I) if that is greater.
type GibbsCurve struct {
	problem *Problem
	width   float64      // the most information
	unit    float64      // of utility: the height of U(I), if it has any
	points  []gibbsPoint // in order of β, but for those found since the last plan
	planned []float64    // the places of the points to find next
}

// gibbsPoint is a point with its place along the curve, from 0 at β = 0 to 1 at β = +Inf.
type gibbsPoint struct {
	solver.Point
	place float64
}

// NewGibbsCurve returns the Gibbs curve of p with no points yet.
func (p *Problem) NewGibbsCurve() *GibbsCurve {
	const leastUnit = 1e-150 // keeps β finite where all utilities are equal
	const leastWidth = 1e-9  // nats; less is rounding
	c := &GibbsCurve{problem: p, width: max(p.MaxInfo(), leastWidth)}
	c.unit = max(cmp.Or(p.blindRegret, p.hi-p.lo), leastUnit)
	for i := range firstGibbsChords + 1 {
		c.planned = append(c.planned, float64(i)/firstGibbsChords)
	}
	return c
}

// Step adds at most one point, and reports whether the curve is done.
func (c *GibbsCurve) Step() (done bool) {
	if len(c.planned) == 0 {
		return true
	}
	place := c.planned[0]
	c.planned = c.planned[1:]
	// This β grows evenly up to the middle of the curve, and ever faster beyond.
	beta := math.Sinh(math.Tan(place*math.Pi/2)) / c.unit
	rule, _ := c.problem.Gibbs(beta) // β is never negative
	point := solver.Point{Beta: beta, Info: rule.Info, Mean: rule.Mean}
	c.points = append(c.points, gibbsPoint{point, place})
	if len(c.planned) == 0 {
		c.plan()
	}
	return len(c.planned) == 0
}

// Points returns the points in order of β, or nil until the curve is done.
func (c *GibbsCurve) Points() []solver.Point {
	if len(c.planned) > 0 {
		return nil
	}
	points := make([]solver.Point, len(c.points))
	for i, point := range c.points {
		points[i] = point.Point
	}
	return slices.Compact(points) // the last few can all be at β = +Inf
}

// Progress estimates the share of the work that is done. It is 1 only at the end.
func (c *GibbsCurve) Progress() float64 {
	const usualPoints = 80
	if len(c.planned) == 0 {
		return 1
	}
	return float64(len(c.points)) / float64(max(len(c.points)+4, usualPoints))
}

// plan puts the points in order, and plans one in the middle of each chord that needs it.
func (c *GibbsCurve) plan() {
	sort.SliceStable(c.points, func(i, j int) bool { return c.points[i].place < c.points[j].place })
	for i := range len(c.points) - 1 {
		from, to := c.points[i].place, c.points[i+1].place
		middle := (from + to) / 2
		canHalve := from < middle && middle < to && len(c.points)+len(c.planned) < maxGibbsPoints
		if canHalve && c.sag(i) > gibbsSag {
			c.planned = append(c.planned, middle)
		}
	}
}

// sag estimates how far the curve passes from chord i. An arc of length L that
// leaves its chord at the angle θ passes it by Lθ/4. The angle to a neighbouring
// chord is about θ if that is much shorter, and otherwise greater.
func (c *GibbsCurve) sag(i int) float64 {
	height := max(c.unit, c.problem.hi-c.points[i+1].Mean)
	chord := func(j int) (length, direction float64) {
		run := (c.points[j+1].Info - c.points[j].Info) / c.width
		rise := math.Abs(c.points[j+1].Mean-c.points[j].Mean) / height
		return math.Hypot(run, rise), math.Atan2(rise, run)
	}
	length, direction := chord(i)
	angle := math.Pi // at an end, where nothing tells how the curve leaves the chord
	if i > 0 && i+2 < len(c.points) {
		_, before := chord(i - 1)
		_, after := chord(i + 1)
		angle = max(math.Abs(before-direction), math.Abs(after-direction))
	}
	return length * angle / 4
}
