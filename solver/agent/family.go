package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/random"
)

// family is the exponential family on some levels, with a flat prior, looked up
// by mean.
//
// On two levels the mean fixes the law. On more, solving for β in every cycle
// would cost ten times the rest of it, so the family is tabulated in pieces.
// Within a piece the law is the mixture of its two ends that has the exact mean.
// Pieces are halved until that mixture's CDF is within familyTolerance.
type family struct {
	levels       []float64
	ends         [2]float64 // the lowest level and the highest
	bottom, span float64    // the lowest level, and the way from it to the highest

	pieces []piece // in order of mean; none for one or two levels
	// guide cuts the means into equal bins, and gives the first piece of each.
	guide       [guideBins]int32
	binsPerUnit float64
}

const (
	familyTolerance = 1e-5
	guideBins       = 4096
)

// piece holds the family from one mean up to another.
type piece struct {
	low, high float64
	cdf       []line // at each level but the top, against mean − low
}

type line struct{ value, slope float64 }

func (l line) at(x float64) float64 { return l.value + float64(l.slope*x) }

// inverseCDF returns the level that a uniform draw gives under the law with a mean.
func (f *family) inverseCDF(mean, draw float64) float64 {
	return inlinedNumber(func() float64 {
		if len(f.pieces) == 0 {
			// On two levels, the top one has the chance (mean − bottom)/span. Links fix
			// that it is the low draws which give it.
			return f.ends[quick.Bit(f.bottom+float64(f.span*draw) < mean)&1]
		}
		// On more, the level is the number of steps of the CDF below the draw.
		// There are at least two, so three levels need no turn of the loop.
		p := f.piece(mean)
		offset := mean - p.low
		level := quick.Bit(draw > p.cdf[1].at(offset)) + quick.Bit(draw > p.cdf[0].at(offset))
		for i := 2; i < len(p.cdf); i++ {
			level += quick.Bit(draw > p.cdf[i].at(offset))
		}
		return f.levels[level]
	})
}

// nearestMean returns the mean of the family that is nearest to a number.
func (f *family) nearestMean(x float64) float64 {
	return min(max(x, f.bottom), f.levels[len(f.levels)-1])
}

// cost returns roughly how many nanoseconds the table adds to an inverseCDF in a
// browser.
func (f *family) cost() int {
	if f.pieces == nil {
		return 0
	}
	return 3 * len(f.levels)
}

// piece returns the piece that covers a mean.
func (f *family) piece(mean float64) *piece {
	i := f.guide[uint(f.bin(mean))%guideBins]
	for f.pieces[i].high < mean {
		i++
	}
	return &f.pieces[i]
}

func (f *family) bin(mean float64) int { return int((mean - f.bottom) * f.binsPerUnit) }

func newFamily(levels []float64) *family {
	bottom, top := levels[0], levels[len(levels)-1]
	f := &family{levels: levels, ends: [2]float64{bottom, top}, bottom: bottom, span: top - bottom}
	if len(levels) <= 2 {
		return f
	}
	flat := f.member(0)
	f.cover(f.member(-infinity), flat)
	f.cover(flat, f.member(infinity))
	last := len(f.pieces) - 1
	f.pieces[last].high = infinity // rounding can put a mean above the top level

	f.binsPerUnit = (guideBins - 1) / f.span
	first := 0
	for bin := range f.guide {
		for first < last && f.bin(f.pieces[first].high) < bin {
			first++
		}
		f.guide[bin] = int32(first)
	}
	return f
}

// member is the family's law at one β.
type member struct {
	beta, mean float64
	cdf        []float64 // at each level but the top
}

func (f *family) member(beta float64) member {
	m := member{beta: beta, cdf: make([]float64, len(f.levels))}
	likeliest := f.bottom
	if beta > 0 {
		likeliest = f.levels[len(f.levels)-1]
	}
	var total float64
	for i, level := range f.levels {
		weight := 1.0
		if level != likeliest {
			weight = random.Exp(float64(beta * (level - likeliest)))
		}
		total += weight
		m.mean += float64(weight * level)
		m.cdf[i] = total
	}
	m.mean /= total
	m.cdf = m.cdf[:len(f.levels)-1]
	for i := range m.cdf {
		m.cdf[i] /= total
	}
	return m
}

// cover adds the pieces from one member up to another.
func (f *family) cover(low, high member) {
	if high.mean <= low.mean {
		return
	}
	middle := f.member(f.between(low.beta, high.beta))
	width := high.mean - low.mean
	offset := middle.mean - low.mean
	p := piece{low: low.mean, high: high.mean, cdf: make([]line, len(low.cdf))}
	var worst float64
	for i, value := range low.cdf {
		p.cdf[i] = line{value: value, slope: (high.cdf[i] - value) / width}
		worst = max(worst, math.Abs(p.cdf[i].at(offset)-middle.cdf[i]))
	}
	// The error is least near the ends, so a middle that is close to one must do better.
	share := offset / width
	allowed := float64(familyTolerance * min(share, 1-share))
	if worst <= allowed || share <= 0 || share >= 1 {
		f.pieces = append(f.pieces, p)
		return
	}
	f.cover(low, middle)
	f.cover(middle, high)
}

// between returns the β halfway between two. If one is infinite, it about doubles
// the other.
func (f *family) between(low, high float64) float64 {
	switch {
	case math.IsInf(low, -1):
		return float64(2*high) - 1/f.span
	case math.IsInf(high, 1):
		return float64(2*low) + 1/f.span
	}
	return float64((low + high) / 2)
}
