package solver

import "math"

const (
	// accuracy is the relative error past which a result is refused.
	accuracy = 1e-8
	// infoNoise is the relative error that rounding can leave in an information.
	infoNoise = 1e-12
)

// These are the relative steps at which an inversion stops.
const (
	smoothTolerance = 1e-7  // the last, unchecked Newton step squares it
	kinkedTolerance = 1e-12 // a step may cross a kink, so it cannot be trusted as far
	roughTolerance  = 1e-3  // for the starting guess that a sketch gives
)

// goal is the information or the mean that an inversion seeks, measured as in
// a [state] from both ends of the branch.
type goal struct {
	isInfo     bool
	done, left float64
}

// in returns the goal's quantity in the state s, and its derivative by t.
func (g goal) in(s state) (done, left, rate float64) {
	if s.slope < tiny {
		s.slope = 0 // underflow has taken its digits, so nothing may step by it
	}
	if g.isInfo {
		return s.info, s.room, s.t * s.slope
	}
	return s.rise, s.gap, s.slope
}

// progress maps the part of a branch that is done, and its rate, to
// ln(whole/left). That is as exact at one end as at the other, and close to a
// power of t at both. Where the end is out of sight, it leaves them as they are.
func (g goal) progress(done, left, rate float64) (y, slope float64) {
	const outOfSight = 1e100
	if g.left/g.done > outOfSight {
		return done, rate
	}
	return math.Log1p(done / left), rate / left
}

// remainder returns how far s is short of the goal, measured from the nearer end.
func (g goal) remainder(s state) float64 {
	done, left, _ := g.in(s)
	if g.done < g.left {
		return g.done - done
	}
	return left - g.left
}

// metBy reports whether the small step from the state s to t reaches the goal,
// as nearly as rounding allows. No inversion's result is returned without it.
func (g goal) metBy(s state, t float64) bool {
	_, _, rate := g.in(s)
	miss := g.remainder(s) - rate*(t-s.t)
	// The three terms allow for the goal's accuracy, the rounding of t, and underflow.
	allowed := accuracy*min(g.done, g.left) + 1e3*epsilon*t*rate + 2*tiny
	if g.isInfo {
		allowed += infoNoise * g.done
	}
	return s.isFinite() && finite(allowed) && math.Abs(miss) <= allowed
}

// invert finds the t at which a branch reaches its goal, or +Inf if that is past
// [huge]. The state that it returns is one that it tried, a small step from t.
func (c *curve) invert(
	k kernel, b Branch, want goal, guess float64,
) (t float64, s state, evals int) {
	tolerance := smoothTolerance
	if c.kinked {
		tolerance = kinkedTolerance
	}
	target, _ := want.progress(want.done, want.left, 0)
	if c.rough != nil {
		guess = min(guess, sketchReach)
		guess = root(target, guess, roughTolerance, func(t float64) (float64, float64) {
			evals++
			estimate := c.rough.estimate(t, b)
			estimate.t = t
			return want.progress(want.in(estimate))
		})
	}
	var tried float64
	var short state // the last one short of the goal
	found := root(target, guess, tolerance, func(argument float64) (float64, float64) {
		evals++
		tried = argument
		s = k(argument, b)
		if s.t == 0 {
			s.t = argument
		}
		if s.pace == 0 {
			s.pace = 1
		}
		value, slope := want.progress(want.in(s))
		if value < target {
			short = s
		}
		return value, slope * s.pace
	})
	t = s.t + (found-tried)*s.pace
	if c.kinked && !want.metBy(s, t) {
		return t, short, evals // the slope that reaches the goal is the one before a kink
	}
	return t, s, evals
}
