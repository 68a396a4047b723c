package learn

import (
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/solver/trace"
)

func init() { panels["rate"] = newRatePanel }

// ratePanel is the chart of each agent's recent reward a cycle against time, with the
// yardsticks as level lines.
type ratePanel struct {
	agents     *trail.Agents
	trails     [][]trace.Sample // by agent. Totals are no secret, even in a game.
	span       int              // the cycles that count as recent
	yardsticks *forage.Yardsticks
	x, y       chart.Axis
}

func newRatePanel(s *source, _ *panel.Frame) panel.Panel {
	const spansInRun, shortestSpan = 12, 20
	m := s.model
	cycles := m.Trace.Cycles()
	if m.MidGame { // the trace has only the moves so far
		cycles = m.Simulation.Cycles
	}
	p := ratePanel{
		agents: s.agents, trails: m.Trails(), yardsticks: m.Yardsticks(),
		span: int(chart.RoundStep(max(float64(cycles)/spansInRun, shortestSpan))),
		x:    chart.Axis{Max: float64(cycles), Label: "cycle"},
	}
	p.y = p.rateAxis()
	recent := "last " + plot.Count(p.span)
	return layout.Headed(p,
		"Reward a cycle, over about the "+recent+" cycles", "Reward a cycle, over about the "+recent,
		"Recent reward a cycle", "Reward a cycle")
}

// rateAxis returns an axis that holds 0, the yardsticks and the rates, apart from
// those of the first few cycles, which swing widely.
func (p ratePanel) rateAxis() chart.Axis {
	var rates model.Range
	for i := range yardstickNames(p.yardsticks) {
		rates.Hold(p.yardsticks.Mean(i))
	}
	var record model.Record
	for agent, samples := range p.trails {
		for i := range samples {
			if record.SetSample(&samples[i]); record.Cycle >= p.span/4 || i == len(samples)-1 {
				rates.Hold(p.rate(agent, &record))
			}
		}
	}
	return chart.Axis{
		Min: rates.Min, Max: rates.Max, Label: "reward a cycle", Shorter: []string{"reward"},
	}.Pad(0.03, 0.16)
}

func (p ratePanel) rate(agent int, r *model.Record) float64 {
	return forage.RecentRate(p.trails[agent], r, p.span)
}

func (ratePanel) Limits(f *panel.Frame, _ float64) panel.Limits { return chart.Limits(f) }

func (p ratePanel) Paint(f *panel.Frame, r draw.Rect) {
	c := chart.New(f, r, p.x, p.y)
	c.PaintAxes()
	p.paintYardsticks(f.Theme, c)
	marks := trail.NewMarks(f.Theme, p.agents, c.Canvas)
	marks.AgainstTime = true
	marks.MarksBlank = true
	marks.FollowEach(p.trails, func(agent int, r *model.Record) draw.Point {
		return c.At(float64(r.Cycle), p.rate(agent, r))
	})
	c.PlaceLabels()
	f.OnDraw(marks.Draw)
	c.OnHover(func(f *panel.Frame) { p.explain(f, c) })
}

// explain lists the rates at the last sample before the pointer.
func (p ratePanel) explain(f *panel.Frame, c *chart.Chart) {
	rows, cycle := p.agents.RowsAtPointer(f, c, func(agent, cycle int) ([]string, int) {
		var record model.Record
		record.SetSample(forage.SampleAt(p.trails[agent], cycle))
		return []string{plot.Number(p.rate(agent, &record), 3)}, record.Cycle
	})
	for i, name := range yardstickNames(p.yardsticks) {
		rows = append(rows, []string{name, plot.Number(p.yardsticks.Mean(i), 3)})
	}
	f.Tooltip("Reward a cycle, up to cycle "+plot.Count(cycle), rows...)
}

func (p ratePanel) paintYardsticks(t *plot.Theme, c *chart.Chart) {
	for i, name := range yardstickNames(p.yardsticks) {
		mean := p.yardsticks.Mean(i)
		level := []draw.Point{c.At(c.X.Min, mean), c.At(c.X.Max, mean)}
		c.Line(t.Dashed(t.Ink, 1.2), level...)
		name = strings.ToLower(name)
		withMean := name + " " + plot.Number(mean, 3)
		style := t.Fine(draw.Left)
		style.Halo = t.Paper.Fade(0.8)
		c.Label(plot.Label{
			Text: withMean + " (" + yardstickBasis(p.yardsticks) + ")", Or: []string{withMean, name},
			Style: style, Near: plot.Along(level, 0.4, 0.55, 0.25, 0.7),
			Gap: 9, Toward: draw.Pt(0, -3),
		})
	}
}
