package solver

import (
	"math"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// symmetric returns the curve of utilities spread evenly about c, out to ±d.
func symmetric(c, d, variance, maxInfo float64) (curve, error) {
	switch {
	case !finite(c) || !finite(d) || !finite(math.Abs(c)+d):
		return curve{}, refuse.Because(ErrNotFinite,
			"the utilities %g ± %g are not finite; give a smaller centre and half-width", c, d)
	case d < 0:
		return curve{}, refuse.Because(ErrNegative,
			"the half-width cannot be negative; give 0 or more, not %g", d)
	case d == 0:
		maxInfo = 0
	}
	return curve{
		lo: c - d, hi: c + d, span: 2 * d,
		topResidue: [2]float64{Upper: roundedOff(c, d), Lower: roundedOff(c, -d)},
		mean:       c, variance: variance, maxInfo: [2]float64{maxInfo, maxInfo},
	}, checkSpan(-d, d)
}

// Binary is the family of two equally likely utilities C − D and C + D, D ≥ 0:
//
//	Ψ(β) = βC + ln cosh βD,   U(β) = C + D·tanh βD.
//
// It saturates at I = ln 2.
type Binary struct{ C, D float64 }

func (f Binary) curve() (curve, error) { return symmetric(f.C, f.D, 1.0/4, math.Ln2) }

// AtBeta implements [Family].
func (f Binary) AtBeta(beta float64) (Point, error) {
	c, err := f.curve()
	if err != nil {
		return Point{}, err
	}
	return c.atBeta(binaryKernel, beta)
}

// AtInfo implements [Family].
func (f Binary) AtInfo(info float64, b Branch) (Point, error) {
	c, err := f.curve()
	if err != nil {
		return Point{}, err
	}
	return c.atInfo(binaryKernel, info, b)
}

// AtMean implements [Family].
func (f Binary) AtMean(mean float64) (Point, error) {
	c, err := f.curve()
	if err != nil {
		return Point{}, err
	}
	return c.atMean(binaryKernel, mean)
}

// binaryKernel is the [kernel] of [Binary], whose two branches are alike.
func binaryKernel(t float64, _ Branch) state {
	odds := math.Exp(-t)
	s := state{rise: math.Tanh(t/2) / 2, gap: odds / (1 + odds)}
	s.room = t*s.gap + math.Log1p(odds)
	s.slope = s.gap * (1 - s.gap)
	s.info = math.Ln2 - s.room
	if t < 2 { // the difference above has cancelled
		half := math.Sinh(t / 4) // cosh 2u = 1 + 2·sinh² u
		s.info = t*s.rise - math.Log1p(2*half*half)
	}
	return s
}

// Interval is the family of a utility that is uniform on [C − D, C + D] under
// the prior, D ≥ 0:
//
//	Ψ(β) = βC + ln(sinh βD / βD),   U(β) = C + D·coth βD − 1/β.
//
// No finite information saturates it. Past about 700 nats a point is [Overflowed].
type Interval struct{ C, D float64 }

func (f Interval) curve() (curve, error) { return symmetric(f.C, f.D, 1.0/12, math.Inf(1)) }

// AtBeta implements [Family].
func (f Interval) AtBeta(beta float64) (Point, error) {
	c, err := f.curve()
	if err != nil {
		return Point{}, err
	}
	return c.atBeta(intervalKernel, beta)
}

// AtInfo implements [Family].
func (f Interval) AtInfo(info float64, b Branch) (Point, error) {
	c, err := f.curve()
	if err != nil {
		return Point{}, err
	}
	return c.atInfo(intervalKernel, info, b)
}

// AtMean implements [Family].
func (f Interval) AtMean(mean float64) (Point, error) {
	c, err := f.curve()
	if err != nil {
		return Point{}, err
	}
	return c.atMean(intervalKernel, mean)
}

// Density returns the probability density of μ_β at the utility x. Where all
// the mass is on one point, it is +Inf there and 0 elsewhere.
func (f Interval) Density(beta, x float64) float64 {
	top := f.C + branchOf(beta).sign()*f.D
	t := 2 * f.D * math.Abs(beta)
	switch {
	case x < f.C-f.D || x > f.C+f.D:
		return 0
	case f.D == 0 || math.IsInf(beta, 0):
		return spike(x - top)
	case t == 0:
		return 1 / (2 * f.D)
	}
	return math.Abs(beta) * math.Exp(beta*(x-top)) / -math.Expm1(-t)
}

// spike is the density of a mass at 0.
func spike(x float64) float64 {
	if x == 0 {
		return math.Inf(1)
	}
	return 0
}

// intervalKernel is the [kernel] of [Interval], whose two branches are alike.
func intervalKernel(t float64, _ Branch) state {
	s := state{room: math.Inf(1)}
	if t > 2 {
		tail := 1 / math.Expm1(t)
		s.gap = 1/t - tail
		s.rise = 0.5 - s.gap
		s.slope = 1/(t*t) - tail*(1+tail)
		s.info = math.Log(t) + math.Log1p(tail) - t*s.gap
		return s
	}
	// Those formulas cancel at a small t, so sum the series of sinh u / u − 1 and of
	// its derivative, both over u².
	u := t / 2
	var excess, derivative float64
	for k, term := 1.0, 1.0/6; k <= 10; k++ {
		excess += term
		derivative += 2 * k * term
		term *= u * u / ((2*k + 2) * (2*k + 3))
	}
	ratio := derivative / (1 + u*u*excess) // (coth u − 1/u)/u
	s.rise = u * ratio / 2
	s.gap = 0.5 - s.rise
	s.slope = (1-2*ratio)/4 - s.rise*s.rise
	s.info = t*s.rise - math.Log1p(u*u*excess)
	return s
}
