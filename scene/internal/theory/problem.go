package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// problemKeys are all that a problem depends on.
var problemKeys = []*spec.Field{spec.Family.Field, spec.Utility.Field, spec.Prior.Field, spec.Alpha.Field, spec.Centre.Field, spec.HalfWidth.Field}

// problem is a family with its curve and the ranges in which it is shown.
// None of it depends on β, I or U, so axes stand still while those are dragged.
type problem struct {
	kind     string // the value of the family key
	family   solver.Family
	discrete solver.Discrete // its outcomes, or nil for a continuum

	lo, hi  float64    // the utilities shown
	base    float64    // U₀, or lo where there is none
	reach   float64    // the largest β charted
	maxInfo [2]float64 // the most information shown on each branch
	minInfo float64    // below 0 only for the Gaussian

	curve *curve
	twin  *curve // the interval's for the binary family, and the other way round
}

func newProblem(s spec.Spec) (*problem, error) {
	p := &problem{kind: spec.Family.Of(s)}
	c, d := spec.Centre.Of(s), spec.HalfWidth.Of(s)
	p.lo, p.hi, p.base, p.reach = c-d, c+d, c, plot.Nice(5/d)
	var err error
	switch p.kind {
	case "binary":
		p.family = solver.Binary{C: c, D: d}
		p.twin = newCurve(solver.Interval{C: c, D: d}, p.bend())
		p.discrete, err = solver.NewFinite([]float64{p.lo, p.hi}, nil)
		p.maxInfo = [2]float64{math.Ln2, math.Ln2}
	case "interval":
		p.family = solver.Interval{C: c, D: d}
		p.twin = newCurve(solver.Binary{C: c, D: d}, p.bend())
		p.maxInfo = [2]float64{intervalInfo, intervalInfo}
	case "gaussian":
		p.family, p.lo, p.hi, p.base, p.reach = solver.Gaussian{}, -2, 0, -2, 4
		p.minInfo, p.maxInfo = -2, [2]float64{solver.Upper: 1}
	default:
		if p.discrete, err = hand.Finite(s); err == nil {
			p.fit()
		}
	}
	if err != nil {
		return nil, err
	}
	p.curve = newCurve(p.family, p.bend())
	return p, nil
}

// intervalInfo is how much of the interval family's unbounded information is shown.
const intervalInfo = 2.5

// fit finds the ranges of a finite family.
func (p *problem) fit() {
	p.family = p.discrete
	p.lo, p.hi = p.discrete.Range()
	prior, _ := p.family.AtBeta(0) // a finite family has a point at every β
	p.base, p.reach = prior.Mean, 3
	if p.lo == p.hi {
		return
	}
	// Chart β until the mean has gone most of its way on both branches.
	span := p.hi - p.lo
	reach := 2 / span
	for _, end := range [2]float64{p.lo, p.hi} {
		if point, err := p.family.AtMean(end + 0.1*(p.base-end)); err == nil {
			reach = max(reach, 1.25*math.Abs(point.Beta))
		}
	}
	p.reach = plot.Nice(min(reach, 16/span))
	for b, sign := range signs {
		// A branch that never saturates, or only very late, is shown in part.
		if p.maxInfo[b] = p.discrete.MaxInfo(solver.Branch(b)); p.maxInfo[b] > 1e100 || len(p.discrete.Prior()) > mostGrips {
			far, _ := p.family.AtBeta(3 * sign * p.reach)
			p.maxInfo[b] = min(far.Info, 1e100)
		}
	}
}

// bend is the β that lies halfway from 0 to ∞ on its track.
func (p *problem) bend() float64 { return p.reach / 2 }

// utility writes a utility with enough digits to place it in the range.
func (p *problem) utility(x float64) string { return plot.InRange(x, p.hi-p.lo) }
