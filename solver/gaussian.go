package solver

import (
	"math"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// Gaussian is the family of the utility x = −s² of a real error s, relative to
// Lebesgue measure. For β > 0, s is normal with variance 1/(2β), and
//
//	Ψ(β) = ½·ln(π/β),   U(β) = −1/(2β).
//
// Lebesgue measure is not a probability, so I is the negative of the
// differential entropy and may have either sign. There is no point at β = 0 and
// no lower branch. At β = +∞, U is 0, I is +∞ and Ψ is −∞.
type Gaussian struct{}

// AtBeta returns the point at β, which must be positive.
func (Gaussian) AtBeta(beta float64) (Point, error) {
	switch {
	case math.IsNaN(beta):
		return Point{}, errBetaNaN
	case beta <= 0:
		return Point{}, refuse.Because(ErrUnreachable,
			"the Gaussian family needs a positive β, not %g", beta)
	case math.IsInf(beta, 1):
		return Point{Beta: beta, Psi: -beta, Info: beta, Status: Saturated}, nil
	case math.IsInf(0.5/beta, 1):
		return Point{}, errUnresolved("β", beta)
	}
	psi := -logRatio(beta, math.Pi) / 2
	return Point{Beta: beta, Psi: psi, Mean: -0.5 / beta, Info: -0.5 - psi, Evals: 1}, nil
}

// AtInfo returns the point with this information, of either sign. The branch
// must be [Upper].
func (f Gaussian) AtInfo(info float64, b Branch) (Point, error) {
	beta := math.Pi * math.Exp(1+2*info)
	switch {
	case math.IsNaN(info):
		return Point{}, checkInfo(info)
	case b == Lower:
		return Point{}, refuse.Because(ErrUnreachable,
			"the Gaussian family has no lower branch; choose the upper")
	case beta < tiny:
		return Point{}, refuse.Because(ErrLimit,
			"at the information %g the Gaussian is too wide to compute; give −350 or more", info)
	}
	if math.IsInf(beta, 1) && finite(info) {
		return Point{Beta: beta, Psi: -0.5 - info, Info: info, Status: Overflowed}, nil
	}
	p, err := f.AtBeta(beta)
	p.Info = info
	return p, err
}

// AtMean returns the point with this mean, which is the negative of the
// variance of s and so at most 0.
func (f Gaussian) AtMean(mean float64) (Point, error) {
	switch {
	case !finite(mean):
		return Point{}, refuse.Because(ErrNotFinite, "the mean must be a finite number, not %g", mean)
	case mean > 0:
		return Point{}, refuse.Because(ErrUnreachable,
			"the Gaussian family's utility is at most 0; give a mean of 0 or less, not %g", mean)
	case mean < 0 && math.IsInf(0.5/mean, 0):
		return Point{}, errUnresolved("the mean", mean)
	}
	return f.AtBeta(0.5 / math.Abs(mean))
}

// Density returns the probability density of μ_β at the error s, for β ≥ 0.
// At β = +∞ it is +Inf at 0, and 0 elsewhere.
func (Gaussian) Density(beta, s float64) float64 {
	if math.IsInf(beta, 1) {
		return spike(s)
	}
	return math.Sqrt(beta/math.Pi) * math.Exp(-beta*s*s)
}
