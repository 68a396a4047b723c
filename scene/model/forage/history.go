package forage

import (
	"sort"

	"github.com/infotrail/infotrail/solver"
)

// Moment is what is worked out about an agent at one sample of its trail.
type Moment struct {
	Cycle       int
	ImpliedBeta float64 // the β at which the optimum has the information of its record
	PolicyBeta  float64 // as in [trace.State]

	// The path integrals ∫ U dβ and ∫ I dT. They need fixed utilities, so they
	// stay 0 under the choice lens.
	MeanIntegral, InfoIntegral solver.Integral
}

// history is an agent's moments so far. Each takes a few solves, so they are
// worked out in slices, once the run is computed.
type history struct {
	moments []Moment
	path    solver.Path
}

func (r *Run) historyProgress() float64 {
	return float64(len(r.history[0].moments)) / float64(len(r.Trace.Trail(0)))
}

// HasHistory reports whether all the moments are worked out.
func (r *Run) HasHistory() bool { return r.historyProgress() == 1 }

// extendHistory adds a few moments for each agent.
func (m *Model) extendHistory() {
	const outcomesPerSlice = 300
	count := max(1, outcomesPerSlice/(len(m.Outcomes.Prior)*len(m.history)))
	var scratch solver.Finite
	for agent := range m.history {
		h := &m.history[agent]
		left := m.Trace.Trail(agent)[len(h.moments):]
		for _, s := range left[:min(count, len(left))] {
			implied := solver.Implied(m.familyOf(s.Utility[:], &scratch), s.Info, solver.Upper)
			now := Moment{Cycle: s.Cycle, ImpliedBeta: implied.Beta, PolicyBeta: s.PolicyBeta}
			if !m.UsesChoiceLens() {
				now.MeanIntegral, now.InfoIntegral = h.path.Follow(s.Mean, s.Info)
			}
			h.moments = append(h.moments, now)
		}
	}
}

// Moments is an agent's moments, in order of cycle.
type Moments []Moment

// Moments returns each agent's moments so far, up to the end of its own run.
func (r *Run) Moments() []Moments {
	all := make([]Moments, len(r.history))
	for agent, h := range r.history {
		all[agent] = h.moments[:min(len(h.moments), len(r.Samples(agent)))]
	}
	return all
}

// At returns the last moment up to a cycle. There must be one.
func (m Moments) At(cycle int) *Moment {
	return &m[sort.Search(len(m), func(i int) bool { return m[i].Cycle > cycle })-1]
}
