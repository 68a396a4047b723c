package duality

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

func init() { panels["numbers"] = newNumbersPanel }

// newNumbersPanel returns the inequality and the two distances.
func newNumbersPanel(v *View, f *panel.Frame) panel.Panel {
	t, m := f.Theme, v.model
	color := widget.FreeColor(t)
	solid := draw.Style{Fill: color}
	dashed := draw.Style{Fill: color.Fade(0.12), Stroke: t.Dashed(color, 1.2)}
	bound := draw.Style{Fill: widget.UtilityColor(t)}
	h, p := "h(x) = "+number(m.Support), "p(v) = "+number(m.There)
	inequality := comparison{
		shown: v.shows.measure, leastScale: m.Support,
		headings: []string{"No move gains more than h(x)·p(v)", "⟨x, v⟩ ≤ h(x)·p(v)"},
		amounts: [2]amount{
			{[]string{"the move's gain ⟨x, v⟩", "gain ⟨x, v⟩"}, m.Gain, solid},
			{[]string{"its bound h(x)·p(v)", "h(x)·p(v)"}, m.Bound(), bound},
		},
		fullNote: "The best gain in the ball is " + h + ", and the move is " + p +
			" radii long. The bars are equal when it heads for the optimum.",
		shortNote: h + ", " + p,
	}
	distances := comparison{
		shown: v.shows.measure, leastScale: 1,
		headings: []string{"The way there and the way back", "There and back"},
		amounts: [2]amount{
			{[]string{"from the prior to μ: p(v)", "there p(v)"}, m.There, solid},
			{[]string{"from μ to the prior: p(−v)", "back p(−v)"}, m.Back, dashed},
		},
		fullNote: "Each is measured by how far the ball reaches that way. " +
			"A lopsided ball makes them differ.",
		shortNote: "in radii of the ball",
	}
	return layout.Column(inequality, distances)
}

// comparison is a panel of two amounts as bars on one scale, above a note.
type comparison struct {
	shown               bool // if not, it only keeps its room
	headings            []string
	amounts             [2]amount
	leastScale          float64 // the bars' scale reaches at least this far
	fullNote, shortNote string
}

// amount is a number with its bar.
type amount struct {
	names []string // from the fullest
	value float64
	style draw.Style
}

// amountHeights returns the heights of an amount's text, of its bar, and of the two with a gap.
func amountHeights(t *plot.Theme) (text, bar, whole float64) {
	text, bar = 1.4*t.Text.Size, t.Pick(12, 7)
	return text, bar, text + bar + t.Pick(9, 3)
}

// Limits allows the note a number of lines without measuring it. Its numbers change
// in a drag, and the panels must stay still.
func (c comparison) Limits(f *panel.Frame, _ float64) panel.Limits {
	const mostLines = 5
	t := f.Theme
	_, _, amountHeight := amountHeights(t)
	bars, line := f.HeadHeight()+2*amountHeight, math.Ceil(plot.ParagraphHeight(t.Small, 100, "x"))
	return panel.Limits{
		MinWidth: t.Pick(180, 145), MinHeight: bars + line, MaxHeight: bars + mostLines*line,
	}
}

func (c comparison) Paint(f *panel.Frame, r draw.Rect) {
	if !c.shown {
		return
	}
	t, l := f.Theme, &f.Back
	r = f.Head(r, c.headings...)
	scale := c.scale()
	textHeight, barHeight, wholeHeight := amountHeights(t)
	for _, a := range c.amounts {
		y, value := r.Y+textHeight/2, number(a.value)
		name := plot.First(t.Text, r.W-t.Name.Width(value)-6, a.names...)
		l.Text(t.Strong(draw.Right), draw.Pt(r.Right(), y), value)
		l.Text(t.Plain(draw.Left), draw.Pt(r.X, y), name)
		rail := draw.Rect{X: r.X, Y: r.Y + textHeight + 1, W: r.W, H: barHeight}
		widget.Bar(l, draw.Style{Fill: t.Wash}, rail, 0, 1)
		widget.Bar(l, a.style, rail, scale.Fraction(0), scale.Fraction(a.value))
		r = r.Inset(0, wholeHeight, 0, 0)
	}
	note := c.fullNote
	if plot.ParagraphHeight(t.Small, r.W, note) > r.H {
		note = t.Small.Fit(c.shortNote, r.W)
	}
	plot.Paragraph(l, t.Quiet(draw.Left), r, note)
}

// scale returns the range of the bars, which holds 0 and the finite amounts, and is never empty.
func (c comparison) scale() chart.Axis {
	axis := chart.Axis{Max: max(c.leastScale, math.SmallestNonzeroFloat64)}
	for _, a := range c.amounts {
		if !math.IsInf(a.value, 0) {
			axis.Min, axis.Max = min(axis.Min, a.value), max(axis.Max, a.value)
		}
	}
	return axis
}
