package solver

import (
	"math"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// state is a family's member in units where the utilities span 1 and the
// branch points upward, at t = |β|·span. The mean and the information are
// each measured from both ends of the branch, because whichever distance is
// small cannot be recovered from the other.
type state struct {
	rise, gap  float64 // from the prior's mean up to the mean; from there to the top
	info, room float64 // the information; what is left of it before saturation
	slope      float64 // d rise/dt, which for KL is the variance
	stray      float64 // at a large t, the mass that is not yet at the top
	// t is where the state really is, if the kernel had to search for its measure or
	// did not take t as its argument. Other kernels leave it at 0.
	t float64
	// pace is the derivative of t by the kernel's argument, where that is some increasing
	// function of t. Other kernels leave it at 0.
	pace float64
}

// kernel evaluates a family at a finite t > 0.
type kernel func(t float64, b Branch) state

// curve turns a kernel into a [Family] over a bounded range of utilities.
type curve struct {
	lo, hi, span  float64
	mean, residue float64    // the prior's mean is their unrounded sum
	topResidue    [2]float64 // what rounding took from the ends, for Upper and Lower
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

// start returns the point of the prior itself.
func (c *curve) start(beta float64) Point {
	return NewPoint(beta, min(max(c.mean+c.residue, c.lo), c.hi), 0, Interior)
}

// end returns the saturated point of the branch that β is on.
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
	return c.top(b) + (c.topResidue[b] - unit*s.gap)
}

func (c *curve) atBeta(k kernel, beta float64) (Point, error) {
	b := branchOf(beta)
	t := math.Abs(beta) * c.span
	switch {
	case math.IsNaN(beta):
		return Point{}, errBetaNaN
	case math.IsInf(beta, 0):
		return c.end(beta), nil
	case t == 0:
		return c.start(beta), nil
	}
	s := k(min(t, huge), b)
	p := NewPoint(beta, c.meanOf(s, b), s.info, Interior)
	ended := s.stray <= epsilon && s.room <= infoNoise*s.info
	missed := s.t != 0 && !(math.Abs(s.t-t) <= accuracy*t+tiny) // the kernel's search failed
	switch {
	case c.kinked && s.stray == 0, t > huge && ended:
		p = c.end(beta)
	case t > huge, !s.isFinite(), missed:
		return Point{}, errUnresolved("β", beta)
	}
	p.Evals = 1
	return p, nil
}

// isFinite reports whether a state has a finite mean and information.
func (s state) isFinite() bool { return finite(s.rise) && finite(s.gap) && finite(s.info) }

func checkInfo(info float64) error {
	switch {
	case math.IsNaN(info):
		return refuse.Because(ErrNotFinite, "the information must be a number, not NaN")
	case info < 0:
		return refuse.Because(ErrNegative, "information cannot be negative; give 0 or more, not %g", info)
	}
	return nil
}

func (c *curve) atInfo(k kernel, info float64, b Branch) (Point, error) {
	if err := checkInfo(info); err != nil {
		return Point{}, err
	}
	limit := c.limit(b)
	switch {
	case info >= limit*(1-4*epsilon): // ln 3 and −ln ⅓ may differ in the last bit
		return c.end(b.sign() * math.Inf(1)), nil
	case info == 0:
		return c.start(0), nil
	}
	want := goal{isInfo: true, done: info, left: limit - info}
	guess := math.Sqrt(2 * info / c.variance) // near the prior, I ≈ t²·variance/2
	t, s, evals := c.invert(k, b, want, guess)
	p := Point{Beta: b.sign() * t / c.span}
	switch {
	case math.IsInf(p.Beta, 0) && s.stray <= epsilon:
		p = NewPoint(p.Beta, c.top(b), info, Overflowed)
		p.Psi -= s.t * s.gap // β times the mean's distance from the top
	case !finite(p.Beta) || !want.metBy(s, t):
		return Point{}, errUnresolved("the information", info)
	default:
		step := want.remainder(s) / t // dU = dI/β
		s.rise, s.gap = s.rise+step, max(s.gap-step, 0)
		p = NewPoint(p.Beta, c.meanOf(s, b), info, Interior)
	}
	p.Evals = evals
	return p, nil
}

func (c *curve) atMean(k kernel, mean float64) (Point, error) {
	p, _, err := c.seekMean(k, mean)
	if err != nil {
		return Point{}, err
	}
	return p, nil
}

// seekMean is atMean, and also says whether the kernel's mean changes too little
// with β to fix it. With an error, the point has only the β at which it gave up.
func (c *curve) seekMean(k kernel, mean float64) (p Point, flat bool, err error) {
	offset := mean - c.mean - c.residue
	b := branchOf(offset)
	switch {
	case math.IsNaN(mean):
		return p, false, refuse.Because(ErrNotFinite, "the mean must be a number, not NaN")
	case mean < c.lo || mean > c.hi:
		return p, false, refuse.Because(ErrUnreachable,
			"no measure has the mean %g; choose one within the possible utilities, %g to %g",
			mean, c.lo, c.hi)
	case mean == c.start(0).Mean:
		return c.start(0), false, nil
	case mean == c.top(b):
		return c.end(b.sign() * math.Inf(1)), false, nil
	}
	want := goal{
		done: math.Abs(offset) / c.span,
		left: math.Abs(c.top(b)-mean+c.topResidue[b]) / c.span,
	}
	guess := want.done / c.variance // near the prior, the mean rises by t·variance
	t, s, evals := c.invert(k, b, want, guess)
	beta := b.sign() * t / c.span
	if !finite(beta) || want.left < tiny || !want.metBy(s, t) {
		return Point{Beta: beta}, true, errUnresolved("the mean", mean)
	}
	info := s.info + t*want.remainder(s) // dI = β·dU
	p = NewPoint(beta, mean, min(max(info, 0), c.limit(b)), Interior)
	p.Evals = evals
	return p, min(want.done, want.left) > maxCancellation*t*s.slope, nil
}
