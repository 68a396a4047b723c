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
	// Best has, across values, each agent's best column. An untuned agent has Untuned,
	// and the same estimate in every column.
	Best []int
}

// Untuned stands in [Series.Best] for an agent with no parameter to vary.
const Untuned = -1

// IsUntuned reports whether an agent is a level line in a parameter study.
func (s Series) IsUntuned(agent int) bool { return s.Best != nil && s.Best[agent] == Untuned }

// Across is what varies from one column of a series to the next.
type Across int

// What a series runs across.
const (
	Cycles Across = iota
	Rates
	Values // of the varied parameters
	Agents // nothing else varies, so there is one column
)

// Column is the results at one cycle, p or value of a parameter.
type Column struct {
	X     float64    // that cycle, p or value
	Stats []Estimate // by agent
}

// Series returns the percentage or I(x; y) against p where that varies, and any other
// quantity against cycles.
func (p *Plan) Series(s Study, q experiment.Quantity) Series {
	if q != experiment.Percent && q != experiment.Info {
		return p.throughTime(s, q)
	}
	atEnd := func(r Result) experiment.Stat { return r.Stat(q) }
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

// throughTime returns a quantity against cycles, at the p that is followed.
func (p *Plan) throughTime(s Study, q experiment.Quantity) Series {
	followed := p.Followed(s)
	series := Series{Across: Cycles, Rates: s.ratesOf(followed)}
	for mark, cycle := range s.job.Marks() {
		soFar := func(r Result) experiment.Stat { return r.StatAt(q, mark) }
		series.Columns = append(series.Columns, p.column(s, followed, float64(cycle), soFar))
	}
	return series
}

// column gathers one statistic of every agent in a world, which is given by its index.
func (p *Plan) column(s Study, world int, x float64, statOf func(Result) experiment.Stat) Column {
	c := Column{X: x}
	for _, curve := range s.curves[world] {
		c.Stats = append(c.Stats, p.estimate(statOf(curve[0]), curve[0].Runs))
	}
	return c
}

// TuningSeries returns a quantity against the values that some agent of a parameter study takes.
func (p *Plan) TuningSeries(s Study, q experiment.Quantity) Series {
	series := Series{Across: Values, Rates: s.Rates}
	for _, value := range p.Tuning.Values {
		column := Column{X: value, Stats: make([]Estimate, len(p.Common.Agents))}
		isTaken := false
		for _, r := range slices.Concat(s.curves[0]...) {
			if !r.IsTuned() || r.Value == value {
				column.Stats[r.Agent] = p.estimate(r.Stat(q), r.Runs)
				isTaken = isTaken || r.IsTuned()
			}
		}
		if isTaken {
			series.Columns = append(series.Columns, column)
		}
	}
	for _, best := range s.Best(0) {
		column := Untuned
		if best.IsTuned() {
			column = slices.IndexFunc(series.Columns, func(c Column) bool { return c.X == best.Value })
		}
		series.Best = append(series.Best, column)
	}
	return series
}

// Estimate is a mean with its error bar.
type Estimate struct {
	Runs   int // behind it; with none there is nothing to show
	Mean   float64
	Reach  float64 // of the bar, each way
	HasBar bool    // there are enough runs for one
}

// Low returns the bottom of the error bar.
func (e Estimate) Low() float64 { return e.Mean - e.Reach }

// High returns the top of the error bar.
func (e Estimate) High() float64 { return e.Mean + e.Reach }

// estimate gives a statistic of some runs the plan's kind of error bar. The intervals of
// a long experiment's first few runs are left out, since they would dwarf the chart.
func (p *Plan) estimate(stat experiment.Stat, runs int) Estimate {
	e := Estimate{Runs: runs, Mean: stat.Mean}
	switch {
	case runs < 2:
	case !p.ShowsIntervals:
		e.Reach, e.HasBar = stat.SD, true
	case runs >= min(LeastRuns, p.Common.Runs):
		e.Reach, e.HasBar = p.intervalScale(runs)*stat.SD, true
	}
	return e
}

func (p *Plan) intervalScale(runs int) float64 {
	if runs != p.interval.runs {
		p.interval.runs, p.interval.scale = runs, experiment.IntervalScale(runs)
	}
	return p.interval.scale
}

// Range is a range of values.
type Range struct{ Low, High float64 }

// Range returns a range that holds 0 and a quantity's means, with their error bars, in the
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
				r.hold(stat)
			}
		}
	}
	p.ranges[q] = r
	return r
}

// TuningRange returns the range of a quantity's means in a parameter study, and that of
// their error bars. Both are from +Inf to −Inf until a run is done.
func (p *Plan) TuningRange(q experiment.Quantity) (means, bars Range) {
	means = Range{math.Inf(1), math.Inf(-1)}
	bars = means
	for _, s := range p.Studies {
		for _, r := range slices.Concat(s.curves[0]...) {
			if stat := p.estimate(r.Stat(q), r.Runs); r.Runs > 0 {
				means.hold(Estimate{Mean: stat.Mean})
				bars.hold(stat)
			}
		}
	}
	return means, bars
}

// hold widens the range to take in an error bar.
func (r *Range) hold(e Estimate) {
	r.Low = min(r.Low, e.Low())
	r.High = max(r.High, e.High())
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
