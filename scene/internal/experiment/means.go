package experiment

import (
	"fmt"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// figure is how one quantity is charted.
type figure struct {
	name     string // of its panel
	quantity experiment.Quantity
	headings []string // the fullest first
	label    string   // of the Y axis
	unit     string   // for the tooltip, where the numbers do not show it
	format   func(float64) string
}

// meansPanel charts every agent's mean and error bar in one world.
type meansPanel struct {
	figure
	study.Series
	id     string
	worlds []string   // the world in words, the fullest first
	y      chart.Axis // which the charts of the other worlds share

	barName string   // what the error bars are; empty if there are none
	params  []string // that a study varies
	leastX  float64  // where 0 stands on a logarithmic X axis

	names   []string
	strokes []draw.Stroke

	showsMeans, showsSpread bool
	reveal                  float64
	setsFollow              bool // a press on a p charts the rewards at that p
}

// newQuantityPanel charts a quantity against the cycles or the rates, on an axis from 0.
func newQuantityPanel(w inWorld, f *panel.Frame, fig figure) *meansPanel {
	p := newMeansPanel(w, f, fig, w.view.plan.Series(w.study, fig.quantity))
	p.y = roundAxis(w.view.plan.Range(fig.quantity), fig.label)
	return p
}

// newInformationPanel charts a quantity that is computed in nats, in the scene's own unit.
func newInformationPanel(w inWorld, f *panel.Frame, fig figure) *meansPanel {
	t := f.Theme
	fig.unit = t.InfoUnit
	fig.format = func(nats float64) string { return threeDigits(nats * t.PerNat) }
	p := newQuantityPanel(w, f, fig)
	p.y.Unit = t.PerNat
	return p
}

// newMeansPanel returns a panel that has no Y axis yet.
func newMeansPanel(w inWorld, f *panel.Frame, fig figure, series study.Series) *meansPanel {
	t := f.Theme
	layers := spec.Layers.Of(w.view.spec)
	p := &meansPanel{
		figure:      fig,
		Series:      series,
		id:          slotName(fig.name, w.index),
		worlds:      w.view.worldNames(w.study, series.Rates),
		barName:     "st. dev.",
		names:       w.view.names,
		showsMeans:  layers.Has("means"),
		showsSpread: layers.Has("spread"),
		reveal:      spec.Reveal.Of(w.view.spec),
		setsFollow:  series.Across == study.Rates && w.view.followsRate(),
	}
	if w.view.plan.ShowsIntervals {
		p.barName = "± 95%"
	}
	for i, agent := range w.view.plan.Common.Agents {
		stroke := t.Line(t.Colors[i], 2)
		if agent == study.RandomWalk {
			stroke = t.Dashed(t.Colors[i], 1.8)
		}
		p.strokes = append(p.strokes, stroke)
	}
	return p
}

// roundAxis returns an axis that holds a range, and ends at round values.
func roundAxis(r study.Range, label string) chart.Axis {
	const steps = 8
	if r.High == r.Low {
		return chart.Axis{Max: 1, Label: label}
	}
	step := chart.RoundStep((r.High - r.Low) / steps)
	if r.Low <= -step/2 { // bars that only just cross 0 do not deserve a whole step
		r.Low = step * math.Floor(r.Low/step)
	}
	return chart.Axis{Min: r.Low, Max: step * math.Ceil(r.High/step), Label: label}
}

// tab returns the shortest heading.
func (p *meansPanel) tab() string { return p.headings[len(p.headings)-1] }

// gutter returns the room for the agents' names in a panel of some width. Only
// names that are both long and a large part of that width are cut.
func (p *meansPanel) gutter(t *plot.Theme, width float64) float64 {
	const largeShare = 0.35
	wanted, _ := chart.Gutter(t, p.names)
	return min(wanted, max(t.Pick(170, 135), largeShare*width))
}

// Limits asks for a chart with the agents' names beside it.
func (p *meansPanel) Limits(f *panel.Frame, _ float64) panel.Limits {
	const forErrorBars = 20 // more height than a chart of lines alone needs
	t := f.Theme
	limits := chart.Limits(f).Taller(forErrorBars)
	_, namesHeight := chart.Gutter(t, p.names)
	limits.MinHeight = max(limits.MinHeight, f.HeadHeight()+namesHeight+chart.TextAboveRoom(t))
	limits.MinWidth += max(p.gutter(t, 0), t.Pick(80, 65)) // which the heading needs in any case
	return limits
}

// Paint paints lines across the cycles, the rates or the values, or else a bar for each agent.
func (p *meansPanel) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r = heading{p.headings, p.worlds}.paint(f, r)
	room := r.Inset(0, 0, p.gutter(t, r.W), 0)
	x := p.xAxis(t, room.W)
	if p.Across == study.Agents {
		if p.namesFitBeneath(t, r.W) {
			room = r
			x.Ticks = p.nameTicks()
		}
		room = room.Inset(0, chart.TextAboveRoom(t), 0, 0)
	}
	c := meansChart{meansPanel: p, Chart: chart.New(f, room, x, p.y), theme: t}
	c.paint()
	if room.W < r.W {
		c.EndLabels(r.Right(), c.endLabels()...)
	}
	c.addHandles(f)
}

