package duality

import (
	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/duality"
	"github.com/infotrail/infotrail/scene/spec"
)

func init() { panels["ball"] = newBallPanel }

// ballPanel is the simplex with the information ball on it.
type ballPanel struct {
	figure  simplex.Figure
	model   *duality.Model
	shows   layers
	utility utilityArrow
	form    func(outcome int) *panel.Form
}

func newBallPanel(v *View, _ *panel.Frame) panel.Panel {
	figure := simplex.Figure{
		Family: v.model.Family, Names: widget.Names(duality.Outcomes), Terse: true,
		Right: spec.Triangle.Of(v.spec) == "right", Curve: simplex.ShownIf(v.shows.curve),
	}
	form := func(outcome int) *panel.Form {
		return widget.OutcomeForm(v.spec, v.utility.values, outcome)
	}
	p := ballPanel{figure, v.model, v.shows, v.utility, form}
	return layout.Headed(p, "Measures: the information ball", "The information ball")
}

func (ballPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	t := f.Theme
	const tallest = 1.2 // times the width; the triangle has no use for more
	return panel.Limits{
		MinWidth: t.Pick(290, 215), MinHeight: t.Pick(260, 200), MaxHeight: tallest * width,
	}
}

func (p ballPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, p.model
	s := widget.NewSimplex(f, r, p.figure)
	// Marks keep to the box round the triangle, and so off the corners' names.
	inside := s.Canvas
	inside.Area = triangleBox(s).Grow(3)
	p.paintCompass(f, s)

	var ballLabel []plot.Label // placed after those of the marks
	if p.shows.sets && m.Radius > 0 {
		label := paintSet(t, inside, s.Contour(m.Radius), widget.InfoColor(t), "ball", "information ≤ I")
		ballLabel = append(ballLabel, label)
	}
	if p.shows.measure && s.At(m.Move).Len() >= 1 {
		p.paintMoves(f, s, inside)
	}
	if p.shows.tangent {
		p.paintOptimum(f, s, inside)
	}
	prior := s.Prior(true)
	prior.Text = "prior" // its ν would be mistaken for the move v
	prior.Toward = draw.Pt(-0.8, -0.6)
	s.Label(prior)
	if p.shows.measure {
		s.Label(s.Free(m.Measure))
	}
	s.Label(ballLabel...)
	s.Finish(p.form)
}

// triangleBox returns the box round a triangle of either shape.
func triangleBox(s *widget.Simplex) draw.Rect {
	first, second, third := s.At(corner(0)), s.At(corner(1)), s.At(corner(2))
	left, top := min(first.X, second.X), min(second.Y, third.Y)
	return draw.Rect{X: left, Y: top, W: max(first.X, third.X) - left, H: first.Y - top}
}

// paintCompass paints the utility as an arrow that turns, in a corner that the
// triangle leaves free.
func (p ballPanel) paintCompass(f *panel.Frame, s *widget.Simplex) {
	const margin = 8
	t, l, box := f.Theme, &f.Back, triangleBox(s)
	radius, nameHeight := min(0.095*box.W, 44), t.Pick(26, 20)
	centre := draw.Pt(box.X+radius+margin, box.Y+nameHeight+radius+2)
	if s.Right {
		centre.X = box.Right() - radius - margin
	}
	name := plot.First(t.Name, 0.3*box.W, "utility x", "x")
	s.Labels.Text(l, t.Strong(draw.Centre), draw.Pt(centre.X, centre.Y-radius-0.9*nameHeight), name)
	s.Labels.Block(draw.Around(centre, radius+margin))

	color, tip := widget.UtilityColor(t), centre.Add(p.utility.direction().Mul(radius))
	l.Marker(draw.Style{Fill: t.Wash, Stroke: t.Line(t.Rule, 1)}, draw.Circle, radius, centre)
	widget.DragHandle(f, tip, color, p.utility.handle("turn", centre))
	widget.Arrow(l, utilityStroke(t), centre, tip)
	l.Marker(draw.Style{Fill: color}, draw.Circle, 3, centre)
}

// paintOptimum paints the optimum, the level line of utility that supports the ball
// there, and the utility's arrow, which stands square on that line.
func (p ballPanel) paintOptimum(f *panel.Frame, s *widget.Simplex, inside chart.Canvas) {
	t, m := f.Theme, p.model
	at, way := s.At(m.Optimum), p.utility.direction()
	if p.shows.sets && way.Len() > 0 {
		reach := 0.12 * inside.Area.W
		line := newSupportingLine(at, way, reach)
		// The line runs from edge to edge, unless it is so near a corner as to be too short.
		ends := s.Level(m.Family.Mean(m.Optimum))
		if len(ends) == 2 && ends[0].Sub(ends[1]).Len() >= 1.5*reach {
			line.from, line.to = ends[0], ends[1]
		}
		line.paint(t, inside, widget.UtilityColor(t))
	}
	if tip := at.Add(way.Mul(t.Pick(36, 22))); way.Len() > 0 && inside.Holds(tip) {
		paintArrow(f, inside, utilityStroke(t), at, tip)
		s.Label(widget.Note(t, "x", way, tip))
	}
	toward := way.Perpendicular().Add(way.Mul(2))
	s.Label(s.Point(widget.OptimumMark(t), m.Optimum, "optimum", toward))
}

// paintMoves paints the move from the prior to the free measure, and the same move
// reversed. A dot shows where each one's ray leaves the ball.
func (p ballPanel) paintMoves(f *panel.Frame, s *widget.Simplex, inside chart.Canvas) {
	t, m := f.Theme, p.model
	color, prior, length := widget.FreeColor(t), s.At(m.Family.Prior()), s.At(m.Move).Len()
	reversed := floats.ScaleTo(make([]float64, duality.Outcomes), -1, m.Move)
	for _, move := range []struct {
		vector       []float64
		length       float64
		stroke       draw.Stroke
		word, symbol string
	}{
		// The first stops short of the free measure's mark.
		{m.Move, max(length-t.Pick(8, 6), 0), t.Line(color, 2.2), "there", "v"},
		{reversed, length, t.Dashed(color, 2.2), "back", "−v"},
	} {
		if edge, _, err := m.Ball.Boundary(nil, move.vector); err == nil && p.shows.sets {
			f.Back.Line(t.Line(color.Fade(0.5), 1), prior, s.At(edge))
			f.Back.Marker(draw.Style{Fill: color}, draw.Circle, t.Pick(3.2, 2.4), s.At(edge))
		}
		tip := prior.Add(s.At(move.vector).Unit().Mul(move.length))
		if inside.Holds(tip) {
			paintArrow(f, inside, move.stroke, prior, tip)
		} else {
			inside.Line(move.stroke, prior, tip)
		}
		near := plot.Along([]draw.Point{prior, tip}, 0.6, 0.8, 0.4)
		label := widget.Note(t, move.word+", "+move.symbol, s.At(m.Move).Unit().Perpendicular(), near...)
		label.Or = []string{move.word, move.symbol}
		s.Label(label)
	}
}
