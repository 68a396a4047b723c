package solver

import (
	"fmt"
	"math"
)

// state is a family's member in units where the utilities span 1 and the
// branch points upward, at t = |β|·span. The mean and the information are
// each measured from both ends of the branch, because whichever distance is
// small cannot be recovered from the other.
type state struct {
	rise, gap  float64 // from the prior's mean up to the mean; from there to the top
	info, room float64 // the information; what is left of it before saturation
	slope      float64 // d rise/dt, which for KL is the variance
	// An inversion's kernel may take some increasing function of t. It then sets
	// t, and its derivative by that argument.
	t, pace float64
}

// kernel evaluates a family at a finite t > 0.
type kernel func(t float64, b Branch) state

// curve turns a kernel into a [Family] over a bounded range of utilities.
type curve struct {
	lo, hi, span  float64
	mean, residue float64    // the prior's mean is their unrounded sum
	variance      float64    // the prior's, in units of span²
	maxInfo       [2]float64 // of Upper and Lower
	rough         *sketch    // if not nil, it finds the t to start an inversion from
	kinked        bool       // outcomes drop out at finite β, where the slope jumps
}

// top returns the utility at which branch b ends.
func (c *curve) top(b Branch) float64 {
	if b == Lower {
		return c.lo
	}
	return c.hi
}

// limit returns the information at which branch b ends.
func (c *curve) limit(b Branch) float64 {
	if b == Lower {
		return c.maxInfo[Lower]
	}
	return c.maxInfo[Upper]
}

func (c *curve) start(beta float64) Point {
	return NewPoint(beta, min(max(c.mean+c.residue, c.lo), c.hi), 0, Interior)
}

func (c *curve) end(beta float64) Point {
	b := branchOf(beta)
	return NewPoint(beta, c.top(b), c.limit(b), Saturated)
}

// meanOf returns the mean of s, measured from the nearer end.
func (c *curve) meanOf(s state, b Branch) float64 {
	unit := b.sign() * c.span
	if s.rise < s.gap {
		return min(max(c.mean+(c.residue+unit*s.rise), c.lo), c.hi)
	}
	return c.top(b) - unit*s.gap
}

func (c *curve) atBeta(k kernel, beta float64) (Point, error) {
	b, t := branchOf(beta), math.Abs(beta)*c.span
	switch {
	case math.IsNaN(beta):
		return Point{}, fmt.Errorf("%w: beta is NaN", ErrNotFinite)
	case math.IsInf(beta, 0) || math.IsInf(t, 0):
		return c.end(beta), nil
	case t == 0:
		return c.start(beta), nil
	}
	s := k(t, b)
	p := NewPoint(beta, c.meanOf(s, b), s.info, Interior)
	if c.kinked && s.gap == 0 {
		p = c.end(beta)
	}
	p.Evals = 1
	return p, nil
}

func checkInfo(info float64) error {
	switch {
	case math.IsNaN(info):
		return fmt.Errorf("%w: the information is NaN", ErrNotFinite)
	case info < 0:
		return fmt.Errorf("%w: the information is %g", ErrNegative, info)
	}
	return nil
}

func (c *curve) atInfo(k kernel, info float64, b Branch) (Point, error) {
	limit := c.limit(b)
	switch err := checkInfo(info); {
	case err != nil:
		return Point{}, err
	case info >= limit*(1-4*epsilon): // ln 3 and −ln ⅓ may differ in the last bit
		return c.end(b.sign() * math.Inf(1)), nil
	case info == 0:
		return c.start(0), nil
	}
	room := limit - info
	target, _ := progress(info, room, 0)
	guess := math.Sqrt(2 * info / c.variance) // near the prior, I ≈ t²·variance/2
	t, s, evals := c.invert(k, b, target, guess, func(t float64, s state) (float64, float64) {
		return progress(s.info, s.room, t*s.slope)
	})
	step := remainder(info, room, s.info, s.room) / t // dU = dI/β
	s.rise, s.gap = s.rise+step, max(s.gap-step, 0)
	return c.solved(t, b, c.meanOf(s, b), info, evals), nil
}

func (c *curve) atMean(k kernel, mean float64) (Point, error) {
	offset := mean - c.mean - c.residue
	b := branchOf(offset)
	switch {
	case math.IsNaN(mean):
		return Point{}, fmt.Errorf("%w: the mean is NaN", ErrNotFinite)
	case mean < c.lo || mean > c.hi:
		return Point{}, fmt.Errorf("%w: the mean %g is outside the range of the possible utilities, %g to %g",
			ErrUnreachable, mean, c.lo, c.hi)
	case mean == c.start(0).Mean:
		return c.start(0), nil
	case mean == c.top(b):
		return c.end(b.sign() * math.Inf(1)), nil
	}
	rise, gap := math.Abs(offset)/c.span, math.Abs(c.top(b)-mean)/c.span
	target, _ := progress(rise, gap, 0)
	guess := rise / c.variance // near the prior, the mean rises by t·variance
	t, s, evals := c.invert(k, b, target, guess, func(_ float64, s state) (float64, float64) {
		return progress(s.rise, s.gap, s.slope)
	})
	info := s.info + t*remainder(rise, gap, s.rise, s.gap) // dI = β·dU
	return c.solved(t, b, mean, min(max(info, 0), c.limit(b)), evals), nil
}

// remainder returns how far an inversion stopped short of its goal, measured
// from the nearer end of the branch.
func remainder(wantDone, wantLeft, done, left float64) float64 {
	if wantDone < wantLeft {
		return wantDone - done
	}
	return left - wantLeft
}

// solved returns the point that an inversion found at t. A β past every float
// saturates.
func (c *curve) solved(t float64, b Branch, mean, info float64, evals int) Point {
	p := NewPoint(b.sign()*t/c.span, mean, info, Interior)
	if math.IsInf(p.Beta, 0) {
		p = c.end(p.Beta)
	}
	p.Evals = evals
	return p
}

// progress maps the part of a branch that is done, and its rate, to
// ln(whole/left). That is as exact at one end as at the other, and close to a
// power of t at both. A branch without end is left as it is.
func progress(done, left, rate float64) (y, slope float64) {
	if math.IsInf(left, 1) {
		return done, rate
	}
	return math.Log1p(done / left), rate / left
}

// invert finds the t at which the increasing function y reaches target. The
// state that it returns is the last one tried, a small step from t.
func (c *curve) invert(k kernel, b Branch, target, guess float64,
	y func(t float64, s state) (y, slope float64),
) (t float64, s state, evals int) {
	tolerance := 1e-7 // the last, unchecked Newton step squares it
	if c.kinked {
		tolerance = 1e-12
	}
	if c.rough != nil {
		guess = root(target, min(guess, sketchReach), 1e-3, func(t float64) (float64, float64) {
			evals++
			return y(t, c.rough.estimate(t, b))
		})
	}
	var tried float64
	found := root(target, guess, tolerance, func(argument float64) (float64, float64) {
		evals++
		if tried, s = argument, k(argument, b); s.t == 0 {
			s.t, s.pace = argument, 1
		}
		value, slope := y(s.t, s)
		return value, slope * s.pace
	})
	return s.t + (found-tried)*s.pace, s, evals
}
