package study

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/solver/experiment"
	"github.com/infotrail/infotrail/solver/world"
)

// Series is the numbers of one chart: a quantity in a study, for every agent.
type Series struct {
	Across  Across
	Columns []Column  // in rising order
	Rates   []float64 // the values of p that it covers
}

// Across is what varies from one column of a series to the next.
type Across int

// What a series runs across.
const (
	Cycles Across = iota
	Rates
	Agents // nothing else varies, so there is one column
)

// Column is the results at one cycle or at one p.
type Column struct {
	X     float64           // that p, or else that cycle
	Runs  int               // behind each result
	Stats []experiment.Stat // by agent; empty until a run is done
}

// Series returns reward against cycles, or another quantity against p where that varies.
func (p *Plan) Series(s Study, q experiment.Quantity) Series {
	if q == experiment.Reward {
		return p.rewardCurves(s)
	}
	atEnd := func(r *experiment.Result) experiment.Stat { return r.Stat(q) }
	rates := slices.Compact(slices.Sorted(slices.Values(s.Rates)))
	if len(rates) < 2 {
		only := p.column(s, 0, float64(p.Common.Cycles), atEnd)
		return Series{Across: Agents, Columns: []Column{only}, Rates: rates}
	}
	series := Series{Across: Rates, Rates: rates}
	for _, rate := range rates {
		series.Columns = append(series.Columns, p.column(s, slices.Index(s.Rates, rate), rate, atEnd))
	}
	return series
}

// rewardCurves returns reward against cycles, at the p that is followed.
func (p *Plan) rewardCurves(s Study) Series {
	followed := 0
	for i, rate := range s.Rates {
		if math.Abs(rate-p.Follow) < math.Abs(s.Rates[followed]-p.Follow) {
			followed = i
		}
	}
	series := Series{Across: Cycles, Rates: s.ratesOf(followed)}
	for i, cycle := range s.Results.Marks() {
		soFar := func(r *experiment.Result) experiment.Stat { return r.Curve[i] }
		series.Columns = append(series.Columns, p.column(s, followed, float64(cycle), soFar))
	}
	return series
}

// column gathers one statistic of every agent in a world, which is given by its index.
func (p *Plan) column(
	s Study, world int, x float64, statOf func(*experiment.Result) experiment.Stat,
) Column {
	c := Column{X: x, Runs: s.Results.Result(world, 0).Runs}
	for agent := range p.Common.Agents {
		if c.Runs > 0 {
			c.Stats = append(c.Stats, statOf(s.Results.Result(world, agent)))
		}
	}
	return c
}

// Range is a range of values that holds 0.
type Range struct{ Low, High float64 }

// Range returns the range of a quantity's means, give or take a deviation, in the
// series of all the studies. From one call to the next it only grows until the
// last run is in, so that an axis made from it seldom moves.
func (p *Plan) Range(q experiment.Quantity) Range {
	var r Range
	if p.Progress() < 1 {
		r = p.ranges[q]
	}
	for _, s := range p.Studies {
		for _, column := range p.Series(s, q).Columns {
			for _, stat := range column.Stats {
				r.Low = min(r.Low, stat.Mean-stat.SD)
				r.High = max(r.High, stat.Mean+stat.SD)
			}
		}
	}
	p.ranges[q] = r
	return r
}

// Offers reports whether any cell of a pattern can gain a prize, and whether any a penalty.
func (p Pattern) Offers() (prizes, penalties bool) {
	for _, w := range p.Worlds {
		for _, cell := range w.(world.Config).Cells {
			prizes = prizes || cell.Rate*cell.Prize > 0
			penalties = penalties || cell.Rate*cell.Prize < 0
		}
	}
	return prizes, penalties
}
