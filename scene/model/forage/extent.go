package forage

import (
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/trace"
)

// This file says how far the records range, so that scales can allow for a whole run.

// Trails returns each agent's trail so far, up to the end of its own run.
func (r *Run) Trails() [][]trace.Sample {
	all := make([][]trace.Sample, r.Trace.Agents())
	for agent := range all {
		all[agent] = r.Samples(agent)
	}
	return all
}

// Extent returns the extent of the trails and the cloud.
func (m *Model) Extent() model.Extent { return model.NewExtent(m.Trails(), m.Cloud) }

// TypicalMeasures returns the agents' whole measures at a few cycles, which halve
// from the end of the run, and the optimal measures with the same information.
func (r *Run) TypicalMeasures() (measures [][]float64) {
	const probes = 6
	cycle := r.Trace.Done()
	for probe := 0; probe < probes && cycle > 0; probe++ {
		for agent := range r.Trace.Agents() {
			state := r.Trace.Glance(agent, cycle)
			optimum := r.Family.Measure(nil, solver.Implied(r.Family, state.Info, solver.Upper).Beta)
			measures = append(measures, slices.Clone(state.Measure), optimum)
		}
		cycle /= 2
		if cycle > r.Trace.Stride() { // a checkpoint is quick to reach
			cycle -= cycle % r.Trace.Stride()
		}
	}
	return measures
}
