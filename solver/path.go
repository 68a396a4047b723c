package solver

import (
	"math"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// Path holds the two bounds of the papers' Theorem 3 for a path of measures
// with one utility and prior, which it takes a point at a time:
//
//	∫ U dβ ≤ Ψ(β₂) − Ψ(β₁),   with β matched to the path's I,
//	∫ I dT ≥ Φ(T₁) − Φ(T₂),   with T = 1/β matched to the path's U.
//
// The theorem is about paths that only rise, and real ones wander. So the first
// integral runs over the path's new highs of I, and the second over its new
// highs of U above the prior's mean, each for as long as β is finite. A step
// takes U from its start and I from its end. Both inequalities then hold for
// every path, and a finely sampled optimal one nearly meets them.
//
// A Path takes constant memory, and a copy carries on by itself.
type Path struct {
	family     Family
	top        float64 // the greatest utility
	byInfo     records
	byMean     records
	recordMean float64 // the path's mean at its last high of I
}

// records follows the new highs of one coordinate of a path.
type records struct {
	high        float64
	first, last Point // matched to the first and the latest of them
	started     bool
	integral    float64
}

// advance makes p the latest matched point and returns the one before it,
// which at the first record is p itself.
func (r *records) advance(p Point) (previous Point) {
	if !r.started {
		r.first, r.last = p, p
		r.started = true
	}
	previous, r.last = r.last, p
	return previous
}

// NewPath returns an empty path of measures whose optimal family is f.
func NewPath(f Family) Path {
	p := Path{family: f, top: math.Inf(1)}
	p.byInfo.high, p.byMean.high = math.Inf(-1), math.Inf(-1)
	if start, err := f.AtBeta(0); err == nil { // the Gaussian family has no start
		p.byMean.high = start.Mean
	}
	if end, err := f.AtBeta(math.Inf(1)); err == nil {
		p.top = end.Mean
	}
	return p
}

// Add extends the path by a measure with this mean and information. Only a new
// high costs a solve. After an error the path is as it was.
func (p *Path) Add(mean, info float64) error {
	if !finite(mean) || math.IsNaN(info) {
		return refuse.Because(ErrNotFinite,
			"a point of a path needs a finite mean and an information, not %g and %g", mean, info)
	}
	if mean > p.top && mean-p.top <= 1e-12*math.Abs(p.top) {
		mean = p.top // a sum over the best outcomes, rounded up
	}
	var atInfo, atMean Point
	var err error
	if info > p.byInfo.high {
		if atInfo, err = p.family.AtInfo(info, Upper); err != nil {
			return err
		}
	}
	if mean > p.byMean.high {
		if atMean, err = p.family.AtMean(mean); err != nil {
			return err
		}
	}
	if r := &p.byInfo; info > r.high {
		r.high = info
		if finite(atInfo.Beta) {
			r.integral += p.recordMean * (atInfo.Beta - r.advance(atInfo).Beta)
			p.recordMean = mean
		}
	}
	if r := &p.byMean; mean > r.high {
		r.high = mean
		if finite(atMean.Beta) && finite(1/atMean.Beta) {
			r.integral += info * (1/r.advance(atMean).Beta - 1/atMean.Beta)
		}
	}
	return nil
}

// MeanIntegral returns ∫ U dβ so far, and Ψ(β₂) − Ψ(β₁), which it cannot
// exceed. Both are 0 until the path has two highs of I.
func (p *Path) MeanIntegral() (integral, bound float64) {
	return p.byInfo.integral, p.byInfo.last.Psi - p.byInfo.first.Psi
}

// InfoIntegral returns ∫ I dT so far, and Φ(T₁) − Φ(T₂), which it cannot fall
// below. Both are 0 until the path has two highs of U above the prior's mean.
func (p *Path) InfoIntegral() (integral, bound float64) {
	return p.byMean.integral, p.byMean.first.Phi() - p.byMean.last.Phi()
}
