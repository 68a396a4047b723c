package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// Normalize writes weights, scaled to sum to 1, into dst and returns it. It
// grows dst if that is too short. The weights must be finite and not
// negative, and one must be positive; otherwise dst is left as it was.
func Normalize(dst, weights []float64) ([]float64, error) {
	sum, err := weigh(weights, "weight")
	if err != nil {
		return dst, err
	}
	return sum.shares(dst, weights), nil
}

// total is a sum of weights, each times a scale that keeps it from overflowing.
type total struct {
	scale, sum float64
	least      float64 // the least weight above 0
}

// share returns one weight's part of the total.
func (t total) share(weight float64) float64 { return weight * t.scale / t.sum }

// underflows reports whether the least weight's share is so small that rounding
// drops its outcome, or gives it another weight.
func (t total) underflows() bool {
	share := t.share(t.least)
	return share < tiny && math.Abs(logRatio(share, t.least)+logRatio(t.sum, t.scale)) > accuracy
}

func (t total) shares(dst, weights []float64) []float64 {
	dst = resize(dst, len(weights))
	for i, w := range weights {
		dst[i] = t.share(w)
	}
	return dst
}

// weigh checks weights and returns their total. item is what its errors call a weight.
func weigh(weights []float64, item string) (total, error) {
	least := math.MaxFloat64
	for i, w := range weights {
		switch {
		case w >= least && w <= math.MaxFloat64, w == 0:
		case w > 0 && w < least:
			least = w
		case finite(w):
			return total{}, errItemNegative(item, i, w)
		default:
			return total{}, errItemNotFinite(item, i, w)
		}
	}
	t := total{scale: 1, sum: pairwiseSum(weights), least: least}
	if t.sum == 0 {
		return total{}, refuse.Because(ErrNoMass, "every %s is 0; make at least one positive", item)
	}
	if !finite(t.sum) {
		t.scale, t.sum = 0x1p-64, 0
		for _, w := range weights {
			t.sum += w * t.scale
		}
	}
	return t, nil
}

// pairwiseBlock is the longest list that [pairwiseSum] adds in one go.
const pairwiseBlock = 512

// pairwiseSum adds by halves, so that rounding does not grow with the length. It is
// quicker than [floats.SumCompensated].
func pairwiseSum(s []float64) float64 {
	if len(s) <= pairwiseBlock {
		return floats.Sum(s)
	}
	return pairwiseSum(s[:len(s)/2]) + pairwiseSum(s[len(s)/2:])
}
