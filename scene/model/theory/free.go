package theory

import (
	"math"

	"github.com/infotrail/infotrail/solver"
)

// FreeConfig states a free measure: any measure, to compare with the optimal ones.
type FreeConfig struct {
	Problem *Problem  // with finitely many outcomes
	Weights []float64 // one for each outcome, or nil to have them chosen
	Flat    bool      // choose equal weights, and not a bump
}

// measure returns the measure. Chosen weights keep to the outcomes that have prior mass.
func (c FreeConfig) measure() ([]float64, error) {
	if c.Weights != nil {
		return solver.Normalize(nil, c.Weights)
	}
	weights := make([]float64, c.Problem.Outcomes())
	for i, mass := range c.Problem.Discrete.Prior() {
		switch {
		case mass > 0 && c.Flat:
			weights[i] = 1
		case mass > 0:
			weights[i] = c.Problem.bump(i)
		}
	}
	return solver.Normalize(weights, weights)
}

// bump returns an outcome's weight under a bell that peaks a little above the
// middle of the range of utility, or of the list where all utilities are equal.
func (p *Problem) bump(outcome int) float64 {
	const peak = 0.67
	place := float64(outcome) / float64(max(p.Outcomes()-1, 1))
	if p.Varies() {
		place = (p.Discrete.Utility()[outcome] - p.Lo) / p.Span()
	}
	// The sharpness is 2 for two outcomes, so that each keeps some weight, and 6 for more.
	sharpness := float64(min(4*p.Outcomes()-6, 6))
	return math.Exp(-sharpness * (place - peak) * (place - peak))
}

// Free is a free measure, compared with the optimal ones.
type Free struct {
	solver.Assessment
	Measure []float64
}

// NewFree returns the free measure of a configuration.
func NewFree(c FreeConfig) (*Free, error) {
	measure, err := c.measure()
	if err != nil {
		return nil, err
	}
	assessment, err := c.Problem.Discrete.Assess(measure)
	const relative, absolute = 1e-9, 1e-15 // errors of the solver, which are no waste
	if assessment.Waste < relative*assessment.Cheapest.Info+absolute {
		assessment.Waste = 0
		assessment.Shortfall = 0
	}
	return &Free{assessment, measure}, err
}
