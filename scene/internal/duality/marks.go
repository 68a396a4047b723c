package duality

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

// This file has the marks that the ball and its polar set share.

// paintSet paints a convex set, and returns its label, for somewhere along its outline.
func paintSet(
	t *plot.Theme, c chart.Canvas, outline []draw.Point, color draw.Color, name, detail string,
) plot.Label {
	c.Region(draw.Style{Fill: color.Fade(0.1)}, outline...)
	c.Line(t.Line(color, 2.2), outline...)
	return plot.Label{
		Text: name, Detail: t.Wording(detail, ""), Style: t.Strong(draw.Left),
		Near: plot.Along(outline, 0.62, 0.7, 0.55, 0.78, 0.45, 0.2, 0.28, 0.35),
		Gap:  6, Toward: draw.Pt(-0.7, -0.7), Far: true,
	}
}

// supportingLine is a line that touches a convex set.
type supportingLine struct {
	at, outwards draw.Point // where it touches, and the side that the set is not on
	from, to     draw.Point
}

// newSupportingLine returns the line that reaches so far each way from a point.
func newSupportingLine(at, outwards draw.Point, reach float64) supportingLine {
	along := outwards.Perpendicular().Mul(reach)
	return supportingLine{at, outwards, at.Sub(along), at.Add(along)}
}

func (s supportingLine) paint(t *plot.Theme, c chart.Canvas, color draw.Color) {
	c.Line(t.Line(color, 2.2), s.from, s.to)
	near := []draw.Point{s.from, s.to, s.from.Lerp(s.at, 0.4), s.to.Lerp(s.at, 0.4)}
	label := widget.Note(t, "supporting line", s.outwards, near...)
	label.Or = []string{"supporting\nline"}
	c.Label(label)
}

// paintArrow paints an arrow that labels keep off.
func paintArrow(f *panel.Frame, c chart.Canvas, stroke draw.Stroke, from, tip draw.Point) {
	widget.Arrow(&f.Back, stroke, from, tip)
	c.Labels.Avoid(plot.Firm, from, tip)
}

// utilityStroke is the stroke of the utility's arrow.
func utilityStroke(t *plot.Theme) draw.Stroke { return t.Line(widget.UtilityColor(t), 2.6) }
