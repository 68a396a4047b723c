package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// Ball is the set of moves from the prior that cost at most a given
// information, M = {μ − ν : F(μ) ≤ I}. It is convex, in general not symmetric,
// and may be cut by the simplex's edge. For every utility x and move v,
//
//	⟨x, v⟩ ≤ Support(x)·Gauge(v),
//
// with equality where v points to the optimum of x.
//
// A Ball comes from the Ball method of a [Discrete] family. It has that
// family's prior and functional, not its utility, and is valid until the
// family is reset.
type Ball struct {
	prior       []float64
	alpha, info float64
}

const (
	// planeTolerance is how far from 0 a move may sum, as a share of its largest part.
	planeTolerance = 1e-9
	// reachTolerance ends the search along a ray. The last Newton step squares it.
	reachTolerance = 1e-7
)

// Ball returns the information ball of radius info about the prior.
func (d *discrete) Ball(info float64) (Ball, error) {
	if len(d.prior) == 0 {
		return Ball{}, errNoOutcomes
	}
	if err := checkInfo(info); err != nil {
		return Ball{}, err
	}
	return Ball{d.prior, d.alpha, info}, nil
}

// optimum returns the family of the utility x, and its point on the ball.
func (m Ball) optimum(x []float64) (discrete, Point, error) {
	d := discrete{utility: x, prior: m.prior, alpha: m.alpha}
	if len(x) != len(m.prior) {
		return d, Point{}, errCount("utility", len(x), len(m.prior))
	}
	if len(x) == 0 {
		return d, Point{}, errNoOutcomes
	}
	lo, hi, err := utilityRange(x, m.prior, total{scale: 1, sum: 1})
	if err != nil {
		return d, Point{}, err
	}
	d.summarize(lo, hi)
	p, err := d.AtInfo(m.info, Upper)
	return d, p, err
}

// Support returns the support function h(x) = U(I) − U₀: the most that a move
// in the ball adds to the mean of the utility x.
func (m Ball) Support(x []float64) (float64, error) {
	d, p, err := m.optimum(x)
	if err != nil {
		return 0, err
	}
	return d.gain(p), nil
}

// gain returns U − U₀ at a point of the upper branch, exactly also where the two
// means are too close for their difference to hold it.
func (d *discrete) gain(p Point) float64 {
	gain := p.Mean - d.mean - d.residue
	switch {
	case p.Beta == 0:
		return 0
	case p.Status == Interior && maxCancellation*gain < math.Abs(p.Mean):
		gain = d.evaluate(p.Beta*d.span, Upper).rise * d.span
	}
	return max(gain, 0)
}

// Optimum writes the measure that attains Support(x) into dst and returns it.
// It grows dst if that is too short.
func (m Ball) Optimum(dst, x []float64) ([]float64, error) {
	d, p, err := m.optimum(x)
	if err != nil {
		return dst, err
	}
	return d.Measure(dst, p.Beta), nil
}

// Polar writes into dst, and returns, the point where the ray along x leaves
// the polar set {x : Support(x) ≤ 1}. Adding a constant to a utility changes
// nothing, and the result is the one with mean 0 under the prior. The ray
// never leaves if x is constant or the ball's radius is 0, which is an error.
func (m Ball) Polar(dst, x []float64) ([]float64, error) {
	d, p, err := m.optimum(x)
	if err != nil {
		return dst, err
	}
	h := d.gain(p)
	if !(h > 0) || m.info == 0 {
		return dst, refuse.Because(ErrUnreachable,
			"the utility gains nothing in the ball, so the polar set has no boundary along it; "+
				"give utilities that differ, and an information above 0")
	}
	dst = resize(dst, len(x))
	for i := range dst {
		dst[i] = (x[i] - d.mean - d.residue) / h
	}
	return dst, nil
}

// Gauge returns p(v) = inf{λ > 0 : v/λ ∈ M}, which is 1 on the ball's boundary.
// In general p(v) ≠ p(−v). It is +Inf for a move that leaves the simplex at
// once, because it does not sum to 0 or touches an outcome without prior mass.
func (m Ball) Gauge(v []float64) (float64, error) { return m.Distance(v, nil) }

