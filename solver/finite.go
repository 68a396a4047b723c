package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/internal/quick"
)

// Finite is the exponential family μ_β = ν·exp(βx − Ψ(β)) on finitely many
// outcomes. Outcomes without prior mass keep their place in every slice, and
// otherwise play no part. The zero value is ready for [Finite.Reset].
type Finite struct{ discrete }

// NewFinite returns the family of these utilities and prior weights, which it
// copies. The weights need not sum to 1, and nil means a flat prior.
func NewFinite(utility, prior []float64) (*Finite, error) {
	f := new(Finite)
	if err := f.Reset(utility, prior); err != nil {
		return nil, err
	}
	return f, nil
}

// Reset makes f what [NewFinite] would return, in f's own memory. After an
// error f is as it was.
func (f *Finite) Reset(utility, prior []float64) error { return f.reset(utility, prior, 1) }

const (
	// minInfoShare is the least information, as a share of what is left before
	// saturation, that a sum from the branch's end gives with enough digits.
	minInfoShare = 1e-3
	// maxTopInfo is the greatest −ln of the mass at a branch's end that needs no lift.
	maxTopInfo = 300
)

// exponential is the kernel of the exponential family.
func (d *discrete) exponential(t float64, b Branch) state {
	if d.sketched && t <= sketchReach {
		return d.sketch.exponential(t, b)
	}
	if t <= 1 {
		return d.fromPrior(t, b)
	}
	s := d.fromTop(t, b)
	if s.info >= minInfoShare*s.room {
		return s
	}
	// The rise and the information have lost their digits, so find them another way.
	near := s
	if t <= maxExponent {
		near = d.fromPrior(t, b)
	} else if d.topInfo[b] <= maxExponent {
		near = d.unscaled(t, b)
	}
	s.rise, s.info, s.slope = near.rise, near.info, near.slope
	return s
}

// fromPrior sums about the prior's mean. The terms of first order in t, which
// cancel exactly, are left out, and all that remain are positive.
func (d *discrete) fromPrior(t float64, b Branch) state {
	unit := b.sign() / d.span
	utility := d.utility[:len(d.prior)] // which spares the loop its bounds checks
	var tail, first, second float64
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		c := (utility[i] - d.mean - d.residue) * unit
		h := expTail(t * c)
		moved := nu * c * (h + t*c)
		tail += nu * h
		first += moved
		second += moved * c
	}
	rise := first / (1 + tail)
	info := max(t*rise-math.Log1p(tail), 0)
	return state{
		rise: rise, gap: d.height(b) - rise,
		info: info, room: d.topInfo[b] - info,
		slope: (d.variance+second)/(1+tail) - rise*rise,
	}
}

// fromTop sums about the branch's end, where no weight can overflow.
func (d *discrete) fromTop(t float64, b Branch) state {
	sign, top, lift := b.sign(), d.top(b), d.lift(b)
	unit := 1 / d.span
	utility := d.utility[:len(d.prior)]
	var rest, first, second float64
	for i, nu := range d.prior {
		below := (top - utility[i]) * sign
		g := t * (below * unit) // which may underflow, unlike below
		z := lift - g
		if below <= 0 || z < -maxExponent {
			continue // at the top, above it without mass, or lost to underflow
		}
		w := nu * quick.Exp(z)
		rest += w
		first += w * g
		second += w * g * g
	}
	mass := d.topMass[b]
	if lift > 0 {
		mass *= math.Exp(lift)
	}
	lag := first / (mass + rest)        // t times the mean's distance from the top
	surprise := math.Log1p(rest / mass) // −ln of the top's share of the mass
	if math.IsInf(surprise, 1) {
		surprise = logRatio(rest, mass)
	}
	gap := lag / t
	room := lag + surprise
	return state{
		rise: d.height(b) - gap, gap: gap,
		info: max(d.topInfo[b]-room, 0), room: room,
		slope: (second/(mass+rest) - lag*lag) / t / t,
		stray: rest / (mass + rest),
	}
}

// height returns the distance from the prior's mean to the end of branch b,
// in units of the span.
func (d *discrete) height(b Branch) float64 {
	return math.Abs(d.top(b)-d.mean-d.residue) / d.span
}

// lift returns an exponent that keeps weights clear of underflow where the
// branch ends on almost no prior mass.
func (d *discrete) lift(b Branch) float64 { return max(d.topInfo[b]-maxTopInfo, 0) }

// exponentialMeasure writes the exponential family's measure at a finite β into dst.
func (d *discrete) exponentialMeasure(dst []float64, beta float64) {
	b := branchOf(beta)
	top, lift := d.top(b), d.lift(b)
	for i, nu := range d.prior {
		dst[i] = 0
		if nu > 0 {
			dst[i] = nu * math.Exp(lift+beta*(d.utility[i]-top))
		}
	}
	divide(dst, floats.Sum(dst))
}

// divide divides each of s by sum. Unlike a product with 1/sum, that leaves a
// sure outcome at exactly 1.
func divide(s []float64, sum float64) {
	for i := range s {
		s[i] /= sum
	}
}
