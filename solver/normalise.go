package solver

import "math"

// deform returns the α family's measure at t.
func (d *discrete) deform(t float64, b Branch) deformation {
	if d.alpha > 1 {
		return d.deformClipped(t, b)
	}
	f, _, _ := d.smooth(root(t, t, 1e-8, func(s float64) (float64, float64) {
		_, t, pace := d.smooth(s, b)
		return t, pace
	}), b)
	return f
}

// smooth returns a measure for α < 1, its t, and dt/ds. Taking the top outcome's
// ratio 1/Z out of the bracket leaves a measure that is explicit in s = t·Z^q,
// and has no pole for λ to stray near.
func (d *discrete) smooth(s float64, b Branch) (f deformation, t, pace float64) {
	most := huge * min(d.span, 1) // keeps the rate finite
	f = deformation{q: d.alpha - 1, anchor: d.top(b), rate: b.sign() * min(s, most) / d.span}
	mass, excess, slope := d.totals(&f)
	f.shift = -logMass(mass, excess)
	scale := math.Exp(f.q * f.shift)
	return f, s * scale, scale * slope / mass
}

// deformClipped normalises for α > 1, by Newton's method on w inside a bracket.
func (d *discrete) deformClipped(t float64, b Branch) deformation {
	q := d.alpha - 1
	peak := boxCox(d.topInfo[b], q) // βx − λ of the top outcome once it has all the mass
	t = min(t, huge*min(d.span, 1))
	f := deformation{q: q, anchor: d.mean, rate: b.sign() * t / d.span}
	if t*d.height(b) > 4*(1+peak) {
		f.anchor = d.top(b) // βx and λ would cancel
	}
	above := f.rate * (d.top(b) - f.anchor)
	lo, hi := -above, min(peak, t)-above
	f.w = min(0, hi)
	if f.anchor == d.top(b) {
		f.w = hi
	}
	for last := math.Inf(1); ; {
		mass, excess, slope := d.totals(&f)
		logZ := logMass(mass, excess)
		if math.Abs(excess) <= 1e-14*min(t, 1) {
			f.shift = -logZ
			return f
		}
		if excess < 0 {
			lo = f.w
		} else {
			hi = f.w
		}
		// Newton's step on (Σ μ)^q, which is nearly straight.
		next := f.w + boxCox(-logZ, q)*mass/slope
		if !(next > lo && next < hi && math.Abs(next-f.w) < 0.75*last) {
			if q > 1 {
				return d.deformFromEdge(f, t, b)
			}
			next = lo + (hi-lo)/2
		}
		if next <= lo || next >= hi || hi-lo <= epsilon*min(t, 1)/16 {
			f.shift = -logZ
			return f
		}
		f.w, last = next, math.Abs(next-f.w)
	}
}

// deformFromEdge normalises for α > 2, where the mass of an outcome that is about
// to drop out has an infinite slope in w. The total is convex in that mass, so
// Newton's method descends on it from above without a bracket.
func (d *discrete) deformFromEdge(f deformation, t float64, b Branch) deformation {
	lack := d.findEdge(&f, b)
	var edge, kept float64
	for i, x := range d.utility {
		if x == f.anchor {
			edge += d.prior[i]
		}
		if b.sign()*(x-f.anchor) >= 0 {
			kept += d.prior[i]
		}
	}
	for l := math.Log(min(lack/edge, 1/kept)); ; {
		f.setEdge(l)
		mass, excess, slope := d.totals(&f)
		l += math.Log1p(-excess / slope)
		if math.Abs(excess) <= 1e-14*min(t, 1) || !(l < f.edgeLog) || math.IsInf(l, -1) {
			f.shift = -logMass(mass, excess)
			return f
		}
	}
}

func (f *deformation) setEdge(l float64) {
	f.edged, f.edgeLog, f.floor, f.w = true, l, math.Exp(f.q*l), boxCox(l, f.q)
}

// findEdge anchors f at the last outcome that has mass. It returns what the
// total lacks when that one has none.
func (d *discrete) findEdge(f *deformation, b Branch) (lack float64) {
	f.setEdge(math.Inf(-1))
	sign := b.sign()
	dropped, kept, lack := math.Inf(-1), sign*d.top(b), 1.0
	for middle := sign * d.mean; ; middle = kept - (kept-max(dropped, kept-d.span))/2 {
		try := math.Inf(1)
		for i, x := range d.utility {
			if x *= sign; d.prior[i] > 0 && x > dropped && x < kept && math.Abs(x-middle) < math.Abs(try-middle) {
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
