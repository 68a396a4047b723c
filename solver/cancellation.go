package solver

import "math"

// A kernel measures the mean from the prior's mean or from the branch's end.
// Where the mass gathers far from both, as it can on the 0 and 3 of −1e15, 0, 3
// and 1e15, their rounding hides it. This file sums over the measure instead.

// maxCancellation is how many times a difference's terms may exceed it before it has
// lost too many digits.
const maxCancellation = 1e4

// withSummedMean returns p with the mean of its measure, where that is more exact.
func (d *discrete) withSummedMean(p Point) Point {
	if p.Beta == 0 || p.Status != Interior {
		return p
	}
	distance := min(math.Abs(p.Mean-d.mean), math.Abs(p.Mean-d.top(branchOf(p.Beta))))
	if distance <= maxCancellation*math.Abs(p.Mean) {
		return p
	}
	gains, losses := d.sumAround(0, math.Abs(p.Beta)*d.span, branchOf(p.Beta))
	if !(gains+losses < distance) {
		return p
	}
	summed := NewPoint(p.Beta, gains-losses, p.Info, p.Status)
	summed.Evals = p.Evals + 1
	return summed
}

// balanceAt finds the point with a given mean: the one at which the outcomes above that
// mean balance those below. It starts from a rough point and bisects, which is slow.
func (d *discrete) balanceAt(mean float64, rough Point) (Point, error) {
	b := branchOf(mean - d.mean - d.residue)
	evals := rough.Evals
	t := root(1, math.Abs(rough.Beta)*d.span, 0, func(t float64) (ratio, slope float64) {
		evals++
		over, under := d.sumAround(mean, t, b)
		if b == Lower {
			over, under = under, over
		}
		return over / under, math.NaN()
	})
	t *= 1 + 4*epsilon // past an outcome's last mass, which may go within one float of t
	beta := b.sign() * t / d.span
	over, under := d.sumAround(mean, min(t, huge), b)
	met := over+under > 0 && math.Abs(over-under) <= accuracy*(over+under+d.spacing(mean))
	p, err := d.atBeta(d.evaluate, beta)
	if err != nil || !met || !finite(beta) {
		return Point{}, errUnresolved("the mean", mean)
	}
	p = NewPoint(beta, mean, p.Info, Interior)
	p.Evals = evals
	return p, nil
}

// sumAround returns Σ μ·|x − origin| for the optimal measure at t, over the
// outcomes above the origin and over those below it.
func (d *discrete) sumAround(origin, t float64, b Branch) (over, under float64) {
	f := d.deform(min(t, huge), b)
	for i, nu := range d.prior {
		if nu == 0 {
			continue
		}
		x := d.utility[i]
		part := math.Exp(logRatio(nu, 1)+f.log(x)) * (x - origin)
		over += max(part, 0)
		under -= min(part, 0)
	}
	return over, under
}

// spacing returns the distance from a mean to the second nearest of the possible
// utilities. An error far below that cannot move much mass between them.
func (d *discrete) spacing(mean float64) float64 {
	nearest, second := math.Inf(1), math.Inf(1)
	for i, x := range d.utility {
		switch offset := x - mean; {
		case d.prior[i] == 0 || offset == nearest:
		case math.Abs(offset) < math.Abs(nearest):
			nearest, second = offset, math.Abs(nearest)
		default:
			second = min(second, math.Abs(offset))
		}
	}
	return second
}
