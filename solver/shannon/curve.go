package shannon

import (
	"math"
	"slices"
)

const (
	maxPoints = 256
	// A curve is done when every chord is within sag of it, as a share of its
	// height, and none but a straight piece is longer than stride of its width.
	sag    = 2e-4
	stride = 1.0 / 32
	// straightness is the relative difference up to which two β are one.
	straightness = 1e-7
	// Two points are in the same place if they are within this share of the curve's size.
	samePlace = 1e-5
	// usualSolves is about how many solves a curve takes, for [Curve.Progress].
	usualSolves = 72
)

// Curve traces the whole of U(I), coarsely at first and then finer, in short
// steps. Its points can be drawn at any time, joined by straight lines.
//
// U(I) is concave, so between two points it lies above their chord and below
// their tangents. Each new point goes where that leaves most room. When the
// curve is done, the chords are within 0.02% of its height.
type Curve struct {
	solver  *Solver
	points  []Result
	solving bool
	solves  int
	need    float64 // of the neediest chord; up to 1 is good enough
}

// NewCurve returns the curve of p with only its first point.
func (p *Problem) NewCurve() *Curve {
	s := p.NewSolver()
	return &Curve{solver: s, points: []Result{s.Result().Clone()}, need: math.Inf(1)}
}

// Curve returns the whole curve of p.
func (p *Problem) Curve() *Curve {
	c := p.NewCurve()
	for done := false; !done; {
		done = c.Step()
	}
	return c
}

// Step adds at most one point, does no more work than one [Solver.Step], and
// reports whether the curve is done.
func (c *Curve) Step() (done bool) {
	if !c.solving {
		beta := math.Inf(1) // the second point is the curve's end
		near := c.points
		if len(c.points) > 1 {
			i := c.neediest()
			if c.need <= 1 {
				return true
			}
			lo, hi := c.ends(i)
			beta = chord(&lo, &hi, straightness/3)
			near = c.points[i : i+2]
		}
		if c.solver.Start(Beta, beta, near...) != nil {
			return true // not reached: β is positive
		}
	}
	c.solving = !c.solver.Step()
	if !c.solving {
		c.solves++
		c.insert(c.solver.Result().Clone())
	}
	return false
}

// Points returns the points so far, in order of β and so of I: first the best
// blind action, and last, once there are two, the saturated rule. The slice is
// valid until the next Step.
func (c *Curve) Points() []Result { return c.points }

// Straight reports whether the curve is a straight piece, with one β, from
// point i to point i+1. A finished curve has found every piece that is longer
// than 1/32 of its width.
func (c *Curve) Straight(i int) bool {
	if i < 0 || i+1 >= len(c.points) {
		return false
	}
	return sameBeta(c.points[i].Beta, c.points[i+1].Beta) && !c.coincide(i, i+1)
}

// Progress estimates the share of the work that is done, from 0 to 1.
func (c *Curve) Progress() float64 {
	if c.need <= 1 {
		return 1
	}
	return float64(c.solves) / float64(max(c.solves+4, usualSolves))
}

// Gap returns the duality gap of a result, or of any point of the curve that failed
// to converge and has a greater one. It reports whether all of them converged.
func (c *Curve) Gap(r Result) (gap float64, converged bool) {
	gap, converged = r.Gap, r.Converged
	for _, point := range c.points {
		if !point.Converged {
			gap, converged = max(gap, point.Gap), false
		}
	}
	return gap, converged
}

func sameBeta(lo, hi float64) bool { return lo >= hi*(1-straightness) }

// ends returns the two ends of chord i.
func (c *Curve) ends(i int) (lo, hi sample) {
	a, b := &c.points[i], &c.points[i+1]
	lo = sample{beta: a.Beta, info: a.Info, regret: a.regret}
	hi = sample{beta: b.Beta, info: b.Info, regret: b.regret}
	return lo, hi
}

// extent returns the curve's width in I and its height in U.
func (c *Curve) extent() (width, height float64) {
	return c.points[len(c.points)-1].Info, c.points[0].regret
}

// coincide reports whether points i < j are in the same place.
func (c *Curve) coincide(i, j int) bool {
	width, height := c.extent()
	run := c.points[j].Info - c.points[i].Info
	rise := c.points[i].regret - c.points[j].regret
	return run <= samePlace*width && rise <= samePlace*height
}

// neediest returns the chord that most needs a point, and sets c.need.
func (c *Curve) neediest() (worst int) {
	c.need = 0
	width, height := c.extent()
	for i := range len(c.points) - 1 {
		lo, hi := c.ends(i)
		run, rise := hi.info-lo.info, lo.regret-hi.regret
		if c.solves >= maxPoints || run <= 0 || rise <= 0 || sameBeta(lo.beta, hi.beta) {
			continue
		}
		// Each tangent clears the chord's far end by so much, and they cross below both.
		first, second := max(run/lo.beta-rise, 0), max(rise-run/hi.beta, 0)
		room := 1 / (1/first + 1/second)
		if need := max(room/(sag*height), run/(stride*width)); need > c.need {
			worst, c.need = i, need
		}
	}
	return worst
}

// insert adds a point, and drops any that then says nothing: one in the same
// place as both its neighbours, or inside a straight piece.
func (c *Curve) insert(r Result) {
	at := slices.IndexFunc(c.points, func(p Result) bool { return p.Beta > r.Beta })
	if at < 0 {
		at = len(c.points)
	}
	c.points = slices.Insert(c.points, at, r)
	for i := len(c.points) - 2; i > 0; i-- {
		if c.coincide(i-1, i+1) || sameBeta(c.points[i-1].Beta, c.points[i+1].Beta) {
			c.points = slices.Delete(c.points, i, i+1)
		}
	}
}
