package solver

import "math"

// This file normalises the α family for α > 1 where the quick way fails.
//
// For α > 1 an outcome whose bracket is not positive drops out: it has no mass. Brackets rise
// with βx, so the outcomes that are kept are the best ones, down to one that is called the
// edge. Measured from the edge, every bracket is a sum of positive terms:
//
//	(μ/ν)^q = (μ/ν at the edge)^q + q·(βx − βx at the edge).
//
// So nothing cancels, however rare the outcomes above the edge are. Two things are unknown:
// which outcome is the edge, and its μ/ν.

// deformFromEdge finds the edge, and then the μ/ν there that makes the total mass 1.
func (d *discrete) deformFromEdge(t float64, b Branch) deformation {
	const tolerance = 1e-9
	f := d.newDeformation(t, d.top(b), b)
	lack := d.findEdge(&f, b)

	// massAdded returns how much the total gains as the edge's μ/ν rises from 0, and its slope.
	massAdded := func(ratio float64) (added, slope float64) {
		f.setEdge(math.Log(ratio))
		_, excess, slopeByLog := d.totals(&f)
		if normalised(excess, t) {
			return lack, 0 // exactly the target, which ends the search
		}
		return max(lack+excess, 0), slopeByLog / ratio
	}
	// The ratio is at most that at which the edge alone makes up the lack. It is also at most
	// that at which the total would be 1 if every kept outcome had it.
	atEdge, kept := d.priorFromEdge(&f)
	guess := min(lack/atEdge, 1/kept)
	f.setEdge(math.Log(root(lack, guess, tolerance, massAdded)))

	mass, excess, _ := d.totals(&f)
	f.shift = -logMass(mass, excess)
	return f
}

// priorFromEdge returns the prior's mass at the edge of f, and at or above it.
func (d *discrete) priorFromEdge(f *deformation) (atEdge, kept float64) {
	for i, x := range d.utility {
		above := f.above(x)
		if above == 0 {
			atEdge += d.prior[i]
		}
		if above >= 0 {
			kept += d.prior[i]
		}
	}
	return atEdge, kept
}

// setEdge makes the anchor the edge, and gives it ln(μ/ν) = l.
func (f *deformation) setEdge(l float64) {
	f.edged = true
	f.edgeLog = l
	f.floor = math.Exp(f.q * l)
	f.w = boxCox(l, f.q)
}

// findEdge anchors f at the edge. It returns how far the total mass falls short of 1 while
// the edge itself has next to none.
//
// To test an outcome, take it as the edge, with next to no mass. If the better ones then add
// up to less than 1, there is room for it, so it is kept. Otherwise it has dropped out, and
// so have all that are worse. Bisection finds the worst that is kept.
func (d *discrete) findEdge(f *deformation, b Branch) (lack float64) {
	f.setEdge(-maxExponent)
	// A score is a utility times the branch's sign, so that higher is always better.
	sign := b.sign()
	bestDropped := math.Inf(-1)
	worstKept := sign * d.top(b) // the top outcome always is, and nothing above it has mass
	lack = 1
	middle := sign * d.mean
	for {
		score, exists := d.nearestScore(sign, middle, bestDropped, worstKept)
		if !exists {
			f.anchor = sign * worstKept
			return lack
		}
		f.anchor = sign * score
		if _, excess, _ := d.totals(f); excess < 0 {
			worstKept = score
			lack = -excess
		} else {
			bestDropped = score
		}
		lowest := max(bestDropped, worstKept-d.span) // finite, even if none has dropped out
		middle = worstKept - (worstKept-lowest)/2
	}
}

// nearestScore returns the score nearest to a target, of the outcomes that have prior mass
// and a score strictly between low and high. It reports whether there is any.
func (d *discrete) nearestScore(sign, target, low, high float64) (nearest float64, exists bool) {
	nearest = math.Inf(1)
	for i, x := range d.utility {
		score := sign * x
		isBetween := d.prior[i] > 0 && low < score && score < high
		if isBetween && math.Abs(score-target) < math.Abs(nearest-target) {
			nearest = score
		}
	}
	return nearest, !math.IsInf(nearest, 1)
}
