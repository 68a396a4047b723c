package solver

import "github.com/infotrail/infotrail/solver/internal/refuse"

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

// checkAlpha refuses an α whose functional overflows on the least prior mass.
func checkAlpha(alpha, least float64) error {
	switch {
	case alpha == 1:
		return nil
	case !finite(alpha):
		return refuse.Because(ErrNotFinite, "α must be a finite number, not %g", alpha)
	case alpha < 0:
		return refuse.Because(ErrNegative, "α cannot be negative; give 0 or more, not %g", alpha)
	}
	// Below α = 1 the search for β squares a power ν^(α−1).
	if -logRatio(least, 1)*max(alpha-1, 1, 2*(1-alpha)) > maxExponent {
		return refuse.Because(ErrLimit,
			"with α = %g, the information of an outcome whose prior is %g is too large to compute; "+
				"choose an α nearer 1, or a more even prior", alpha, least)
	}
	return nil
}
