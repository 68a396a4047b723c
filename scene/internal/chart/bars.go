package chart

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Reveal returns the canvas for a chart that is drawn from the left, of which only
// a share shows so far.
func (c Canvas) Reveal(share float64) Canvas {
	c.Area.W *= share
	return c
}

// ErrorBar paints a line with a cap at each end, if its middle is on the canvas.
func (c Canvas) ErrorBar(color draw.Color, from, to draw.Point) {
	if from == to || !c.Holds(from.Lerp(to, 0.5)) {
		return
	}
	t := c.frame.Theme
	stroke := t.Line(color, 1.3)
	across := to.Sub(from).Unit().Perpendicular().Mul(t.Pick(3, 2))
	c.Guide(stroke, from, to)
	for _, end := range [...]draw.Point{from, to} {
		c.list().Line(stroke, end.Sub(across), end.Add(across))
	}
}

// Bar paints a pale upright bar between two points, if its foot is on the canvas.
func (c Canvas) Bar(color draw.Color, foot, top draw.Point, width float64) {
	if half := draw.Pt(width/2, 0); c.Holds(foot) {
		c.list().Box(draw.Style{Fill: color.Fade(0.25)}, draw.Between(foot.Sub(half), top.Add(half)), 0)
	}
}

// TextAbove writes a text centred over a point, if that is on the canvas. Leave
// [TextAboveRoom] over the chart for it.
func (c Canvas) TextAbove(at draw.Point, text string) {
	t := c.frame.Theme
	if c.Holds(at) {
		c.Labels.Text(c.list(), t.Fine(draw.Centre), at.Sub(draw.Pt(0, TextAboveRoom(t))), text)
	}
}

// TextAboveRoom returns how far over its point [Canvas.TextAbove] writes.
func TextAboveRoom(t *plot.Theme) float64 { return t.Small.Size * 1.1 }
