package solver

import "math"

// Bounds gives a family's U(I) at very many nearby I, as along a run, for a
// fraction of the cost of solving. Where it is asked often, it interpolates
// between solved points, to about 1e-14 of the utilities' range.
//
// A Bounds is valid until its family is reset, and is for one goroutine.
type Bounds struct {
	family *Finite
	pieces map[uint64]*piece
}

// piece is U(I) over a thousandth of an octave of I.
type piece struct {
	asked    int
	fits     bool
	from, to Point
}

const (
	pieceBits = 42 // the low bits of I, which vary within a piece
	fitAfter  = 8  // questions, by when the three solves of a fit are likely to pay
)

// NewBounds returns the bounds of a family.
func NewBounds(family *Finite) *Bounds { return &Bounds{family, map[uint64]*piece{}} }

// At returns the Mean of the family's AtInfo(info, Upper).
func (b *Bounds) At(info float64) (float64, error) {
	key := math.Float64bits(info) >> pieceBits
	p := b.pieces[key]
	if p == nil {
		p = new(piece)
		b.pieces[key] = p
	}
	if p.asked++; p.asked == fitAfter {
		p.fit(b.family, math.Float64frombits(key<<pieceBits), math.Float64frombits((key+1)<<pieceBits))
	}
	if p.fits {
		return p.at(info), nil
	}
	point, err := b.family.AtInfo(info, Upper)
	return point.Mean, err
}

// fit solves at both ends of a piece, and checks the cubic between them at the
// middle, where it errs most. A point that is refused has no β, so nothing fits it.
func (p *piece) fit(f *Finite, from, to float64) {
	p.from, _ = f.AtInfo(from, Upper)
	p.to, _ = f.AtInfo(to, Upper)
	middle, _ := f.AtInfo((from+to)/2, Upper)
	p.fits = p.to.Status == Interior && math.Abs(p.at(middle.Info)-middle.Mean) <= 1e-14*f.span
}

// at returns Hermite's cubic, whose slope at each end is dU/dI = 1/β.
func (p *piece) at(info float64) float64 {
	width, rise := p.to.Info-p.from.Info, p.to.Mean-p.from.Mean
	u := (info - p.from.Info) / width
	return p.from.Mean + u*(rise+(1-u)*((1-u)*(width/p.from.Beta-rise)+u*(rise-width/p.to.Beta)))
}
