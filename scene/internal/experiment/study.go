package experiment

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/solver/experiment"
)

const studyName = "study"

func init() { panels[studyName] = newStudyPanel }

// newStudyPanel charts regret, or in a row of cells reward, against the varied parameters.
func newStudyPanel(w inWorld, f *panel.Frame) panel.Panel {
	v := w.view
	fig := figure{
		name:     studyName,
		quantity: experiment.Reward,
		headings: v.studyHeadings(),
		label:    "total reward",
		format:   threeDigits,
	}
	if v.spec.OnBandit() {
		fig.quantity, fig.label = experiment.Regret, "regret"
	}
	p := newMeansPanel(w, f, fig, v.plan.TuningSeries(w.study, fig.quantity))
	p.params = v.variedParams()
	p.y = studyAxis(v.plan, fig)
	return p
}

// studyAxis returns the Y axis. It need not start at 0, since a study is about small
// differences. Where regrets differ many times over, it is logarithmic.
func studyAxis(plan *study.Plan, fig figure) chart.Axis {
	const logRatio, margin = 8, 0.05
	means, bars := plan.TuningRange(fig.quantity)
	axis := chart.Axis{Min: bars.Low, Max: bars.High, Label: fig.label}
	if fig.quantity != experiment.Regret {
		return axis.Pad(margin, margin)
	}
	axis.Shorter = []string{fig.label}
	if means.High <= 0 { // no runs are in, or all the arms are tied
		axis.Min, axis.Max = 0, 1
	}
	if means.Low <= 0 || means.High < logRatio*means.Low {
		axis.Label += " (less is better)"
		return axis.Pad(margin, margin)
	}
	axis.Log = true
	axis.Min = max(bars.Low, means.Low/2) // a bar may reach below 0
	axis.Label += " (log scale; less is better)"
	axis.Shorter = []string{fig.label + " (log scale)", fig.label}
	axis = axis.Pad(margin, margin)
	axis.Ticks = logTicks(axis)
	return axis
}

// logTicks returns ticks at 1, 2 and 5 times each power of ten, or nil where those would crowd.
func logTicks(axis chart.Axis) (ticks []chart.Tick) {
	const mostRatio = 1000
	if axis.Max > mostRatio*axis.Min {
		return nil
	}
	for power := int(math.Floor(math.Log10(axis.Min))); math.Pow10(power) <= axis.Max; power++ {
		for _, lead := range [...]float64{1, 2, 5} {
			if value := lead * math.Pow10(power); value >= axis.Min && value <= axis.Max {
				ticks = append(ticks, chart.Tick{Value: value, Text: threeDigits(value)})
			}
		}
	}
	return ticks
}

// valueAxis returns the X axis of a study. It is logarithmic where the values span a
// factor of ten and are not evenly spaced. The value 0 then stands apart, on the left.
func (p *meansPanel) valueAxis() chart.Axis {
	const margin = 0.04
	const zeroGap = 0.15 // between 0 and the next value, as a share of the rest of the axis
	axis := chart.Axis{Min: p.Columns[0].X, Max: p.Columns[len(p.Columns)-1].X}
	axis.Label, axis.Shorter = either(p.params), []string{"value"}
	positive := slices.IndexFunc(p.Columns, func(c study.Column) bool { return c.X > leastOnLogScale })
	if positive < 0 || axis.Max < 10*p.Columns[positive].X || p.isEvenlySpaced() {
		return axis.Pad(margin, margin)
	}
	axis.Log, axis.Min = true, p.Columns[positive].X
	axis.Label, axis.Shorter = axis.Label+" (log scale)", []string{axis.Label, "value (log scale)"}
	if positive > 0 {
		axis = axis.Pad(zeroGap, 0)
	}
	p.leastX = axis.Min
	for _, column := range p.Columns {
		tick := chart.Tick{Value: max(column.X, p.leastX), Text: threeDigits(column.X)}
		axis.Ticks = append(axis.Ticks, tick)
	}
	return axis.Pad(margin, margin)
}

// isEvenlySpaced reports whether the first and the last step between columns are alike.
func (p *meansPanel) isEvenlySpaced() bool {
	last := len(p.Columns) - 1
	return last > 1 && p.Columns[last].X-p.Columns[last-1].X < 2*(p.Columns[1].X-p.Columns[0].X)
}

// paintLevel paints an untuned agent as a line across the chart, in a band for its error bar.
func (c meansChart) paintLevel(agent int) {
	level := c.Columns[0].Stats[agent]
	if level.Runs == 0 {
		return
	}
	ends := func(value float64) (left, right draw.Point) {
		value = max(value, c.Y.Min)
		return c.At(c.X.Min, value), c.At(c.X.Max, value)
	}
	lowLeft, lowRight := ends(level.Low())
	highLeft, highRight := ends(level.High())
	color := c.theme.Colors[agent]
	c.spreadLayer().Region(draw.Style{Fill: color.Fade(0.22)}, lowLeft, lowRight, highRight, highLeft)
	left, right := ends(level.Mean)
	c.meansLayer().Line(c.theme.Dashed(color, 2), left, right)
}

// paintBest rings a tuned agent's best value.
func (c meansChart) paintBest(agent int) {
	column := c.Columns[c.Best[agent]]
	if stat := column.Stats[agent]; stat.Runs > 0 {
		outline := draw.Style{Stroke: c.theme.Line(c.theme.Ink, 1.2)}
		ring := plot.Mark{Shape: draw.Circle, Style: outline, Radius: c.theme.Pick(9.5, 7)}
		c.meansLayer().Mark(ring, c.place(column, agent, stat.Mean))
	}
}
