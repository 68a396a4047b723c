package experiment

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/study"
)

// meansChart is a panel of means on the axes that it has been given.
type meansChart struct {
	*meansPanel
	*chart.Chart
	theme *plot.Theme
}

// meansLayer returns the canvas of the lines, bars and markers.
func (c meansChart) meansLayer() chart.Canvas { return c.Reveal(c.reveal).Layer(c.showsMeans) }

// spreadLayer returns the canvas of the error bars.
func (c meansChart) spreadLayer() chart.Canvas { return c.Reveal(c.reveal).Layer(c.showsSpread) }

func (c meansChart) paint() {
	if c.Y.Min < 0 {
		c.RuleY(0)
	}
	c.PaintAxes()
	if c.Across == study.Agents {
		c.paintBars()
	} else {
		c.paintLines()
	}
	for agent := range c.names {
		if !c.IsUntuned(agent) {
			c.paintPoints(agent)
		}
	}
	for agent := range c.Best {
		if !c.IsUntuned(agent) {
			c.paintBest(agent)
		}
	}
}

// x returns where on the X axis a column stands.
func (c meansChart) x(column study.Column) float64 { return max(column.X, c.leastX) }

// place returns where a value of an agent in a column is drawn. Agents stand a
// little apart at each p, so that their error bars can be told apart.
func (c meansChart) place(column study.Column, agent int, value float64) draw.Point {
	switch c.Across {
	case study.Agents:
		return c.At(float64(agent), value)
	case study.Cycles:
		return c.At(column.X, value)
	case study.Values: // a logarithmic axis has no place for a bar that reaches below 0
		return c.At(c.x(column), max(value, c.Y.Min))
	}
	const widestStep = 8
	const ofChart, ofColumn = 0.095, 0.6 // the most of each width that the agents spread over
	agents := float64(len(c.names))
	spread := c.Area.W * min(ofChart, ofColumn/float64(len(c.Columns)))
	shift := (float64(agent) - (agents-1)/2) * min(widestStep, spread/agents)
	return c.At(column.X, value).Add(draw.Pt(shift, 0))
}

func (c meansChart) paintLines() {
	for agent, stroke := range c.strokes {
		if c.IsUntuned(agent) {
			c.paintLevel(agent)
			continue
		}
		var path []draw.Point
		for _, column := range c.Columns {
			if column.Stats[agent].Runs > 0 {
				path = append(path, c.place(column, agent, column.Stats[agent].Mean))
			}
		}
		c.meansLayer().Line(stroke, path...)
	}
}

// paintBars also writes each mean over its bar, if they all fit.
func (c meansChart) paintBars() {
	const widestBar, barShare, gap = 64, 0.56, 3
	column := c.Columns[0]
	if column.Stats[0].Runs == 0 {
		return
	}
	pitch := c.Area.W / float64(len(c.names))
	isNumbered := !slices.ContainsFunc(column.Stats, func(s study.Estimate) bool {
		return c.theme.Small.Width(c.format(s.Mean))+gap > pitch
	})
	for agent, stat := range column.Stats {
		foot, top := c.place(column, agent, 0), c.place(column, agent, stat.Mean)
		c.meansLayer().Bar(c.theme.Colors[agent], foot, top, min(barShare*pitch, widestBar))
		over := c.place(column, agent, stat.High())
		c.meansLayer().Layer(isNumbered).TextAbove(over, c.format(stat.Mean))
	}
}

// paintPoints paints an agent's markers and error bars.
func (c meansChart) paintPoints(agent int) {
	// Markers are smaller where many agents share a narrow chart.
	const smallest, largest, growthPerPixel = 0.52, 0.72, 0.002
	scale := min(largest, smallest+growthPerPixel*c.Area.W/float64(len(c.names)))
	mark := c.theme.Agent(agent)
	mark.Radius *= scale
	for i, column := range c.Columns {
		stat := column.Stats[agent]
		if stat.Runs == 0 || !c.isMarked(i, agent) {
			continue
		}
		low := c.place(column, agent, stat.Low())
		high := c.place(column, agent, stat.High())
		c.spreadLayer().ErrorBar(c.theme.Colors[agent], low, high)
		c.meansLayer().Mark(mark, c.place(column, agent, stat.Mean))
	}
}

// isMarked reports whether an agent has a marker in a column. Across many cycles the
// agents take turns, so that each error bar stands at its true cycle and hides no other.
func (c meansChart) isMarked(column, agent int) bool {
	const shortestPeriod = 5
	const firstMarked = 2 // the lines have not parted before
	period := max(shortestPeriod, len(c.names)+2)
	last := len(c.Columns) - 1
	if c.Across != study.Cycles || last < 2*period {
		return true
	}
	turn := len(c.names) - 1 - agent
	return column >= firstMarked && (last-column)%period == turn
}

// endLabels names each agent at its last mean, or midway up until it has one.
func (c meansChart) endLabels() (labels []chart.EndLabel) {
	for agent, name := range c.names {
		label := chart.EndLabel{Text: name, Mark: c.theme.Agent(agent), Value: c.Y.Value(0.5)}
		for _, column := range c.Columns {
			if stat := column.Stats[agent]; stat.Runs > 0 {
				label.Value = stat.Mean
			}
		}
		labels = append(labels, label)
	}
	return labels
}
