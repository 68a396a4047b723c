package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/spec"
)

// figure is what the panels with a simplex have in common.
type figure struct {
	simplex.Figure
	model *theory.Model
	shows layers
	form  func(outcome int) *panel.Form
}

// fitsSimplex reports whether the measures can be drawn as a segment, a triangle or a tetrahedron.
func fitsSimplex(m *theory.Model) bool {
	return m.Outcomes() >= 2 && m.Outcomes() <= simplex.MaxCorners
}

// newFigure returns a figure whose handles have IDs that start with a prefix.
func newFigure(v *View, prefix string) figure {
	m := v.model
	return figure{model: m, shows: v.shows, form: v.outcomeForm, Figure: simplex.Figure{
		ID: prefix, Family: m.Discrete, Names: widget.Names(m.Outcomes()), Clear: m.Free.Measure,
		Right: spec.Triangle.Of(v.spec) == "right", Turn: spec.Turn.Of(v.spec),
		Terse: m.Outcomes() == 2,
	}}
}

func (p figure) Limits(f *panel.Frame, width float64) panel.Limits {
	const tallest = 1.3 // times the width; with more, the figure would sink out of a low window
	t := f.Theme
	limits := panel.Limits{
		MinWidth: t.Pick(270, 220), MinHeight: t.Pick(225, 190), MaxHeight: tallest * width,
	}
	if p.model.Outcomes() <= 2 {
		limits.MinHeight = t.Pick(190, 150)
	} else if p.model.Outcomes() == 3 && p.Right {
		limits.MinHeight = t.Pick(250, 228) // its axes take room too
	}
	return limits
}

// trajectoryLayer says whether the trajectory is drawn. With equal utilities there is none.
func (p figure) trajectoryLayer() simplex.Layer {
	return simplex.ShownIf(p.shows.curve && p.model.Varies())
}

// paintPrior paints the prior, which only the finite family lets move, and returns its label.
func (p figure) paintPrior(s *widget.Simplex) plot.Label {
	return s.Prior(p.model.Kind == theory.Finite)
}

// optimalAt returns where the optimal measure at β is drawn.
func (p figure) optimalAt(s *widget.Simplex, beta float64) draw.Point {
	var measure [simplex.MaxCorners]float64
	return s.At(p.Family.Measure(measure[:], beta))
}

// paintOptimum paints the optimum, which slides along the trajectory, and returns
// its label. Call it before painting the other marks.
func (p figure) paintOptimum(f *panel.Frame, s *widget.Simplex) plot.Label {
	t, m := f.Theme, p.model
	if m.Varies() {
		beta := betaSlider(t, m)
		trajectory := func(fraction float64) draw.Point { return p.optimalAt(s, beta.Exact(fraction)) }
		widget.DragHandle(f, p.optimumHandleAt(s), t.Ink, panel.Handle{
			ID: p.ID + "optimum", Label: pointName(m),
			Value: "β = " + beta.Text + "; " + widget.Shares(m.Optimum),
			Drag:  func(to draw.Point) []spec.Change { return beta.To(widget.Nearest(to, trajectory)) },
			Nudge: beta.Nudge,
		})
	}
	return s.Point(widget.OptimumMark(t), m.Optimum, pointName(m), draw.Pt(0.9, -0.4))
}

// optimumHandleAt returns the centre of the optimum's handle. Where its mark merges
// with the prior's or the free measure's it is theirs, so that their handles,
// which come later, take every press. The optimum has the sliders too.
func (p figure) optimumHandleAt(s *widget.Simplex) draw.Point {
	const merged = 4 // pixels
	m := p.model
	at, prior, free := s.At(m.Optimum), s.At(p.Family.Prior()), s.At(m.Free.Measure)
	switch {
	case m.Kind == theory.Finite && prior.Sub(at).Len() < merged:
		return prior
	case p.shows.measure && free.Sub(at).Len() < merged:
		return free
	}
	return at
}
