package experiment

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// figureChart is a series laid out.
type figureChart struct {
	*View
	series
	plot *chart.Chart
}

// newChart paints a series. Where direct is set, it names each agent beside its marks.
func (v *View) newChart(f *panel.Frame, r draw.Rect, s series, y chart.Axis, direct bool) *figureChart {
	t, l := f.Theme, &f.Back
	r = s.head(f, r, len(v.plan) > 1 || v.charts == nil)
	x := s.xAxis(len(v.names))
	switch {
	case direct && s.across == agents:
		for i, name := range v.names {
			x.Ticks = append(x.Ticks, chart.Tick{Value: float64(i), Text: name})
		}
	case direct:
		r = r.Inset(0, 0, v.gutter(t), 0)
	}
	if s.across == agents { // room for a number over the highest bar
		r = r.Inset(0, t.Small.Size*1.1, 0, 0)
	}
	if r.H < 110 || r.W < 220 {
		x.Label, _, _ = strings.Cut(x.Label, " (")
	}
	c := &figureChart{View: v, series: s, plot: chart.New(f, r, x, y)}
	if s.across == rates { // the first tick's text must clear the other axis's
		if short := t.Small.Width(x.Ticks[0].Text)/2 - 5 - (c.plot.At(x.Ticks[0].Value, 0).X - c.plot.Area.X); short > 0 {
			c.plot = chart.New(f, r, x.Pad(min(1.3*short/c.plot.Area.W, 0.5), 0), y)
		}
	}
	if area := c.plot.Area; y.Min < 0 {
		zero := c.plot.At(x.Min, 0).Y
		l.Line(t.Line(t.Rule, 1), draw.Pt(area.X, zero), draw.Pt(area.Right(), zero))
	}
	c.plot.PaintAxes()
	c.addHandles(f)
	if s.across == agents {
		c.drawBars(f)
		return c
	}
	for a := range v.names {
		c.drawLine(f, a)
	}
	for a := range v.names {
		c.drawPoints(f, a)
	}
	if direct {
		c.drawNames(f)
	}
	return c
}

var tight = strings.NewReplacer(", ", ",", " with p = ", "; p=")

// head writes what is charted and in which world, and returns the room beneath.
func (s *series) head(f *panel.Frame, r draw.Rect, withWorld bool) draw.Rect {
	t := f.Theme
	if !withWorld {
		return f.Head(r, s.headings...)
	}
	heading := plot.First(t.Heading, max(r.W-t.Text.Width(s.world)-10, t.Heading.Width(s.headings[len(s.headings)-1])), s.headings...)
	indent := t.Heading.Width(heading) + t.Pick(10, 6)
	bare := strings.TrimPrefix(s.world, "cells ")
	world := plot.First(t.Text, r.W-indent, s.world, bare, tight.Replace(bare))
	f.Back.Text(draw.TextStyle{Font: t.Text, Color: t.Muted}, draw.Pt(r.X+indent, r.Y+t.Heading.Size*0.64), world)
	return f.Head(r, heading)
}

// at returns where a value of an agent in a column is drawn. Agents stand a
// little apart at each p, so that their error bars can be told apart.
func (c *figureChart) at(column, agent int, value float64) draw.Point {
	if c.plot.Y.Percent {
		value /= 100
	}
	if c.across == agents {
		return c.plot.At(float64(agent), value)
	}
	p := c.plot.At(c.columns[column].x, value)
	if n := float64(len(c.names)); c.across == rates {
		const widest = 8
		p.X += (float64(agent) - (n-1)/2) * min(widest, c.plot.Area.W*min(0.095, 0.6/float64(len(c.columns)))/n)
	}
	return p
}

// revealed returns the part of the chart that is drawn so far.
func (c *figureChart) revealed() draw.Rect {
	r := c.plot.Area.Grow(1)
	r.W *= c.reveal
	return r
}

func (c *figureChart) path(agent int) (path []draw.Point) {
	for i, column := range c.columns {
		if column.stats != nil {
			path = append(path, c.at(i, agent, column.stats[agent].Mean))
		}
	}
	return path
}

// stroke returns an agent's line. The baseline's is dashed.
func (v *View) stroke(t *plot.Theme, agent int) draw.Stroke {
	if isWalk(v.plan[0].Config.Agents[agent]) {
		return t.Dashed(t.Colors[agent], 1.8)
	}
	return t.Line(t.Colors[agent], 2)
}

func (c *figureChart) mark(t *plot.Theme, agent int) plot.Mark {
	m := t.Agent(agent)
	return m.Sized(m.Radius * min(0.72, 0.52+c.plot.Area.W/float64(500*len(c.names))))
}

func (c *figureChart) drawLine(f *panel.Frame, agent int) {
	if c.means {
		plot.ClipLine(&f.Back, c.revealed(), c.stroke(f.Theme, agent), c.path(agent)...)
	}
}

