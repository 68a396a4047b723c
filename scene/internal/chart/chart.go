// Package chart is the one chart of the views: its scales and axes, its marks,
// their labels, and the detail under the pointer.
package chart

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Chart is a canvas with a pair of axes.
type Chart struct {
	Canvas
	X, Y Axis

	bounds         draw.Rect // of the canvas and the axes together
	xTicks, yTicks []Tick
}

// Limits returns the least size of a panel that is one chart under a heading.
func Limits(f *panel.Frame) panel.Limits {
	t := f.Theme
	return panel.Limits{MinWidth: t.Pick(210, 165), MinHeight: f.HeadHeight() + t.Pick(135, 110)}
}

// textLine returns the height of a line of an axis's text.
func textLine(t *plot.Theme) float64 { return t.Small.Size * 1.45 }

const tickLength = 3

// New fits a chart, with its ticks and labels, into r.
func New(f *panel.Frame, r draw.Rect, x, y Axis) *Chart {
	t := f.Theme
	c := &Chart{X: x.usable(), Y: y.usable(), bounds: r}
	bottom := textLine(t) + 2
	if x.Label != "" {
		bottom += textLine(t)
	}
	c.yTicks = c.Y.ticks((r.H - bottom) / t.Pick(44, 30))
	left := 2*tickLength + 1 + widest(t.Small, c.yTicks)
	if y.Label != "" {
		left += textLine(t) + 2
	}
	area := r.Inset(min(left, r.W/2), t.Small.Size/2, t.Pick(8, 6), min(bottom, r.H/2))
	area.W = max(area.W, 1)
	area.H = max(area.H, 1)
	c.xTicks = c.X.ticks(area.W / t.Pick(72, 48))
	c.Canvas = NewCanvas(f, area, area.Inset(2, -4, -6, 1))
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

// RuleX paints a quiet line up the chart at a value of X.
func (c *Chart) RuleX(x float64) { c.Guide(c.ruleStroke(), c.At(x, c.Y.Min), c.At(x, c.Y.Max)) }

// RuleY paints a quiet line across the chart at a value of Y.
func (c *Chart) RuleY(y float64) { c.Guide(c.ruleStroke(), c.At(c.X.Min, y), c.At(c.X.Max, y)) }

func (c *Chart) ruleStroke() draw.Stroke { return c.frame.Theme.Line(c.frame.Theme.Rule, 1) }

// Cursor paints, for this frame only, the line that shows which X a tooltip is about.
func (c *Chart) Cursor(x float64) {
	t := c.frame.Theme
	c.Stroke(&c.frame.Front, t.Line(t.Muted.Fade(0.6), 1), c.At(x, c.Y.Min), c.At(x, c.Y.Max))
}

// PaintAxes paints the axes with their ticks and labels. Call it after any regions.
func (c *Chart) PaintAxes() {
	t, a := c.frame.Theme, c.Area
	corner := draw.Pt(a.X, a.Bottom())
	c.list().Line(t.Line(t.Muted, 1), draw.Pt(a.X, a.Y), corner, draw.Pt(a.Right(), a.Bottom()))
	c.paintXAxis()
	c.paintYAxis()
}

func (c *Chart) paintXAxis() {
	const overhang = 10 // of the label, beyond the ends of the axis
	t, top := c.frame.Theme, c.Area.Bottom()
	beneath := c.bounds.Inset(0, top-c.bounds.Y, 0, 0)
	PaintTicks(c.list(), t, beneath, c.xTicks, func(x float64) draw.Point { return c.At(x, c.Y.Min) })
	at := draw.Pt(c.Area.Centre().X, top+2+1.5*textLine(t))
	c.list().Text(t.Quiet(draw.Centre), at, c.X.label(t.Small, c.Area.W+overhang))
}

// PaintTicks hangs the ticks of an axis or a slider from the top of r, each under the
// place of its value. It leaves out any text that would touch the one before.
func PaintTicks(
	l *draw.List, t *plot.Theme, r draw.Rect, ticks []Tick, place func(value float64) draw.Point,
) {
	const gap = 6
	free := math.Inf(-1)
	for _, tick := range ticks {
		x, half := place(tick.Value).X, t.Small.Width(tick.Text)/2
		l.Line(t.Line(t.Muted, 1), draw.Pt(x, r.Y), draw.Pt(x, r.Y+tickLength))
		x = min(max(x, r.X+half), r.Right()-half)
		if x-half > free && 2*half < r.W {
			l.Text(t.Quiet(draw.Centre), draw.Pt(x, r.Y+tickLength+textLine(t)/2), tick.Text)
			free = x + half + gap
		}
	}
}

// paintYAxis leaves out the text of any tick that would touch the one beneath.
func (c *Chart) paintYAxis() {
	t, l, left := c.frame.Theme, c.list(), c.Area.X
	lineHeight := t.Small.Size * draw.LineHeight
	room := left - c.bounds.X - 5
	if c.Y.Label != "" {
		room -= lineHeight
	}
	free := math.Inf(1)
	for _, tick := range c.yTicks {
		y := c.At(c.X.Min, tick.Value).Y
		l.Line(t.Line(t.Muted, 1), draw.Pt(left-tickLength, y), draw.Pt(left, y))
		if y < free {
			l.Text(t.Quiet(draw.Right), draw.Pt(left-2*tickLength, y), t.Small.Fit(tick.Text, room))
			free = y - lineHeight
		}
	}
	label := c.Y.label(t.Small, c.bounds.H-textLine(t))
	upright := t.Quiet(draw.Centre)
	upright.Vertical = true
	y := max(c.Area.Centre().Y, c.bounds.Y+t.Small.Width(label)/2)
	l.Text(upright, draw.Pt(c.bounds.X+lineHeight/2, y), label)
}

// Row returns the chart with its data in another area of the same width, for
// rows that share an X axis. Only the labelled row shows that axis's text.
func (c *Chart) Row(area draw.Rect, labelled bool) *Chart {
	row := *c
	area.H = max(area.H, 1)
	row.Canvas = NewCanvas(c.frame, area, area)
	if !labelled {
		row.xTicks = nil
		row.X.Label, row.X.Shorter = "", nil
	}
	return &row
}
