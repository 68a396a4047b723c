package model

import "github.com/infotrail/infotrail/solver"

// Record is what an agent has experienced up to a cycle.
type Record struct {
	Cycle      int
	Reward     float64   // the total collected
	Measure    []float64 // the share of each outcome
	Mean, Info float64   // U and I of that measure
}

// Position is an agent's record, held against the best that its information allows.
type Position struct {
	Record
	Family  *solver.Finite // by which it is judged
	Bound   solver.Point   // the optimum with the same information
	Optimum []float64      // the measure of that optimum

	Blank  bool // it has no record to show, and its measure is only the prior
	Absent bool // an imported file lacks this run of the agent, which is then blank too
}

// Shortfall returns U(I) − U.
func (p *Position) Shortfall() float64 { return max(0, p.Bound.Mean-p.Mean) }
