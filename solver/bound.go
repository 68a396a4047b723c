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
	asked    int  // how many times
	fits     bool // the cubic between from and to is exact enough
	from, to Point
}

const (
	pieceBits = 42 // the low bits of I, which vary within a piece
	// A piece is fitted when it has been asked for this often, since the three solves of
	// a fit are then likely to pay.
	fitAfter = 8
	// fitTolerance is the error that a fit may have, as a share of the utilities' range.
	fitTolerance = 1e-14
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
	p.asked++
	if p.asked == fitAfter {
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
	miss := math.Abs(p.at(middle.Info) - middle.Mean)
	p.fits = p.to.Status == Interior && miss <= fitTolerance*f.span
}

// at returns Hermite's cubic, whose slope at each end is dU/dI = 1/β.
func (p *piece) at(info float64) float64 {
	width, rise := p.to.Info-p.from.Info, p.to.Mean-p.from.Mean
	u := (info - p.from.Info) / width
	return p.from.Mean + u*(rise+(1-u)*((1-u)*(width/p.from.Beta-rise)+u*(rise-width/p.to.Beta)))
}
