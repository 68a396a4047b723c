package machines

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/agent"
)

// Optimist returns the first agent that is the Optimist, if there is one.
func (c *Config) Optimist() (index int, exists bool) {
	isOptimist := func(a agent.Config) bool { return a.Kind().Name == "optimist" }
	index = slices.IndexFunc(c.Simulation.Agents, isOptimist)
	return index, index >= 0
}

// Hope is the problem that the Optimist solves for one machine: the most that it could
// pay, among the laws within some information of the record.
type Hope struct {
	Family      solver.Finite // of the levels, with the record as the prior
	Info        float64       // +Inf for a machine that is untried
	Value       float64       // the U(I) that the Optimist acts on; +Inf likewise
	Best, Worst solver.Point  // the ends of the two branches at that information

	prior []float64
}

// ReadHopes fills in the Optimist's hope for each machine. On the way into a cycle,
// each is between the one before and the one after.
func (r *Run) ReadHopes(hopes []Hope, levels []float64) {
	for place := range hopes {
		h, after := &hopes[place], &r.After.Outlooks[place]
		h.prior = append(h.prior[:0], after.Prior...)
		h.Info, h.Value = after.Info, r.Shown().Outlooks[place].Value
		if r.Fraction < 1 {
			before := &r.Before.Outlooks[place]
			model.Blend(h.prior, before.Prior, r.Fraction)
			h.Info = r.Shown().Outlooks[place].Info
			if wasTried := !math.IsInf(before.Info+after.Info, 1); wasTried {
				h.Info = before.Info + r.Fraction*(after.Info-before.Info)
			}
		}
		_ = h.Family.Reset(levels, h.prior) // the levels are checked, and the record is a measure
		h.Best = solver.Implied(&h.Family, min(h.Info, h.Family.MaxInfo(solver.Upper)), solver.Upper)
		h.Worst = solver.Implied(&h.Family, min(h.Info, h.Family.MaxInfo(solver.Lower)), solver.Lower)
	}
}
