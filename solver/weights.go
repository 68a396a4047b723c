package solver

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
)

// Normalize writes weights, scaled to sum to 1, into dst and returns it. It
// grows dst if that is too short. The weights must be finite and not
// negative, and one must be positive; otherwise dst is left as it was.
func Normalize(dst, weights []float64) ([]float64, error) {
	sum, err := weigh(weights, "")
	if err != nil {
		return dst, err
	}
	return sum.shares(dst, weights), nil
}

// total is a sum of weights, each times a scale that keeps it from overflowing.
type total struct{ scale, sum float64 }

// share returns one weight's part of the total.
func (t total) share(weight float64) float64 { return weight * t.scale / t.sum }

func (t total) shares(dst, weights []float64) []float64 {
	dst = resize(dst, len(weights))
	for i, w := range weights {
		dst[i] = t.share(w)
	}
	return dst
}

// weigh checks weights and returns their total. Errors put kind before the
// word "weight", and count from 1.
func weigh(weights []float64, kind string) (total, error) {
	for i, w := range weights {
		switch {
		case w >= 0 && w <= math.MaxFloat64:
		case finite(w):
			return total{}, fmt.Errorf("%w: %sweight %d is %g", ErrNegative, kind, i+1, w)
		default:
			return total{}, fmt.Errorf("%w: %sweight %d is %g", ErrNotFinite, kind, i+1, w)
		}
	}
	t := total{scale: 1, sum: pairwiseSum(weights)}
	if t.sum == 0 {
		return total{}, fmt.Errorf("%w: every %sweight is 0", ErrNoMass, kind)
	}
	if !finite(t.sum) {
		t = total{scale: 0x1p-64}
		for _, w := range weights {
			t.sum += w * t.scale
		}
	}
	return t, nil
}

// pairwiseSum adds by halves, so that rounding does not grow with the length.
func pairwiseSum(s []float64) float64 {
	if len(s) <= 512 {
		return floats.Sum(s)
	}
	return pairwiseSum(s[:len(s)/2]) + pairwiseSum(s[len(s)/2:])
}
