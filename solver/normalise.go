package solver

import "math"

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
// inside a bracket. It gives up where that stalls, and where βx and λ cancel.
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

// deformFromEdge normalises for α > 1 from the last outcome that has mass. Every
// bracket is then a sum of positive terms, so nothing cancels however rare the
// outcomes above it are. The unknown is that outcome's μ/ν.
func (d *discrete) deformFromEdge(t float64, b Branch) deformation {
	f := d.newDeformation(t, d.top(b), b)
	lack := d.findEdge(&f, b)
	var edge, kept float64 // the prior's mass at the edge, and from the edge upward
	for i, x := range d.utility {
		above := f.above(x)
		if above == 0 {
			edge += d.prior[i]
		}
		if above >= 0 {
			kept += d.prior[i]
		}
	}
	ratio := root(lack, min(lack/edge, 1/kept), 1e-9, func(ratio float64) (float64, float64) {
		f.setEdge(math.Log(ratio))
		_, excess, slope := d.totals(&f)
		if normalised(excess, t) {
			return lack, 0
		}
		return max(lack+excess, 0), slope / ratio
	})
	f.setEdge(math.Log(ratio))
	mass, excess, _ := d.totals(&f)
	f.shift = -logMass(mass, excess)
	return f
}

// setEdge makes the anchor the last outcome with mass, and gives it ln(μ/ν) = l.
func (f *deformation) setEdge(l float64) {
	f.edged = true
	f.edgeLog = l
	f.floor = math.Exp(f.q * l)
	f.w = boxCox(l, f.q)
}

// findEdge anchors f at the last outcome whose mass is more than underflow. It
// returns what the total lacks when that one has next to none.
func (d *discrete) findEdge(f *deformation, b Branch) (lack float64) {
	f.setEdge(-maxExponent)
	sign := b.sign()
	// Bisect between the best utility known to have dropped out and the worst known to be kept.
	dropped, kept := math.Inf(-1), sign*d.top(b)
	lack = 1
	for middle := sign * d.mean; ; middle = kept - (kept-max(dropped, kept-d.span))/2 {
		try := math.Inf(1)
		for i, x := range d.utility {
			x *= sign
			isUndecided := d.prior[i] > 0 && x > dropped && x < kept
			if isUndecided && math.Abs(x-middle) < math.Abs(try-middle) {
				try = x
			}
		}
		if math.IsInf(try, 1) {
			f.anchor = sign * kept
			return lack
		}
		f.anchor = sign * try
		if _, excess, _ := d.totals(f); excess < 0 {
			kept, lack = try, -excess
		} else {
			dropped = try
		}
	}
}
