package solver

import "fmt"

// Normalize writes prior weights, scaled to sum to 1, into dst and returns it. It
// grows dst if that is too short. The weights must be finite and not
// negative, and one must be positive; otherwise dst is left as it was.
func Normalize(dst, weights []float64) ([]float64, error) {
	largest, sum, err := weigh(weights, "prior weight")
	if err != nil {
		return dst, err
	}
	dst = resize(dst, len(weights))
	for i, w := range weights {
		dst[i] = w / largest / sum
	}
	return dst, nil
}

// weigh checks weights and returns their total as two factors, which cannot
// overflow. Errors call one of the weights by name, counting from 1.
func weigh(weights []float64, name string) (largest, sum float64, err error) {
	for i, w := range weights {
		switch {
		case !finite(w):
			return 0, 0, fmt.Errorf("%w: %s %d is %g", ErrNotFinite, name, i+1, w)
		case w < 0:
			return 0, 0, fmt.Errorf("%w: %s %d is %g", ErrNegative, name, i+1, w)
		case w > largest:
			largest = w
		}
	}
	if largest == 0 {
		return 0, 0, fmt.Errorf("%w: every %s is 0", ErrNoMass, name)
	}
	if largest > 1e-100 && largest < 1e100 {
		largest = 1 // spare ordinary weights a second rounding
	}
	var lost float64 // Kahan's compensation
	for _, w := range weights {
		term := w/largest - lost
		next := sum + term
		sum, lost = next, next-sum-term
	}
	return largest, sum, nil
}
