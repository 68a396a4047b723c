package agent

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/infotrail/infotrail/solver/random"
)

// Optimum is the measure with the best mean utility among those within some information
// of a prior. It is a point on the upper branch of solver.Finite, to about eight digits,
// but has the same bits on every platform, so a learner's choices may depend on it.
type Optimum struct {
	Beta    float64   // +Inf if the information is enough to keep only the best outcomes
	Value   float64   // the mean utility, U(I)
	Measure []float64 // ν·exp(βx − Ψ(β)), by outcome
}

// FindOptimum returns the optimum for an information in nats. The prior's weights need
// not sum to 1, and nil means a flat prior.
func FindOptimum(utilities, prior []float64, info float64) (Optimum, error) {
	if prior == nil {
		prior = slices.Repeat([]float64{1}, len(utilities))
	}
	if err := checkProblem(utilities, prior, info); err != nil {
		return Optimum{}, err
	}
	outcomes := possibleFromBest(utilities, prior)
	best := utilities[outcomes[0]]
	span := best - utilities[outcomes[len(outcomes)-1]]
	if span == infinity {
		return Optimum{}, errors.New("the utilities are too far apart")
	}
	if span == 0 {
		span = 1
	}

	// Gaps and weights of at most 1 keep the tilt's sums of squares in range.
	family := tilt{gaps: make([]float64, len(outcomes)), weights: make([]float64, len(outcomes))}
	heaviest := slices.Max(prior)
	for i, outcome := range outcomes {
		family.gaps[i] = (utilities[outcome] - best) / span
		family.weights[i] = max(prior[outcome]/heaviest, leastWeight)
		family.total += family.weights[i]
	}
	meanGap, beta := family.value(info)

	measure := make([]float64, len(utilities))
	var total float64
	for i, outcome := range outcomes {
		weight := family.weights[i]
		if gap := family.gaps[i]; gap < 0 { // +Inf times a gap of 0 would be NaN
			weight = float64(weight * random.Exp(float64(beta*gap)))
		}
		measure[outcome] = weight
		total += weight
	}
	for outcome := range measure {
		measure[outcome] /= total
	}
	return Optimum{Beta: beta / span, Value: best + float64(meanGap*span), Measure: measure}, nil
}

// leastWeight keeps the ratios of a prior's weights within the range of random.Log.
const leastWeight = 1e-250

// possibleFromBest returns the outcomes that have prior mass, from the best to the worst.
func possibleFromBest(utilities, prior []float64) []int {
	outcomes := make([]int, 0, len(prior))
	for outcome, weight := range prior {
		if weight > 0 {
			outcomes = append(outcomes, outcome)
		}
	}
	slices.SortStableFunc(outcomes, func(a, b int) int {
		return cmp.Compare(utilities[b], utilities[a])
	})
	return outcomes
}

func checkProblem(utilities, prior []float64, info float64) error {
	switch {
	case len(utilities) == 0:
		return errors.New("there are no utilities")
	case len(prior) != len(utilities):
		return fmt.Errorf("the prior needs a weight for each of the %d utilities, and has %d",
			len(utilities), len(prior))
	case !(info >= 0):
		return fmt.Errorf("the information must be 0 or more, not %v", info)
	}
	for i, utility := range utilities {
		if !(math.Abs(utility) < infinity) {
			return errors.New("each utility must be a finite number")
		}
		if !(prior[i] >= 0 && prior[i] < infinity) {
			return errors.New("each weight of the prior must be a finite number, 0 or more")
		}
	}
	if slices.Max(prior) == 0 {
		return errors.New("the prior's weights are all 0")
	}
	return nil
}
