package theory

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// graph is a chart of one of the family's functions, with the optimum on it.
type graph struct {
	*View
	*chart.Chart
	id     string
	values func(solver.Point) (x, y float64)
	dial   *hand.Dial              // what a drag of the optimum holds
	dialAt func(x float64) float64 // the dial's value at a place along the X axis

	branches [2][]draw.Point // where the curve is drawn; empty if it is hidden
	labels   plot.Labels
	notes    []plot.Label
}

func same(x float64) float64 { return x }

func (g *graph) layOut(f *panel.Frame, r draw.Rect, x, y chart.Axis) {
	g.Chart = chart.New(f, r, x, y)
	g.labels.Reset(f.Theme, g.Area.Inset(2, -4, -4, 1))
	if g.layers.Has("curve") {
		g.branches = g.paths(g.curve)
	}
}

// extent returns the axis that holds the curve's values over an X axis, and some others.
func (g *graph) extent(x chart.Axis, also ...float64) chart.Axis {
	const steps = 16
	y := chart.Axis{Min: slices.Min(also), Max: slices.Max(also)}
	for i := range steps + 1 {
		beta := g.dialAt(x.Value(float64(i) / steps))
		if g.kind == "gaussian" {
			beta = max(beta, leastGaussianBeta)
		}
		if _, value := g.values(g.curve.at(beta)); !math.IsInf(value, 0) && !math.IsNaN(value) {
			y.Min, y.Max = min(y.Min, value), max(y.Max, value)
		}
	}
	return y.Pad(0.05, 0.05)
}

// place returns where a point is drawn. One that is off the chart is put just
// outside it, where the curve needs no detail.
func (g *graph) place(point solver.Point) draw.Point {
	const margin = 2
	return g.Area.Grow(margin).Clamp(g.At(g.values(point)))
}

// paths returns where each branch of a curve is drawn, outwards from β = 0.
func (g *graph) paths(c *curve) (paths [2][]draw.Point) {
	for branch := range paths {
		points := c.points(solver.Branch(branch), g.place)
		paths[branch] = make([]draw.Point, len(points))
		for i, point := range points {
			paths[branch][i] = g.place(point)
		}
	}
	return paths
}

func (g *graph) stroke(f *panel.Frame, stroke draw.Stroke, path ...draw.Point) {
	g.Stroke(&f.Back, stroke, path...)
	g.labels.Avoid(plot.Firm, path...)
}

// rule paints a quiet line across the chart.
func (g *graph) rule(f *panel.Frame, from, to draw.Point) {
	g.Stroke(&f.Back, f.Theme.Line(f.Theme.Rule, 1), from, to)
	g.labels.Avoid(plot.Firm/4, from, to)
}

// alone reports whether there is no simplex to explain the marks that the charts share with it.
func (g *graph) alone() bool { return !spec.Panels.Of(g.spec).Has("simplex") }

// comparing reports whether the binary and interval families are charted together.
func (v *View) comparing() bool { return v.twin != nil && v.layers.Has("compare") }

// curves paints the axes and the function: the worst branch dashed, as on the
// simplex, unless a second family is there to be told apart.
func (g *graph) curves(f *panel.Frame) {
	t := f.Theme
	g.PaintAxes()
	if !g.layers.Has("curve") {
		return
	}
	if !g.comparing() {
		worst := g.branches[solver.Lower]
		g.stroke(f, t.Dashed(t.Muted, 1.4), worst...)
		if g.alone() {
			name := widget.Note(t, "worst, β < 0", draw.Pt(0.5, -0.85), plot.Along(plot.Inside(g.Area, worst), 0.6, 0.75, 0.4)...)
			name.Style = t.Quiet(draw.Left)
			g.notes = append(g.notes, name)
		}
		g.stroke(f, t.Line(t.Ink, 2.2), g.branches[solver.Upper]...)
		return
	}
	binary, interval := g.branches, g.paths(g.twin)
	if g.kind == "interval" {
		binary, interval = interval, binary
	}
	dashed := t.Curve()
	dashed.Dash, dashed.Gap = 8*t.Weight, 5*t.Weight
	for i, branches := range [2][2][]draw.Point{binary, interval} {
		for _, path := range branches {
			g.stroke(f, [2]draw.Stroke{t.Curve(), dashed}[i], path...)
		}
		near := plot.Along(plot.Inside(g.Area, branches[solver.Upper]), 0.7, 0.8, 0.6, 0.9)
		name := widget.Note(t, [2]string{"binary", "interval"}[i], draw.Pt(0.6, 0.8).Mul(float64(2*i-1)), near...)
		name.Style, name.Minor, name.Gap = t.Strong(draw.Left), false, 9
		if g.Area.W > 400 {
			name.Detail = [2]string{"x = c ± d", "c − d ≤ x ≤ c + d"}[i]
		}
		g.notes = append(g.notes, name)
	}
}