// Distance returns the quasi-distance Gauge(mu1 − mu2): the length of the move
// to mu1 from mu2, which differs from that of the move back.
func (m Ball) Distance(mu1, mu2 []float64) (float64, error) {
	reach, _, err := m.reach(move{mu1, mu2})
	return 1 / reach, err
}

// Boundary writes into dst, and returns, the measure ν + v/Gauge(v) at which
// the ray from the prior along v leaves the ball. It also says whether the
// simplex's edge cut the ray short, before it had used all the information.
// The move v must sum to 0. Boundary grows dst if that is too short.
func (m Ball) Boundary(dst, v []float64) (measure []float64, cut bool, err error) {
	reach, cut, err := m.reach(move{to: v})
	if err != nil {
		return dst, false, err
	}
	if math.IsInf(reach, 1) {
		reach = 0 // v is 0
	}
	dst = floats.AddScaledTo(resize(dst, len(v)), m.prior, reach, v)
	for i, nu := range m.prior {
		if dst[i] < 0 || cut && dst[i] <= 4*epsilon*nu {
			dst[i] = 0
		}
	}
	return dst, cut, nil
}

// move is the difference to − from, where a nil from is 0.
type move struct{ to, from []float64 }

func (v move) at(i int) float64 {
	if v.from == nil {
		return v.to[i]
	}
	return v.to[i] - v.from[i]
}

// size returns the largest part of a move, and whether the move keeps to the
// plane of the simplex, up to the rounding of two measures.
func (m Ball) size(v move) (size float64, inPlane bool, err error) {
	n := len(m.prior)
	for _, part := range [2][]float64{v.to, v.from} {
		if len(part) != n && (part != nil || v.to == nil) {
			return 0, false, errCount("value", len(part), n)
		}
	}
	var sum float64
	inPlane = true
	for i, nu := range m.prior {
		part := v.at(i)
		if !finite(part) {
			return 0, false, errItemNotFinite("the move's part", i, part)
		}
		sum += part
		size = max(size, math.Abs(part))
		inPlane = inPlane && (nu > 0 || part == 0)
	}
	return size, inPlane && math.Abs(sum) <= planeTolerance*size+float64(n)*epsilon, nil
}

// reach returns the greatest s with s·v in the ball, and whether it is the simplex's
// edge that stops it there.
func (m Ball) reach(v move) (s float64, cut bool, err error) {
	size, inPlane, err := m.size(v)
	switch {
	case err != nil || !inPlane:
		return 0, true, err
	case size == 0:
		return math.Inf(1), false, nil
	case m.info == 0:
		return 0, false, nil
	}
	edge := math.Inf(1) // the distance along the ray to the simplex's edge
	var curvature float64
	for i, nu := range m.prior {
		if part := v.at(i) / size; part != 0 {
			curvature += part * part / nu
			if part < 0 {
				edge = min(edge, -nu/part)
			}
		}
	}
	if math.IsInf(edge, 1) {
		return edge, false, nil // v is only rounding
	}
	// along returns the information at a distance along the ray, and its slope.
	along := func(s float64) (info, slope float64) {
		if s > edge {
			return math.Inf(1), 0
		}
		for i, nu := range m.prior {
			if part := v.at(i) / size; part != 0 {
				moved := s * part
				if moved <= -nu*(1-2*epsilon) {
					moved = -nu
				}
				term, gradient := generator(nu, moved, math.Log1p(moved/nu), m.alpha)
				info += term
				slope += part * gradient
			}
		}
		return info, slope
	}
	if most, _ := along(edge); most <= m.info {
		return edge / size, true, nil
	}
	guess := min(math.Sqrt(2*m.info/curvature), 0.99*edge) // near the prior, F ≈ s²·curvature/2
	return min(root(m.info, guess, reachTolerance, along), edge) / size, false, nil
}
