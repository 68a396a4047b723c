package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Chart is a pair of axes laid out in a panel.
type Chart struct {
	Area draw.Rect // where the data goes
	X, Y Axis

	theme          *Theme
	panel          draw.Rect
	xTicks, yTicks []Tick
}

// NewChart fits the axes, with their ticks and labels, into panel.
func NewChart(t *Theme, panel draw.Rect, x, y Axis) Chart {
	c := Chart{X: x.sound(), Y: y.sound(), theme: t, panel: panel}
	line := t.Small.Size * 1.45
	bottom := line + 2
	if x.Label != "" {
		bottom += line
	}
	c.yTicks = c.Y.ticks((panel.H - bottom) / t.Pick(44, 30))
	left := 7 + widest(t.Small, c.yTicks)
	if y.Label != "" {
		left += line + 2
	}
	c.Area = panel.Inset(min(left, panel.W/2), t.Small.Size/2, t.Pick(8, 6), min(bottom, panel.H/2))
	c.Area.W, c.Area.H = max(c.Area.W, 1), max(c.Area.H, 1)
	c.xTicks = c.X.ticks(c.Area.W / t.Pick(72, 48))
	return c
}

func widest(font draw.Font, ticks []Tick) (width float64) {
	for _, tick := range ticks {
		width = max(width, font.Width(tick.Text))
	}
	return width
}

// At returns where the values (x, y) are drawn.
func (c *Chart) At(x, y float64) draw.Point {
	return draw.Pt(c.Area.X+c.Area.W*c.X.Fraction(x), c.Area.Bottom()-c.Area.H*c.Y.Fraction(y))
}

// Values is the inverse of At.
func (c *Chart) Values(p draw.Point) (x, y float64) {
	return c.X.Value((p.X - c.Area.X) / c.Area.W), c.Y.Value((c.Area.Bottom() - p.Y) / c.Area.H)
}

// Draw paints the axes, ticks and labels. Call it after any fills.
func (c *Chart) Draw(l *draw.List) {
	t, a := c.theme, c.Area
	rule, line := t.Line(t.Muted, 1), t.Small.Size*1.45
	l.Line(rule, draw.Pt(a.X, a.Y), draw.Pt(a.X, a.Bottom()), draw.Pt(a.Right(), a.Bottom()))
	free := math.Inf(-1)
	for _, tick := range c.xTicks {
		x, half := c.At(tick.Value, c.Y.Min).X, t.Small.Width(tick.Text)/2
		l.Line(rule, draw.Pt(x, a.Bottom()), draw.Pt(x, a.Bottom()+3))
		if x = min(x, c.panel.Right()-half); x-half > free {
			l.Text(t.Quiet(draw.Centre), draw.Pt(x, a.Bottom()+3+line/2), tick.Text)
			free = x + half + 6
		}
	}
	free, room := math.Inf(1), a.X-c.panel.X-5
	if c.Y.Label != "" {
		room -= t.Small.Size * draw.LineHeight
	}
	for _, tick := range c.yTicks {
		y := c.At(c.X.Min, tick.Value).Y
		l.Line(rule, draw.Pt(a.X-3, y), draw.Pt(a.X, y))
		if y < free {
			l.Text(t.Quiet(draw.Right), draw.Pt(a.X-6, y), t.Small.Fit(tick.Text, room))
			free = y - t.Small.Size*1.2
		}
	}
	l.Text(t.Quiet(draw.Centre), draw.Pt(a.Centre().X, a.Bottom()+2+1.5*line), t.Small.Fit(c.X.Label, a.W+10))
	upright := t.Quiet(draw.Centre)
	upright.Vertical = true
	room = min(c.panel.H, t.Small.Width(c.Y.Label))
	l.Text(upright, draw.Pt(c.panel.X+t.Small.Size*0.6, max(a.Centre().Y, c.panel.Y+room/2)), t.Small.Fit(c.Y.Label, c.panel.H))
}

// Line strokes the part of a path that lies in the chart.
func (c *Chart) Line(l *draw.List, stroke draw.Stroke, points ...draw.Point) {
	ClipLine(l, c.Area.Grow(0.01), stroke, points...)
}

// Clamp returns the point of the chart nearest to p.
func (c *Chart) Clamp(p draw.Point) draw.Point { return Clamp(c.Area, p) }

// Within returns the chart with its data in another area of the same width,
// for rows that share an X axis. Only the labelled row shows that axis's text.
func (c *Chart) Within(area draw.Rect, labelled bool) Chart {
	row := *c
	row.Area = area
	row.Area.H = max(area.H, 1)
	if !labelled {
		row.xTicks, row.X.Label = nil, ""
	}
	return row
}