// visible returns where the optimum is drawn, and whether that is on the chart.
func (g *graph) visible() (draw.Point, bool) {
	at := g.place(g.point)
	return g.Clamp(at), g.Area.Grow(0.5).Contains(at)
}

// showsTangents reports whether the charts have tangents, which need their curves.
func (v *View) showsTangents() bool { return v.layers.Has("tangent") && v.layers.Has("curve") }

// tangent paints the line through the optimum with a slope, and names it.
func (g *graph) tangent(f *panel.Frame, slope float64, color draw.Color, name string) bool {
	at, on := g.visible()
	along := draw.Pt(g.Area.W/(g.X.Max-g.X.Min), -slope*g.Area.H/(g.Y.Max-g.Y.Min)).Unit()
	if !on || !g.showsTangents() || math.IsInf(slope, 0) {
		return false
	}
	reach := along.Mul(g.Area.W + g.Area.H)
	g.stroke(f, f.Theme.Line(color, 1.6), at.Sub(reach), at.Add(reach))
	var near []draw.Point
	for _, share := range [...]float64{0.2, 0.13, 0.28, -0.2, -0.3, -0.42} {
		near = append(near, at.Add(along.Mul(share*g.Area.W)))
	}
	g.notes = append(g.notes, widget.Note(f.Theme, name, draw.Pt(-along.Y, along.X), near...))
	return true
}

// intercept marks where a tangent meets x = 0, with a bar from another height there.
func (g *graph) intercept(f *panel.Frame, from, y float64, color draw.Color, name string) {
	t, at := f.Theme, g.At(0, y)
	if g.Area.Grow(0.5).Contains(at) {
		g.stroke(f, t.Line(color, 3.5), g.At(0, from), at)
		f.Back.Marker(draw.Style{Fill: color, Stroke: t.Line(t.Paper, 1)}, draw.Square, t.Pick(4, 3), at)
		note := widget.Note(t, name, draw.Pt(0.9, 0.4), at)
		symbol, _, _ := strings.Cut(name, " ")
		note.Minor, note.Gap, note.Or = false, 8, []string{symbol}
		g.notes = slices.Insert(g.notes, 0, note)
	}
}

// finish paints the optimum with its grip, and the labels.
func (g *graph) finish(f *panel.Frame) {
	t := f.Theme
	if at, on := g.visible(); g.layers.Has("optimum") {
		if g.dial.Lo < g.dial.Hi {
			widget.Grip(f, at, t.Ink, panel.Handle{
				ID: g.id + "-point", Label: g.dial.Name + " " + g.dial.Symbol + ", on the chart", Value: g.dial.Text, Nudge: g.nudge,
				Drag: func(to draw.Point) []spec.Change {
					x, _ := g.Values(g.Clamp(to))
					return g.dial.To(g.dial.Fraction(g.dialAt(x)))
				},
			})
		}
		mark, name := widget.OptimumMark(t), widget.Marked(f, &g.labels, at, g.pointName(), draw.Pt(-0.8, -0.6))
		name.Style.Font, name.Minor, name.Gap = t.Small, true, t.Pick(13, 10)
		if !on {
			mark.Style.Stroke, name.Text = t.Line(t.Muted, 1.2), "off the chart"
		}
		mark.Draw(&f.Back, at)
		if !on || g.alone() {
			g.notes = append(g.notes, name)
		}
	}
	for _, note := range g.notes {
		g.labels.Place(note)
	}
	g.labels.Draw(&f.Back)
	g.AddProbe(g.probe)
}

// nudge moves the optimum the way of the arrow key, though T falls as β rises.
func (g *graph) nudge(steps draw.Point) []spec.Change {
	if g.dialAt(2) < g.dialAt(1) {
		steps = steps.Mul(-1)
	}
	return g.dial.Nudge(steps)
}

// probe shows the point of the curve under the pointer.
func (g *graph) probe(f *panel.Frame) {
	if !f.Hover(g.Area) || f.Active != "" || !g.layers.Has("curve") {
		return
	}
	solve := g.family.AtBeta
	if g.dial.ID == spec.Mean.Name {
		solve = g.family.AtMean
	}
	x, _ := g.Values(f.Pointer)
	point, err := solve(g.dialAt(x))
	if t := f.Theme; err == nil {
		t.Dot().Sized(3.5).Draw(&f.Front, g.Clamp(g.place(point)))
		f.Tooltip("On the curve", g.rows(t, point)...)
	}
}
