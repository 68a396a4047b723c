package solver

import "math"

// Status says where on its family a [Point] lies.
type Status uint8

const (
	// Interior is a point at which more information would still move the mean.
	Interior Status = iota
	// Saturated is an end of the family: the prior restricted to the best
	// outcomes, or to the worst on the lower branch.
	Saturated
	// Overflowed is a point short of the end whose β is too large to compute
	// with, so Beta is infinite. Info is its own. Its mean and its measure differ
	// from the end's by less than rounding.
	Overflowed
)

// String returns "ok", "saturated" or "overflowed".
func (s Status) String() string {
	switch s {
	case Saturated:
		return "saturated"
	case Overflowed:
		return "overflowed"
	}
	return "ok"
}

// Branch picks one of the two points that share an information.
type Branch int8

const (
	// Upper has β ≥ 0 and the best mean: the value of information U(I).
	Upper Branch = iota
	// Lower has β ≤ 0 and the worst mean.
	Lower
)

// sign returns the sign of β on the branch.
func (b Branch) sign() float64 {
	if b == Lower {
		return -1
	}
	return 1
}

// branchOf returns the branch on which β has the sign of v.
func branchOf(v float64) Branch {
	if v < 0 {
		return Lower
	}
	return Upper
}

// Point is one member of a [Family]. No field is ever NaN.
//
// At the end of a branch, Mean is the extreme utility and Info is the most
// information that the branch can use. At β = ±∞, Psi is the limit of βU − I:
// infinite, or −Info where the extreme utility is 0.
type Point struct {
	Beta   float64 // inverse temperature β = 1/T
	Psi    float64 // potential Ψ(β) = βU − I
	Mean   float64 // expected utility U
	Info   float64 // information I, in nats
	Status Status
	Evals  int // how many values of β were tried
}

// Phi returns the free energy Φ(T) = −T·Ψ(1/T) = T·I − U. At β = 0 and at
// β = ±∞ it is the limit, −U.
func (p Point) Phi() float64 {
	if p.Beta == 0 || math.IsInf(p.Beta, 0) {
		return 0 - p.Mean // never −0
	}
	return p.Info/p.Beta - p.Mean
}

// NewPoint completes β, U and I with the potential Ψ that they imply.
func NewPoint(beta, mean, info float64, status Status) Point {
	p := Point{Beta: beta, Psi: 0 - info, Mean: mean, Info: info, Status: status}
	if mean != 0 && beta != 0 {
		p.Psi = beta * mean
		if !math.IsInf(p.Psi, 0) {
			p.Psi -= info
		}
	}
	return p
}

// Family is a curve of optimal measures, which any one of β, I and U picks
// a point of. A point that floats cannot resolve is refused with [ErrLimit].
type Family interface {
	// AtBeta returns the point at β. An infinite β saturates.
	AtBeta(beta float64) (Point, error)
	// AtInfo returns the point of branch b with this information. More
	// information than the branch can use saturates.
	AtInfo(info float64, b Branch) (Point, error)
	// AtMean returns the point with this mean utility. A mean below the
	// prior's gives β < 0, and one outside the utilities' range is an error.
	AtMean(mean float64) (Point, error)
}