// yAxisRoom returns about how much of a chart's width its Y axis takes.
func yAxisRoom(t *plot.Theme) float64 { return t.Pick(70, 56) }

// xAxis returns the X axis of a chart of some width.
func (p *meansPanel) xAxis(t *plot.Theme, width float64) chart.Axis {
	last := p.Columns[len(p.Columns)-1].X
	switch p.Across {
	case study.Rates:
		return p.rateAxis(t, width)
	case study.Values:
		return p.valueAxis()
	case study.Agents:
		label := "after " + plot.Count(int(last)) + " cycles"
		end := float64(len(p.names)) - 0.5
		return chart.Axis{Min: -0.5, Max: end, Label: label, Ticks: []chart.Tick{}}
	}
	const fewCycles = 10 // round ticks would fall between fewer
	axis := chart.Axis{Max: last, Label: "cycles"}
	if last < fewCycles {
		axis.Ticks = p.columnTicks(func(cycle float64) string { return fmt.Sprint(cycle) })
	}
	return axis.Pad(0, 0.015)
}

const leastOnLogScale = 1e-100

func (p *meansPanel) rateAxis(t *plot.Theme, width float64) chart.Axis {
	first, last := p.Rates[0], p.Rates[len(p.Rates)-1]
	axis := chart.Axis{Min: first, Max: last, Label: "prize rate p", Ticks: p.columnTicks(rate)}
	if first > leastOnLogScale && last >= 10*first {
		axis.Log = true
		axis.Label += " (log scale)"
	}
	// The text of the first tick must clear that of the other axis.
	clearance := t.Small.Width(rate(first)) / 2 / (width - yAxisRoom(t))
	return axis.Pad(max(0.06, clearance), 0.05)
}

func (p *meansPanel) columnTicks(format func(float64) string) []chart.Tick {
	return xslices.Map(p.Columns, func(column study.Column) chart.Tick {
		return chart.Tick{Value: column.X, Text: format(column.X)}
	})
}

// namesFitBeneath reports whether every agent's name fits under its bar.
func (p *meansPanel) namesFitBeneath(t *plot.Theme, width float64) bool {
	const gap = 8
	pitch := (width - yAxisRoom(t)) / float64(len(p.names))
	isTooWide := func(name string) bool { return t.Small.Width(name)+gap > pitch }
	return !slices.ContainsFunc(p.names, isTooWide)
}

func (p *meansPanel) nameTicks() (ticks []chart.Tick) {
	for agent, name := range p.names {
		ticks = append(ticks, chart.Tick{Value: float64(agent), Text: name})
	}
	return ticks
}
