package solver

import "math"

// This file finds the λ that gives an optimal measure of F_α a total mass of 1. With q = α − 1,
//
//	μ/ν = [1 + q·(βx − λ)]^(1/q),
//
// and the part in square brackets is called the outcome's bracket. t is |β| times the span
// of the utilities.

// deform returns the α family's measure at t.
func (d *discrete) deform(t float64, b Branch) deformation {
	if d.alpha > 1 {
		if f, ok := d.deformFromMean(t, b); ok {
			return f
		}
		return d.deformFromEdge(t, b)
	}
	s := root(t, t, 1e-8, func(s float64) (float64, float64) {
		_, t, pace := d.smooth(s, b)
		return t, pace
	})
	f, _, _ := d.smooth(min(s, huge), b)
	return f
}

// smooth returns a measure for α ≤ 1, its t, and dt/ds. Taking the top outcome's
// ratio 1/Z out of the bracket leaves a measure that is explicit in s = t·Z^q,
// and has no pole for λ to stray near.
func (d *discrete) smooth(s float64, b Branch) (f deformation, t, pace float64) {
	f = d.newDeformation(s, d.top(b), b)
	mass, excess, slope := d.totals(&f)
	f.shift = -logMass(mass, excess)
	if slope < tiny { // it has underflowed, as it cannot once the mass is 1
		mass, _, slope = d.totals(&f)
	}
	scale := math.Exp(f.q * f.shift)
	return f, s * scale, scale * (slope / mass)
}

// normalised reports whether the total mass at t is 1, to within rounding.
func normalised(excess, t float64) bool { return math.Abs(excess) <= 1e-14*min(t, 1) }

// deformFromMean is the quick way to normalise for α > 1: Newton's method on w,
// kept between two limits. It gives up where that stalls, and where βx and λ cancel.
func (d *discrete) deformFromMean(t float64, b Branch) (f deformation, ok bool) {
	const mostMagnified = 1e3 // how much the mass may magnify the rounding of w
	f = d.newDeformation(t, d.mean, b)
	peak := boxCox(d.topInfo[b], f.q) // βx − λ of the top outcome once it has all the mass
	above := f.above(d.top(b))
	lo, hi := -above, min(peak, t)-above
	f.w = min(0, hi)
	for last := math.Inf(1); ; {
		mass, excess, slope := d.totals(&f)
		logZ := logMass(mass, excess)
		if normalised(excess, t) {
			f.shift = -logZ
			return f, math.Abs(f.w)*max(slope, 1) <= mostMagnified
		}
		if excess < 0 {
			lo = f.w
		} else {
			hi = f.w
		}
		// Newton's step on (Σ μ)^q, which is nearly straight.
		next := f.w + boxCox(-logZ, f.q)*mass/slope
		step := math.Abs(next - f.w)
		if !(next > lo && next < hi && step < 0.75*last) {
			return f, false
		}
		f.w = next
		last = step
	}
}
