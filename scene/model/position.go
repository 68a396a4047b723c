package model

import (
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/trace"
)

// Record is what an agent has experienced up to a cycle.
type Record struct {
	Cycle      int
	Reward     float64   // the total collected
	Measure    []float64 // the share of each outcome
	Mean, Info float64   // U and I of that measure
}

// SetSample makes the record that of a sample, whose measure it then shares.
func (r *Record) SetSample(s *trace.Sample) {
	*r = Record{Cycle: s.Cycle, Reward: s.Reward, Measure: s.Measure[:], Mean: s.Mean, Info: s.Info}
}

// SetDot makes the record that of a cloud's dot. It reuses the memory of its measure. It runs
// for thousands of dots in a frame, so it writes no pointer, which the collector would watch.
func (r *Record) SetDot(d *trace.Dot, cycle int) {
	if len(r.Measure) != len(d.Measure) {
		r.Measure = make([]float64, len(d.Measure))
	}
	for outcome, share := range &d.Measure {
		r.Measure[outcome] = float64(share)
	}
	r.Cycle, r.Reward = cycle, float64(d.Reward)
	r.Mean, r.Info = float64(d.Mean), float64(d.Info)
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

// StepBack moves the position back towards an earlier cycle and its measure. A fraction
// of 1 leaves the measure as it is, and 0 makes it the earlier one.
func (p *Position) StepBack(cycle int, measure []float64, fraction float64) {
	Blend(p.Measure, measure, fraction)
	p.Cycle = cycle
	p.Mean, p.Info = p.Family.Mean(p.Measure), p.Family.Info(p.Measure)
}

// Blend moves a measure back to a fraction of the way from an earlier one.
func Blend(measure, earlier []float64, fraction float64) {
	for outcome, share := range earlier {
		measure[outcome] += (1 - fraction) * (share - measure[outcome])
	}
}

// Judge finds the optimum with the same information as the record.
func (p *Position) Judge() {
	p.Bound = solver.Implied(p.Family, p.Info, solver.Upper)
	p.Optimum = p.Family.Measure(p.Optimum, p.Bound.Beta)
}
