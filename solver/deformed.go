package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// deformation is an optimal measure of F_α, as a formula for ln(μ/ν).
type deformation struct {
	q               float64 // α − 1
	anchor, rate, w float64 // βx − λ, up to a scale, is rate·(x − anchor) + w
	shift           float64 // the logarithm of what normalising remains
	// If edged, the anchor is the last outcome not to have dropped out. Its mass
	// may be too slight for w to hold, so ln(μ/ν) there is kept too, and (μ/ν)^q.
	edged          bool
	edgeLog, floor float64
}

// log returns ln(μ/ν) at utility x: −Inf for an outcome that has dropped out.
func (f *deformation) log(x float64) float64 {
	above := f.rate * (x - f.anchor)
	switch z := f.q * (above + f.w); {
	case f.edged && x == f.anchor:
		return f.edgeLog + f.shift
	case f.edged && above < 0, !f.edged && z <= -1:
		return math.Inf(-1)
	case f.edged && z < -0.5:
		return math.Log(f.floor+f.q*above)/f.q + f.shift
	default:
		return math.Log1p(z)/f.q + f.shift
	}
}

// totals returns Σ μ, the same less 1 without cancellation, and its derivative
// by w, which is Σ μ·(μ/ν)^−q, or if edged by edgeLog.
func (d *discrete) totals(f *deformation) (mass, excess, slope float64) {
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		l := f.log(d.utility[i])
		r, moved := expPair(l)
		mass += nu * r
		excess += nu * moved
		switch above := f.rate * (d.utility[i] - f.anchor); {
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

// unscaled is the kernel for inversions at α < 1. It takes the s of
// [discrete.smooth] in place of t, which spares solving for it at every try.
func (d *discrete) unscaled(s float64, b Branch) state {
	f, t, pace := d.smooth(s, b)
	at := d.deformed(f, b)
	at.t, at.pace = t, pace
	return at
}

// deformed returns the state of a measure of the α family. The slope of its mean
// is the variance of x under the weights ν·(μ/ν)^(2−α), times their total.
func (d *discrete) deformed(f deformation, b Branch) state {
	unit := b.sign() / d.span
	var s state
	var total, centre float64
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		x := d.utility[i]
		l, g := f.log(x), (d.top(b)-x)*unit
		r, moved := expPair(l)
		term, _ := generator(nu, nu*moved, l, d.alpha)
		s.info += term
		s.rise += nu * moved * (x - d.mean - d.residue) * unit
		s.gap += nu * r * g
		if w := nu * r * math.Exp(-f.q*l); w > 0 {
			delta := g - centre
			s.slope += delta * delta * total * (w / (total + w))
			total += w
			centre += delta * (w / total)
		}
	}
	s.info = min(s.info, d.limit(b))
	s.room = d.limit(b) - s.info
	return s
}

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
