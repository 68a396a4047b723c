package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// deformation is an optimal measure of F_α, as a formula for ln(μ/ν).
type deformation struct {
	q float64 // α − 1
	// βx − λ, up to a scale, is t·(x − anchor)·unit + w.
	t, anchor, unit, w float64
	// Normalising adds shift and then trim to the logarithm. They are kept apart
	// since the trim may be too small to survive in their sum.
	shift, trim float64
	// If edged, the anchor is the last outcome not to have dropped out. Its mass
	// may be too slight for w to hold, so two more forms of it are kept.
	edged   bool
	edgeLog float64 // ln(μ/ν) at the anchor
	floor   float64 // (μ/ν)^q at the anchor
}

// newDeformation returns the measure at t that is anchored at a utility, and
// not yet normalised.
func (d *discrete) newDeformation(t, anchor float64, b Branch) deformation {
	return deformation{q: d.alpha - 1, t: t, anchor: anchor, unit: b.sign() / d.span}
}

// above returns how far βx is above its value at the anchor.
func (f *deformation) above(x float64) float64 { return f.t * ((x - f.anchor) * f.unit) }

// log returns ln(μ/ν) at utility x: −Inf for an outcome that has dropped out.
func (f *deformation) log(x float64) float64 {
	var l float64
	above := f.above(x)
	switch z := f.q * (above + f.w); {
	case f.q == 0:
		l = above + f.w
	case f.edged && above == 0:
		l = f.edgeLog
	case f.edged && above < 0, !f.edged && z <= -1:
		l = math.Inf(-1)
	case f.edged && z < -0.5:
		l = math.Log(f.floor+f.q*above) / f.q
	default:
		l = math.Log1p(z) / f.q
	}
	return l + f.shift + f.trim
}

// totals returns the mass Σ μ, its excess over 1 without cancellation, and its
// derivative by w, which is Σ μ·(μ/ν)^−q. If f is edged, the derivative is by edgeLog.
func (d *discrete) totals(f *deformation) (mass, excess, slope float64) {
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		l := f.log(d.utility[i])
		r, moved := expPair(l)
		mass += nu * r
		excess += nu * moved
		switch above := f.above(d.utility[i]); {
		case r == 0:
		case !f.edged:
			slope += nu * r / (1 + f.q*(above+f.w))
		case above == 0:
			slope += nu * r
		default:
			slope += nu * r * (f.floor / (f.floor + f.q*above))
		}
	}
	return mass, excess, slope
}

// expPair returns eˡ and eˡ − 1, each to full precision.
func expPair(l float64) (r, moved float64) {
	if l < -0.5 {
		r = math.Exp(l)
		return r, r - 1
	}
	moved = math.Expm1(l)
	return moved + 1, moved
}

// logMass returns the logarithm of a total that [discrete.totals] gave.
func logMass(mass, excess float64) float64 {
	if mass < 0.5 {
		return math.Log(mass)
	}
	return math.Log1p(excess)
}

// unscaled is a kernel for α ≤ 1. It takes the s of [discrete.smooth] in place of
// t, which spares an inversion solving for it at every try. For α = 1, s is t.
func (d *discrete) unscaled(s float64, b Branch) state {
	f, _, pace := d.smooth(s, b)
	at := d.deformed(f, b)
	at.pace = pace
	return at
}

// deformed returns the state of a normalised measure of the α family.
func (d *discrete) deformed(f deformation, b Branch) state {
	s := d.sumState(&f, b)
	// Where rare outcomes have moved and the rest has hardly stirred, the rounding
	// of the rest's logarithm outweighs them. Measuring from there removes it.
	if scale := min(f.t, 1); s.info < 1e-12*scale*scale {
		f.shift, f.trim = 0, 0
		f.shift = -f.log(d.utility[floats.MaxIdx(d.prior)])
		mass, excess, _ := d.totals(&f)
		f.trim = -logMass(mass, excess)
		s = d.sumState(&f, b)
	}
	s.t = f.t * math.Exp(f.q*(f.shift+f.trim))
	return s
}

// sumState sums over the outcomes. The slope of the mean is the variance of x
// under the weights ν·(μ/ν)^(2−α), times their total.
func (d *discrete) sumState(f *deformation, b Branch) state {
	var s state
	var total, centre float64
	top := d.top(b)
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		x := d.utility[i]
		l := f.log(x)
		g := (top - x) * f.unit
		r, moved := expPair(l)
		term, _ := generator(nu, nu*moved, l, d.alpha)
		s.info += term
		s.rise += nu * moved * ((x - d.mean - d.residue) * f.unit)
		s.gap += nu * r * g
		if x != top {
			s.stray += nu * r
		}
		if w := nu * r * math.Exp(-f.q*l); w > 0 {
			// This is Welford's update of a weighted variance. The product of min and max is
			// total·w/(total + w), in a form that cannot overflow.
			w = min(w, huge)
			delta, share := g-centre, w/(total+w)
			s.slope += delta * delta * min(total, w) * max(share, 1-share)
			total += w
			centre += delta * share
		}
	}
	s.info = min(s.info, d.limit(b))
	s.room = d.limit(b) - s.info
	return s
}

// deformedMeasure writes the α family's measure at t into dst.
func (d *discrete) deformedMeasure(dst []float64, t float64, b Branch) {
	f := d.deform(t, b)
	for i, nu := range d.prior {
		dst[i] = 0
		if nu > 0 {
			dst[i] = nu * math.Exp(f.log(d.utility[i]))
		}
	}
	divide(dst, floats.Sum(dst))
}
