package experiment

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
	"github.com/infotrail/infotrail/solver/world"
)

// series is the numbers of one chart: a figure of one study.
type series struct {
	figure
	study   Study
	across  across
	columns []column // from left to right
	world   string   // in words
}

// across is what a chart's horizontal axis shows.
type across int

const (
	cycles across = iota
	rates
	agents // there is one column, which is spread out
)

// column is every agent's result at one cycle or one p.
type column struct {
	x     float64
	name  string
	stats []experiment.Stat // by agent; nil until a run is done
	runs  int               // behind each of them
}

func (v *View) series(fig figure, study Study) series {
	s := series{figure: fig, study: study, across: rates, world: cells(study.Pattern)}
	if fig.Figure == experiment.Percentages {
		s.headings = shareHeadings(study)
	}
	add := func(world int, x float64, name string, stat func(*experiment.Result) experiment.Stat) {
		c := column{x: x, name: name, runs: study.Job.Result(world, 0).Runs}
		for a := range v.names {
			if r := study.Job.Result(world, a); r.Runs > 0 {
				c.stats = append(c.stats, stat(r))
			}
		}
		s.columns = append(s.columns, c)
	}
	world := v.followed(study)
	switch {
	case fig.Figure == experiment.Rewards:
		s.across = cycles
		for i, mark := range study.Job.Marks() {
			add(world, float64(mark), "Cycle "+plot.Count(mark), func(r *experiment.Result) experiment.Stat { return r.Curve[i] })
		}
	case study.Rates == nil || slices.Min(study.Rates) == slices.Max(study.Rates):
		s.across = agents
		add(world, 0, "After "+plot.Count(study.Config.Cycles)+" cycles", fig.stat)
	default:
		for _, p := range slices.Compact(slices.Sorted(slices.Values(study.Rates))) {
			add(slices.Index(study.Rates, p), p, "p = "+rate(p), fig.stat)
		}
	}
	if s.across != rates && study.Rates != nil {
		s.world += " with p = " + rate(study.Rates[world])
	}
	return s
}

// shareHeadings returns the headings of a study's percentages, the longest first.
func shareHeadings(study Study) []string {
	switch prizes, penalties := study.offers(); {
	case !penalties:
		return []string{"Share of the prizes on offer", "Share collected", "Share"}
	case prizes:
		return []string{"Prizes less penalties, as a share of the prizes on offer", "Net share of the prizes", "Net share"}
	}
	return []string{"Reward, as a share of the penalties on offer", "Share of the penalties", "Share"}
}

// offers reports whether a study's cells can gain prizes, and whether penalties.
func (s Study) offers() (prizes, penalties bool) {
	for _, w := range s.Config.Worlds {
		for _, cell := range w.(world.Config).Cells {
			prizes = prizes || cell.Rate*cell.Prize > 0
			penalties = penalties || cell.Rate*cell.Prize < 0
		}
	}
	return prizes, penalties
}

// cells names a pattern for a reader.
func cells(pattern spec.Pattern) string { return "cells " + spaced.Replace(pattern.String()) }

var spaced = strings.NewReplacer(",", ", ", "x", "×", "-", "−")

// rate writes a p as the paper does, 1/20 for 0.05, where that is exact.
func rate(p float64) string {
	if n := math.Round(1 / p); n > 1 && n <= 1e4 && p == 1/n {
		return "1/" + spec.Format(n)
	}
	return plot.Number(p, 3)
}

func (s *series) xAxis(agentCount int) chart.Axis {
	first, last := s.columns[0].x, s.columns[len(s.columns)-1].x
	switch s.across {
	case cycles:
		axis := chart.Axis{Max: last, Label: "cycles"}
		for i := 0; last < 10 && i < len(s.columns); i++ {
			axis.Ticks = append(axis.Ticks, chart.Tick{Value: s.columns[i].x, Text: plot.Count(i)})
		}
		return axis.Pad(0, 0.015)
	case agents:
		return chart.Axis{Min: -0.5, Max: float64(agentCount) - 0.5, Ticks: []chart.Tick{}, Label: "after " + plot.Count(s.study.Config.Cycles) + " cycles"}
	}
	axis := chart.Axis{Min: first, Max: last, Label: "prize rate p", Log: first > 1e-100 && last >= 10*first}
	if axis.Log {
		axis.Label += " (log scale)"
	}
	for _, c := range s.columns {
		axis.Ticks = append(axis.Ticks, chart.Tick{Value: c.x, Text: rate(c.x)})
	}
	return axis.Pad(0.06, 0.05)
}

// span is a range of values that holds 0.
type span struct{ lo, hi float64 }

// yAxis returns the axis that a figure's charts share. It ends at round values,
// and only grows until the last run is in, so that it seldom moves.
func (v *View) yAxis(t *plot.Theme, all []series) chart.Axis {
	fig := all[0].figure
	held := &v.ranges[fig.Figure]
	if v.Progress() == 1 {
		*held = span{}
	}
	axis, unit := chart.Axis{Label: fig.axis}, 1.0
	switch fig.Figure {
	case experiment.Percentages:
		axis.Percent, unit = true, 0.01
	case experiment.Information:
		axis.Label, axis.Unit = fig.axis+" ("+t.InfoUnit+")", t.PerNat
	}
	for _, s := range all {
		for _, c := range s.columns {
			for _, stat := range c.stats {
				held.lo, held.hi = min(held.lo, stat.Mean-stat.SD), max(held.hi, stat.Mean+stat.SD)
			}
		}
	}
	if held.hi == held.lo {
		axis.Max = 1
		return axis
	}
	step := chart.RoundStep((held.hi - held.lo) / 8)
	axis.Min, axis.Max = unit*step*math.Floor(held.lo/step), unit*step*math.Ceil(held.hi/step)
	if held.lo > -step/2 { // bars that just cross 0 do not deserve a whole step
		axis.Min = unit * held.lo
	}
	if fig.Figure == experiment.Information { // its markers often lie on 0
		axis.Min = min(axis.Min, -axis.Max/30)
	}
	return axis
}

// format writes a value of the figure, without the unit of information.
func (f *figure) format(t *plot.Theme, x float64) string {
	switch f.Figure {
	case experiment.Percentages:
		return plot.Fixed(x, 1) + "%"
	case experiment.Information:
		return plot.Number(x*t.PerNat, 3)
	}
	return plot.Number(x, 3)
}
