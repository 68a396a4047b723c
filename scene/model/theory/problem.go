package theory

import (
	"math"

	"github.com/infotrail/infotrail/solver"
)

// ProblemConfig states a problem.
type ProblemConfig struct {
	Kind Kind

	// These are for the finite kind. A nil prior is flat.
	Utility, Prior []float64
	Alpha          float64

	// These are for the binary and interval kinds.
	Centre, HalfWidth float64
	Compare           bool // solve the other of those two kinds as well
}

// Problem is a family of optimal measures, with the ranges in which it is of
// interest. None of it depends on β, I or U.
type Problem struct {
	*Curve
	Compared *Curve          // the other of the binary and interval curves, if it is asked for
	Discrete solver.Discrete // its outcomes, or nil for a continuum
	Alpha    float64

	Lo, Hi    float64    // the range of utility
	PriorMean float64    // U₀, or Lo where there is no prior
	MaxBeta   float64    // a size of β at which U is near its end, on both branches
	MinInfo   float64    // below 0 only for the Gaussian
	MaxInfo   [2]float64 // the most that is of interest, indexed by [solver.Branch]
}

// FewOutcomes is the most outcomes that are of interest one by one.
const FewOutcomes = 12

// NewProblem returns the problem of a configuration.
func NewProblem(c ProblemConfig) (*Problem, error) {
	switch c.Kind {
	case Finite:
		return newFinite(c)
	case Gaussian: // its ranges are unbounded, so these are just the parts that are shown
		return &Problem{
			Curve: newCurve(Gaussian, solver.Gaussian{}),
			Lo:    -2, Hi: 0, PriorMean: -2, MaxBeta: 4,
			MinInfo: -2, MaxInfo: [2]float64{solver.Upper: 1},
		}, nil
	}
	return newCentred(c)
}

// newCentred returns a binary or an interval problem.
func newCentred(c ProblemConfig) (p *Problem, err error) {
	const intervalInfo = 2.5 // of the unbounded information that an interval can use
	binary := newCurve(Binary, solver.Binary{C: c.Centre, D: c.HalfWidth})
	interval := newCurve(Interval, solver.Interval{C: c.Centre, D: c.HalfWidth})
	p = &Problem{
		Curve: interval, Compared: binary, Alpha: 1,
		Lo: c.Centre - c.HalfWidth, Hi: c.Centre + c.HalfWidth, PriorMean: c.Centre,
		MaxBeta: 5 / c.HalfWidth, MaxInfo: [2]float64{intervalInfo, intervalInfo},
	}
	if c.Kind == Binary {
		p.Curve, p.Compared = binary, interval
		p.MaxInfo = [2]float64{math.Ln2, math.Ln2}
		p.Discrete, err = solver.NewFinite([]float64{p.Lo, p.Hi}, nil)
	}
	if !c.Compare {
		p.Compared = nil
	}
	return p, err
}

func newFinite(c ProblemConfig) (p *Problem, err error) {
	p = &Problem{Alpha: c.Alpha, MaxBeta: 3}
	if c.Alpha == 1 {
		p.Discrete, err = solver.NewFinite(c.Utility, c.Prior)
	} else {
		p.Discrete, err = solver.NewAlpha(c.Utility, c.Prior, c.Alpha)
	}
	if err != nil {
		return nil, err
	}
	p.Curve = newCurve(Finite, p.Discrete)
	p.Lo, p.Hi = p.Discrete.Range()
	p.PriorMean = p.At(0).Mean
	if p.Varies() {
		p.MaxBeta = p.findMaxBeta()
		p.MaxInfo[solver.Upper] = p.findMaxInfo(solver.Upper, p.MaxBeta)
		p.MaxInfo[solver.Lower] = p.findMaxInfo(solver.Lower, -p.MaxBeta)
	}
	return p, nil
}

// findMaxBeta returns a size of β by which U has gone most of its way on both branches.
func (p *Problem) findMaxBeta() float64 {
	const least, most = 2, 16 // divided by the range of utility
	const stillToGo, margin = 0.1, 1.25
	beta := least / p.Span()
	for _, end := range [2]float64{p.Lo, p.Hi} {
		if point, err := p.Family.AtMean(end + stillToGo*(p.PriorMean-end)); err == nil {
			beta = max(beta, margin*math.Abs(point.Beta))
		}
	}
	return min(beta, most/p.Span())
}

// findMaxInfo returns the information at which a branch saturates. If it never
// does, or only very late, the result is the information well beyond largeBeta.
func (p *Problem) findMaxInfo(branch solver.Branch, largeBeta float64) float64 {
	const huge = 1e100
	if info := p.Discrete.MaxInfo(branch); info <= huge && p.Outcomes() <= FewOutcomes {
		return info
	}
	far, _ := p.Family.AtBeta(3 * largeBeta) // a finite family has a point at every β
	return min(far.Info, huge)
}

// Span returns the length of the range of utility.
func (p *Problem) Span() float64 { return p.Hi - p.Lo }

// Varies reports whether the outcomes that can happen differ in utility.
func (p *Problem) Varies() bool { return p.Lo < p.Hi }

// Outcomes returns the number of outcomes, or 0 for a continuum.
func (p *Problem) Outcomes() int {
	if p.Discrete == nil {
		return 0
	}
	return len(p.Discrete.Prior())
}

// TopInfo returns the end of a range of information that holds all of interest,
// on both branches and on any compared curve, with a little to spare.
func (p *Problem) TopInfo() float64 {
	const headroom = 1.06
	switch {
	case p.Compared != nil:
		return 2 * headroom // which shows the interval's curve climbing well past ln 2
	case !p.Varies():
		return headroom
	}
	return headroom * max(p.MaxInfo[solver.Upper], p.MaxInfo[solver.Lower])
}
