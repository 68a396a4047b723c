package duality

import (
	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// board is the simplex with the ball on it.
type board struct {
	*View
	widget.Board
	lines []plot.Label // placed after those of the marks
}

func (v *View) layOutBall(f *panel.Frame, r draw.Rect) {
	t, l, b := f.Theme, &f.Back, &board{View: v}
	r = f.Head(r, "Measures: the information ball", "The information ball")
	b.Crowded = widget.Crowded(r)
	b.Board.Layout(f, r, simplex.Figure{
		Family: v.family, Names: widget.Names(outcomes), Right: spec.Triangle.Of(v.spec) == "right",
		Curve: simplex.ShownIf(v.layers.Has("curve")), Terse: true,
	})
	b.compass(f)
	if v.layers.Has("sets") && v.info > 0 {
		outline, color := b.Contour(v.info), widget.InfoColor(t)
		l.Polygon(draw.Style{Fill: color.Fade(0.11)}, outline...)
		l.Line(t.Line(color, 2.2), outline...)
		b.Labels.Avoid(plot.Firm, outline...)
		b.lines = append(b.lines, setName(t, "ball", "information ≤ I", outline))
	}
	if v.layers.Has("measure") {
		b.moves(f)
	}
	if v.layers.Has("tangent") {
		b.markOptimum(f)
	}
	prior := b.Prior(f, true)
	prior.Text, prior.Toward = "prior", draw.Pt(-0.8, -0.6) // its ν would be mistaken for the move v
	b.Notes = append(b.Notes, prior)
	if v.layers.Has("measure") {
		b.Notes = append(b.Notes, b.Free(f, v.measure))
	}
	b.Notes = append(b.Notes, b.lines...)
	b.Finish(f, func(outcome int) *panel.Form {
		return widget.OutcomeForm(v.spec, v.family.Utility(), outcome)
	})
	v.AddProbe(b.Probe)
}

// setName returns the label of a convex set, somewhere along its outline.
func setName(t *plot.Theme, name, detail string, outline []draw.Point) plot.Label {
	label := plot.Label{Text: name, Style: t.Strong(draw.Left), Gap: 6, Toward: draw.Pt(-0.7, -0.7), Far: true}
	if !t.Compact {
		label.Detail = detail
	}
	label.Near = plot.Along(outline, 0.62, 0.7, 0.55, 0.78, 0.45, 0.2, 0.28, 0.35)
	return label
}

// bounds returns the box round the triangle, which keeps marks off the corners' names.
func (b *board) bounds() draw.Rect {
	first, second, third := b.At([]float64{1, 0, 0}), b.At([]float64{0, 1, 0}), b.At([]float64{0, 0, 1})
	left, top := min(first.X, second.X), min(second.Y, third.Y)
	return draw.Rect{X: left, Y: top, W: max(first.X, third.X) - left, H: first.Y - top}
}

// compass paints the utility as an arrow that turns, in a corner that the triangle leaves free.
func (b *board) compass(f *panel.Frame) {
	t, l, color, box := f.Theme, &f.Back, widget.UtilityColor(f.Theme), b.bounds()
	radius, line := min(0.095*box.W, 44), t.Pick(26, 20)
	centre := draw.Pt(box.X+radius+8, box.Y+radius+line+2)
	if b.Right {
		centre.X = box.Right() - radius - 8
	}
	name := draw.Pt(centre.X, centre.Y-radius-line*0.9)
	b.Labels.Text(l, t.Strong(draw.Centre), name, plot.First(t.Name, 0.3*box.W, "utility x", "x"))
	b.Labels.Block(draw.Around(centre, radius+8))
	l.Marker(draw.Style{Fill: t.Wash, Stroke: t.Line(t.Rule, 1)}, draw.Circle, radius, centre)
	tip := centre.Add(b.direction().Mul(radius))
	widget.Grip(f, tip, color, b.turnHandle("turn", centre))
	widget.Arrow(l, t.Line(color, 2.6), centre, tip)
	l.Marker(draw.Style{Fill: color}, draw.Circle, 3, centre)
}

// turnHandle returns a handle that turns the utility about a point.
func (v *View) turnHandle(id string, about draw.Point) panel.Handle {
	return panel.Handle{
		ID: id, Label: "turn the utility x", Value: spec.Utility.Text(v.spec), Nudge: v.nudge,
		Drag: func(to draw.Point) []spec.Change { return v.turnTo(angle(to.Sub(about))) },
	}
}

// markOptimum paints the optimum and the utility's arrow, which stands square on
// the supporting line there.
func (b *board) markOptimum(f *panel.Frame) {
	t, l, color, box := f.Theme, &f.Back, widget.UtilityColor(f.Theme), b.bounds()
	at, way := b.At(b.optimum), b.direction()
	if way.Len() > 0 {
		if b.layers.Has("sets") {
			b.supportingLine(f, at, way)
		}
		if tip := at.Add(way.Mul(t.Pick(36, 22))); box.Grow(6).Contains(tip) {
			widget.Arrow(l, t.Line(color, 2.6), at, tip)
			b.Labels.Avoid(plot.Firm, at, tip)
			b.lines = append(b.lines, widget.Note(t, "x", way, tip))
		}
	}
	b.Notes = append(b.Notes, widget.Marked(f, b.Labels, b.MarkMeasure(l, widget.OptimumMark(t), b.optimum), "optimum", across(way).Add(way.Mul(2))))
}

// supportingLine paints the level line of utility that touches the ball at the optimum.
func (b *board) supportingLine(f *panel.Frame, at, way draw.Point) {
	t, box := f.Theme, b.bounds()
	reach := across(way).Mul(0.12 * box.W)
	ends := b.Level(b.family.Mean(b.optimum))
	if len(ends) != 2 || ends[0].Sub(ends[1]).Len() < 1.5*reach.Len() { // it touches a corner, or nearly
		ends = []draw.Point{at.Sub(reach), at.Add(reach)}
	}
	plot.ClipLine(&f.Back, box.Grow(3), t.Line(widget.UtilityColor(t), 2.2), ends...)
	b.Labels.Avoid(plot.Firm, ends...)
	line := widget.Note(t, "supporting line", way, ends[0], ends[1], ends[0].Lerp(at, 0.4), ends[1].Lerp(at, 0.4))
	line.Or = []string{"supporting\nline"}
	b.lines = append(b.lines, line)
}

// moves paints the move from the prior to the free measure, and the same move
// reversed. A dot shows where each one's ray leaves the ball.
func (b *board) moves(f *panel.Frame) {
	t, l, color := f.Theme, &f.Back, widget.FreeColor(f.Theme)
	prior, move := b.At(b.family.Prior()), b.At(b.move)
	if move.Len() < 1 {
		return
	}
	for i, sign := range [2]float64{1, -1} {
		tip := prior.Add(move.Mul(sign))
		if edge, _, err := b.ball.Boundary(nil, floats.ScaleTo(make([]float64, outcomes), sign, b.move)); err == nil && b.layers.Has("sets") {
			l.Line(t.Line(color.Fade(0.5), 1), prior, b.At(edge))
			l.Marker(draw.Style{Fill: color}, draw.Circle, t.Pick(3.2, 2.4), b.At(edge))
		}
		stroke := moveStroke(t, i)
		if i == 0 { // stop short of the measure's mark
			tip = tip.Sub(move.Unit().Mul(min(t.Pick(8, 6), move.Len())))
		}
		if box := b.bounds().Grow(3); box.Contains(tip) {
			widget.Arrow(l, stroke, prior, tip)
		} else {
			plot.ClipLine(l, box, stroke, prior, tip)
		}
		b.Labels.Avoid(plot.Firm, prior, tip)
		note := widget.Note(t, [2]string{"there, v", "back, −v"}[i], across(move.Unit()), plot.Along([]draw.Point{prior, tip}, 0.6, 0.8, 0.4)...)
		note.Or = []string{[2]string{"there", "back"}[i], [2]string{"v", "−v"}[i]}
		b.lines = append(b.lines, note)
	}
}

// moveStroke is solid for the move there, and dashed for the move back.
func moveStroke(t *plot.Theme, i int) draw.Stroke {
	if i == 0 {
		return t.Line(widget.FreeColor(t), 2.2)
	}
	return t.Dashed(widget.FreeColor(t), 2.2)
}
