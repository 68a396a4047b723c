package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

// This file has the tangents of the graphs, and where they meet the Y axis.

// headings returns a graph's headings. The first is only true of a graph with a tangent.
func (g graph) headings(aboutTangent, plain string) []string {
	if g.shows.chartTangents() {
		return []string{aboutTangent, plain}
	}
	return []string{plain}
}

// slopeName adds to a slope's name the factor that it gains when information is in bits.
func slopeName(t *plot.Theme, name, factor string) string {
	if t.PerNat == 1 {
		return name
	}
	return name + factor
}

// hasTangent reports whether a chart shows the tangent at the optimum, which has this slope.
func (g graph) hasTangent(c *chart.Chart, slope float64) bool {
	return g.shows.chartTangents() && c.Holds(g.place(c, g.model.Point)) && !math.IsInf(slope, 0)
}

// paintTangent paints the line with a slope through the optimum, and names it.
func (g graph) paintTangent(
	t *plot.Theme, c *chart.Chart, slope float64, color draw.Color, name string,
) {
	at := c.Clamp(g.place(c, g.model.Point))
	along := draw.Pt(c.Area.W/(c.X.Max-c.X.Min), -slope*c.Area.H/(c.Y.Max-c.Y.Min)).Unit()
	reach := along.Mul(c.Area.W + c.Area.H)
	c.Line(t.Line(color, 1.6), at.Sub(reach), at.Add(reach))
	var near []draw.Point
	for _, share := range [...]float64{0.2, 0.13, 0.28, -0.2, -0.3, -0.42} {
		near = append(near, at.Add(along.Mul(share*c.Area.W)))
	}
	c.Label(widget.Note(t, name, along.Perpendicular(), near...))
}

// intercept is where a tangent meets X = 0.
type intercept struct {
	y            float64
	color        draw.Color
	symbol, text string // its name, and its value as it is written
}

func (i intercept) paint(t *plot.Theme, c *chart.Chart) {
	at := c.At(0, i.y)
	if !c.Holds(at) {
		return
	}
	style := draw.Style{Fill: i.color, Stroke: t.Line(t.Paper, 1)}
	c.Mark(plot.Mark{Shape: draw.Square, Style: style, Radius: t.Pick(4, 3)}, at)
	c.Label(plot.Label{
		Text: i.symbol + " = " + i.text, Or: []string{i.symbol}, Style: widget.NoteStyle(t),
		Near: []draw.Point{at}, Gap: 8, Toward: draw.Pt(0.9, 0.4),
	})
}