// drawPoints paints an agent's markers and error bars. Against cycles the
// agents take turns, so that each bar stands at its true cycle and hides no other.
func (c *figureChart) drawPoints(f *panel.Frame, agent int) {
	period, last := max(5, len(c.names)+2), len(c.columns)-1
	for i, column := range c.columns {
		turn := len(c.names) - 1 - agent
		if column.stats == nil || c.across == cycles && last >= 2*period && (i < 2 || (last-i)%period != turn) {
			continue
		}
		c.drawPoint(f, i, agent)
	}
}

func (c *figureChart) drawPoint(f *panel.Frame, column, agent int) {
	t, l, stat := f.Theme, &f.Back, c.columns[column].stats[agent]
	p := c.at(column, agent, stat.Mean)
	if p.X > c.revealed().Right() {
		return
	}
	if c.spread && stat.SD > 0 {
		stroke, half := t.Line(t.Colors[agent], 1.3), draw.Pt(t.Pick(3, 2), 0)
		lo, hi := c.at(column, agent, stat.Mean-stat.SD), c.at(column, agent, stat.Mean+stat.SD)
		l.Line(stroke, lo, hi)
		l.Line(stroke, lo.Sub(half), lo.Add(half))
		l.Line(stroke, hi.Sub(half), hi.Add(half))
	}
	if c.means {
		c.mark(t, agent).Draw(l, p)
	}
}

// drawBars paints the one column of a chart that has no p to vary.
func (c *figureChart) drawBars(f *panel.Frame) {
	t, l := f.Theme, &f.Back
	slot := c.plot.Area.W / float64(len(c.names))
	half := min(0.28*slot, 32)
	numbered := c.plot.Area.H > 60 && !slices.ContainsFunc(c.columns[0].stats, func(s experiment.Stat) bool { return t.Small.Width(c.format(t, s.Mean)) > slot-3 })
	for a, stat := range c.columns[0].stats {
		top, foot := c.at(0, a, stat.Mean), c.at(0, a, 0)
		if c.means && top.X <= c.revealed().Right() {
			l.Box(draw.Style{Fill: t.Colors[a].Fade(0.25)}, draw.Rect{X: top.X - half, Y: min(top.Y, foot.Y), W: 2 * half, H: math.Abs(top.Y - foot.Y)}, 0)
			if numbered {
				y := c.at(0, a, stat.Mean+stat.SD).Y - t.Small.Size*1.1
				l.Text(t.Fine(draw.Centre), draw.Pt(top.X, y), c.format(t, stat.Mean))
			}
		}
		c.drawPoint(f, 0, a)
	}
}

// strip returns the part of the chart that is nearest to a column.
func (c *figureChart) strip(column int) draw.Rect {
	r := c.plot.Area
	x := func(i int) float64 { return c.plot.At(c.columns[i].x, 0).X }
	if column+1 < len(c.columns) {
		r.W = (x(column)+x(column+1))/2 - r.X
	}
	if column > 0 {
		r = r.Inset((x(column-1)+x(column))/2-r.X, 0, 0, 0)
	}
	return r
}

// addHandles lets the keyboard reach the numbers at each p and at the last
// cycle. Pressing a p charts its rewards, where that panel is shown.
func (c *figureChart) addHandles(f *panel.Frame) {
	for i, column := range c.columns {
		if c.across == cycles && i < len(c.columns)-1 {
			continue
		}
		h := panel.Handle{
			ID:    fmt.Sprintf("%s-%d-%d", c.panel, len(c.charts), i),
			Label: c.headings[0] + ", " + c.world + ", " + column.name, Rect: c.strip(i),
		}
		var values []string
		for a, stat := range column.stats {
			values = append(values, c.names[a]+" "+c.format(f.Theme, stat.Mean))
		}
		h.Value = strings.Join(values, ", ")
		if c.across == rates && c.figures[0].Figure == experiment.Rewards {
			h.Press = func() []spec.Change { return []spec.Change{spec.Follow.To(spec.Format(column.x))} }
		}
		f.Add(h)
	}
}

// explain shows the numbers of the column under the pointer.
func (c *figureChart) explain(f *panel.Frame) {
	t := f.Theme
	for i, column := range c.columns {
		if column.stats == nil || !c.means || !f.Hover(c.strip(i)) || !f.Hover(c.revealed()) {
			continue
		}
		rows := [][]string{{"", "mean", "st. dev."}}
		if c.Figure == experiment.Information {
			rows[0][0] = t.InfoUnit
		}
		if x := c.plot.At(column.x, 0).X; c.across != agents {
			f.Front.Line(t.Line(t.Muted.Fade(0.5), 1), draw.Pt(x, c.plot.Area.Y), draw.Pt(x, c.plot.Area.Bottom()))
		}
		for a, stat := range column.stats {
			t.Agent(a).Draw(&f.Front, c.at(i, a, stat.Mean))
			spread := "–"
			if column.runs > 1 {
				spread = c.format(t, stat.SD)
			}
			rows = append(rows, []string{t.Text.Fit(c.names[a], 160), c.format(t, stat.Mean), spread})
		}
		f.Tooltip(column.name, rows...)
		return
	}
}
