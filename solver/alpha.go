package solver

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
)

// Alpha is the optimal family on finitely many outcomes when information is
//
//	F_α(μ) = (Σ μ^α·ν^(1−α) − 1) / (α(α − 1)),   α ≥ 0.
//
// α = 1 is the limit KL(μ‖ν) and gives [Finite]'s results, α = 0 is KL(ν‖μ),
// ½ is Hellinger's distance and 2 is χ²/2. The optimal measures are
//
//	μ_β = ν·[1 + (α − 1)(βx − λ)]₊^(1/(α−1)),   with λ such that Σ μ = 1.
//
// For α > 1 outcomes drop out one by one, and the family saturates at a finite
// β. For α = 0 no finite information saturates it. Ψ is βU − F_α, not λ.
//
// For α > 2 an outcome's last mass goes so abruptly that a float β fixes it only
// to about 1e-16^(1/(α−1)) of its prior. A Point stays exact there, while the
// Measure at its Beta is an optimal one that close to it.
//
// The zero value is ready for [Alpha.Reset].
type Alpha struct{ discrete }

// NewAlpha is like [NewFinite], for the functional F_α.
func NewAlpha(utility, prior []float64, alpha float64) (*Alpha, error) {
	a := new(Alpha)
	if err := a.Reset(utility, prior, alpha); err != nil {
		return nil, err
	}
	return a, nil
}

// Reset makes a what [NewAlpha] would return, in a's own memory. After an
// error a is as it was.
func (a *Alpha) Reset(utility, prior []float64, alpha float64) error {
	return a.reset(utility, prior, alpha)
}

// Alpha returns α.
func (a *Alpha) Alpha() float64 { return a.alpha }

// checkAlpha refuses an α whose functional overflows on some outcome.
func checkAlpha(alpha float64, prior []float64, n int, sum total) error {
	switch {
	case alpha == 1:
		return nil
	case !finite(alpha):
		return fmt.Errorf("%w: alpha is %g", ErrNotFinite, alpha)
	case alpha < 0:
		return fmt.Errorf("%w: alpha is %g", ErrNegative, alpha)
	}
	least := 1 / float64(n)
	for _, w := range prior {
		if nu := sum.share(w); nu > 0 {
			least = min(least, nu)
		}
	}
	if -logRatio(least, 1)*max(alpha-1, 1) > 700 {
		return fmt.Errorf("%w: with alpha %g, the information of an outcome of prior %g overflows", ErrLimit, alpha, least)
	}
	return nil
}

// deformation is an optimal measure of F_α, as a formula for ln(μ/ν).
type deformation struct {
	q               float64 // α − 1
	anchor, rate, w float64 // βx − λ, up to a scale, is rate·(x − anchor) + w
	shift           float64 // the logarithm of what normalising remains
	edge, trim      float64 // outcomes with the utility edge are shifted by trim more
}

// log returns ln(μ/ν) at utility x: −Inf for an outcome that has dropped out.
func (f *deformation) log(x float64) float64 {
	l := math.Log1p(max(f.q*(f.rate*(x-f.anchor)+f.w), -1))/f.q + f.shift
	if x == f.edge {
		l += f.trim
	}
	return l
}

// totals returns Σ μ, the same less 1 without cancellation, and Σ μ·(μ/ν)^−q,
// which is its derivative by w.
func (d *discrete) totals(f *deformation) (mass, excess, slope float64) {
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		l := f.log(d.utility[i])
		r, moved := expPair(l)
		mass += nu * r
		excess += nu * moved
		if r > 0 {
			slope += nu * r / (1 + f.q*(f.rate*(d.utility[i]-f.anchor)+f.w))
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

func (d *discrete) deform(t float64, b Branch) deformation {
	if d.alpha < 1 {
		return d.deformSmooth(t, b)
	}
	return d.deformClipped(t, b)
}

// deformSmooth normalises for α < 1. Taking the top outcome's ratio 1/Z out of
// the bracket leaves a measure that is explicit in s = t·Z^q, and has no pole
// for λ to stray near.
func (d *discrete) deformSmooth(t float64, b Branch) deformation {
	f := deformation{q: d.alpha - 1, anchor: d.top(b)}
	most := huge * min(d.span, 1) // keeps the rate finite
	try := func(s float64) (logZ, slope float64) {
		f.rate = b.sign() * min(s, most) / d.span
		mass, excess, slope := d.totals(&f)
		return logMass(mass, excess), slope / mass
	}
	logZ, _ := try(root(t, t, 1e-9, func(s float64) (float64, float64) {
		logZ, slope := try(s)
		scale := math.Exp(-f.q * logZ)
		return s * scale, scale * slope
	}))
	f.shift = -logZ
	return f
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
			next = lo + (hi-lo)/2
		}
		if next <= lo || next >= hi || hi-lo <= epsilon*min(t, 1)/16 {
			f.w = hi
			d.trimEdge(&f, b)
			return f
		}
		f.w, last = next, math.Abs(next-f.w)
	}
}

// trimEdge normalises where no float w does. For α > 2 the mass of an outcome
// that is about to drop out has an infinite slope, so the excess is its own.
func (d *discrete) trimEdge(f *deformation, b Branch) {
	if _, excess, _ := d.totals(f); f.q > 1 && excess > 0 {
		var mass float64
		f.edge = d.top(b)
		for i, x := range d.utility {
			switch mu := d.prior[i] * math.Exp(f.log(x)); {
			case !(mu > 0):
			case x == f.edge:
				mass += mu
			case b.sign()*(x-f.edge) < 0:
				f.edge, mass = x, mu
			}
		}
		f.trim = math.Log1p(-min(excess/mass, 1))
	}
	mass, excess, _ := d.totals(f)
	f.shift = -logMass(mass, excess)
}

// deformed is the kernel of the α family. The slope of its mean is the
// variance of x under the weights ν·(μ/ν)^(2−α), times their total.
func (d *discrete) deformed(t float64, b Branch) state {
	f, unit := d.deform(t, b), b.sign()/d.span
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
