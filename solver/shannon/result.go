package shannon

import (
	"slices"

	"github.com/infotrail/infotrail/solver"
)

// Tolerance is the duality gap, in nats, up to which a result has converged.
const Tolerance = 1e-9

// Result is an optimal rule and its place on the curve. Beta, Mean and Info are
// the rule's own, measured whether or not it converged. Evals counts the values
// of β that were tried.
type Result struct {
	solver.Point
	// Marginal is P(a). Actions that are alike in every state share equally.
	Marginal []float64
	// Gap is ln max_a Σ_s P(s)·exp(βx − Γ(β, s)). No rule's βU − I is greater
	// than this one's by more.
	Gap        float64
	Iterations int  // Newton and Blahut–Arimoto steps, over all values of β
	Converged  bool // the gap is within [Tolerance], and the given I or U was met

	problem *Problem
	regret  float64 // the best mean less Mean, without the rounding of either
}

// Clone returns a copy of r with a Marginal of its own.
func (r Result) Clone() Result {
	r.Marginal = slices.Clone(r.Marginal)
	return r
}

// Rule returns P(a|s), with a row for each state. A state without prior mass
// gets the same formula as the others.
func (r Result) Rule() [][]float64 {
	if r.problem == nil {
		return nil
	}
	return r.problem.tilt(r.Marginal, r.Beta)
}

// sample is a rule in the solver's own terms: its β and the q that it tilts.
type sample struct {
	beta, info, regret, gap float64
	q                       []float64
}

// set copies from into the memory of s.
func (s *sample) set(from sample) {
	from.q = append(s.q[:0], from.q...)
	*s = from
}

// load sets s to a result of the same problem.
func (s *sample) load(r *Result) {
	s.beta, s.info, s.regret, s.gap = r.Beta, r.Info, r.regret, r.Gap
	for j, set := range r.problem.alike {
		s.q[j] = r.Marginal[set[0]] * float64(len(set))
	}
}
