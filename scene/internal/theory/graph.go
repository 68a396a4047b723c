package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// graph is what the panels of U(β), I(U), Ψ(β) and Φ(T) have in common: one of the
// family's functions, with the optimum on it.
type graph struct {
	id     string
	model  *theory.Model
	shows  layers
	alone  bool // no simplex is shown, so the graph names the optimum and the worst branch
	values func(solver.Point) (x, y float64)
	paths  pathCache

	// Dragging the optimum along X sets one quantity, just as that quantity's slider does.
	quantity   theory.Quantity
	slider     *widget.Slider
	reciprocal bool // X is 1 over that quantity
}

// newGraph returns the graph of a function of β.
func newGraph(v *View, f *panel.Frame, id string, values func(solver.Point) (x, y float64)) graph {
	return graph{
		id: id, model: v.model, shows: v.shows, alone: !v.hasPanel("simplex"), values: values,
		paths: v.paths, quantity: theory.Beta, slider: betaSlider(f.Theme, v.model),
	}
}

// Limits keeps a graph from being very flat or very tall, which would hide its bend.
func (graph) Limits(f *panel.Frame, width float64) panel.Limits {
	const flattest, tallest, enoughHeight = 0.5, 1.3, 160
	limits := chart.Limits(f)
	limits.MinHeight = max(limits.MinHeight, min(flattest*width, enoughHeight))
	limits.MaxHeight = tallest * width
	return limits
}

// quantityAt returns the value of the dragged quantity at a value of X.
func (g graph) quantityAt(x float64) float64 {
	if g.reciprocal {
		return 1 / x
	}
	return x
}

// place returns where a point is drawn. One that is off the chart is put just
// outside it, where the curve needs no detail.
func (g graph) place(c *chart.Chart, point solver.Point) draw.Point {
	const margin = 2
	return c.Area.Grow(margin).Clamp(c.At(g.values(point)))
}

// paintCurves paints the axes and the function. The worst branch is dashed, as on
// the simplex, unless there is a second family to be told apart.
func (g graph) paintCurves(t *plot.Theme, c *chart.Chart) {
	c.PaintAxes()
	switch {
	case !g.shows.curve:
	case g.model.Compared != nil:
		g.paintCompared(t, c, g.model.Curve)
		g.paintCompared(t, c, g.model.Compared)
	default:
		best, worst := g.branches(c, g.model.Curve)
		g.paintBranches(t, c, best, worst)
	}
}

func (g graph) paintBranches(t *plot.Theme, c *chart.Chart, best, worst []draw.Point) {
	c.Line(t.Dashed(t.Muted, 1.4), worst...)
	c.Line(t.Line(t.Ink, 2.2), best...)
	if g.alone {
		near := alongVisible(c, worst, 0.6, 0.75, 0.4)
		c.Label(widget.QuietNote(t, "worst, β < 0", draw.Pt(0.5, -0.85), near...))
	}
}

// paintCompared paints the binary family's curve, or the interval's dashed one, by name.
func (g graph) paintCompared(t *plot.Theme, c *chart.Chart, curve *theory.Curve) {
	best, worst := g.branches(c, curve)
	stroke := t.Curve()
	label := plot.Label{
		Text: curve.Kind.String(), Detail: "x = c ± d", Style: t.Strong(draw.Left),
		Near: alongVisible(c, best, 0.7, 0.8, 0.6, 0.9), Gap: 9, Toward: draw.Pt(-0.6, -0.8),
	}
	if curve.Kind == theory.Interval {
		stroke.Dash, stroke.Gap = 8*t.Weight, 5*t.Weight
		label.Detail = "c − d ≤ x ≤ c + d"
		label.Toward = label.Toward.Mul(-1)
	}
	c.Line(stroke, best...)
	c.Line(stroke, worst...)
	c.Label(label)
}

// alongVisible returns the points at fractions of the way along what a chart shows of a path.
func alongVisible(c *chart.Chart, path []draw.Point, fractions ...float64) []draw.Point {
	return plot.Along(plot.Inside(c.Area, path), fractions...)
}

// finish paints the optimum and the labels, and adds the detail under the pointer.
func (g graph) finish(f *panel.Frame, c *chart.Chart) {
	if g.shows.optimum {
		g.paintOptimum(f, c)
	}
	c.Finish()
	if g.shows.curve {
		c.OnHover(func(f *panel.Frame) { g.explain(f, c) })
	}
}

// paintOptimum paints the optimum with its handle. One that is off the chart waits at its edge.
func (g graph) paintOptimum(f *panel.Frame, c *chart.Chart) {
	t, place := f.Theme, g.place(c, g.model.Point)
	at := c.Clamp(place)
	if g.slider.Lo < g.slider.Hi {
		widget.DragHandle(f, at, t.Ink, g.handle(c))
	}
	c.Labels.AvoidHandle(at)
	mark := widget.OptimumMark(t)
	label := widget.Note(t, pointName(g.model), draw.Pt(-0.8, -0.6), at)
	label.Gap = t.Pick(13, 10)
	label.Far = true
	if !c.Holds(place) {
		mark.Style.Stroke = t.Line(t.Muted, 1.2)
		label.Text = "off the chart"
	}
	c.Mark(mark, at)
	if g.alone || !c.Holds(place) {
		c.Label(label)
	}
}

func (g graph) handle(c *chart.Chart) panel.Handle {
	s := g.slider
	return panel.Handle{
		ID: g.id + "-point", Label: s.Name + " " + s.Symbol + ", on the chart", Value: s.Text,
		Drag: func(to draw.Point) []spec.Change {
			x, _ := c.Values(c.Clamp(to))
			return s.To(s.Fraction(g.quantityAt(x)))
		},
		Nudge: func(steps draw.Point) []spec.Change {
			if g.reciprocal { // the point still goes the way of the arrow key
				steps = steps.Mul(-1)
			}
			return s.Nudge(steps)
		},
	}
}

// explain shows the point of the curve under the pointer.
func (g graph) explain(f *panel.Frame, c *chart.Chart) {
	x, _ := c.Values(f.Pointer)
	point, err := theory.Constraint{Quantity: g.quantity, Value: g.quantityAt(x)}.Solve(g.model.Family)
	if err == nil && f.Active == "" {
		f.Theme.Dot().Sized(3.5).Draw(&f.Front, c.Clamp(g.place(c, point)))
		f.Tooltip("On the curve", pointRows(f.Theme, g.model, point)...)
	}
}
