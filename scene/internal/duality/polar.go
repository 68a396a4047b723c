package duality

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/duality"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["polar"] = newPolarPanel }

// polarPanel is the plane of utilities, less constants, with the polar set on it.
type polarPanel struct {
	model   *duality.Model
	shows   layers
	utility utilityArrow
}

func newPolarPanel(v *View, _ *panel.Frame) panel.Panel {
	p := polarPanel{v.model, v.shows, v.utility}
	return layout.Headed(p, "Utilities: its polar set", "Its polar set")
}

func (polarPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	const tallest = 1.5 // times the width
	t := f.Theme
	return panel.Limits{
		MinWidth: t.Pick(230, 185), MinHeight: t.Pick(230, 200), MaxHeight: tallest * width,
	}
}

// utilityPlane is the canvas of the polar set.
type utilityPlane struct {
	chart.Canvas
	plane  plane
	origin draw.Point
	scale  float64 // pixels to an arrow of length 1
}

func (p polarPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	note := "Each point is a utility, less any constant." + t.Wording("\n", " ") +
		"As the ball grows, its polar shrinks."
	// The note is left out unless the plane above it stays nearly square.
	if height := plot.ParagraphHeight(t.Small, r.W, note) + 1; r.H-height > 0.85*r.W {
		plot.Paragraph(l, t.Quiet(draw.Centre), r.Inset(0, r.H-height, 0, 0), note)
		r = r.Inset(0, 0, 0, height+6)
	}
	c := utilityPlane{
		Canvas: chart.NewCanvas(f, r, r.Grow(-2)), plane: p.utility.plane,
		origin: r.Centre(), scale: min(r.W, r.H) / 2 / p.extent(),
	}
	l.Box(draw.Style{Fill: t.Wash.Mix(t.Paper, 0.3)}, r, 6)
	var labels []plot.Label // placed after those of the dual point
	if p.shows.sets {
		const leastSteps = 32
		edge := func(angle float64) draw.Point { return c.edge(p.model.Ball, draw.Direction(angle)) }
		outline := plot.Sample(0, 2*math.Pi, leastSteps, edge)
		label := paintSet(t, c.Canvas, outline, widget.UtilityColor(t), "polar set", "best gain h ≤ 1")
		label.Near = append(label.Near, c.origin.Add(draw.Pt(0, r.H/3))) // if its edge is out of view
		labels = append(labels, label)
	}
	for outcome := range duality.Outcomes {
		labels = slices.Insert(labels, 0, c.paintAxis(f, outcome))
	}
	if p.shows.tangent {
		p.paintUtility(f, c)
	}
	c.Mark(t.Dot().Sized(t.Pick(4, 3)), c.origin)
	c.Label(append(labels, widget.Note(t, "constant", draw.Pt(0, 1), c.origin))...)
	c.Finish()
	c.OnHover(func(f *panel.Frame) { c.explain(f, p.model.Ball) })
}

// extent returns the longest arrow in view. It depends on the prior alone, so
// that the polar set is seen to change with I and α.
func (p polarPanel) extent() float64 {
	const info, directions = 0.11, 12 // the polar of this ball just fits
	family, _ := solver.NewFinite(p.utility.values, p.model.Family.Prior())
	ball, _ := family.Ball(info)
	radii := make([]float64, directions)
	for i := range radii {
		way := draw.Direction(2 * math.Pi * float64(i) / directions)
		h, _ := ball.Support(p.utility.plane.utility(way))
		radii[i] = 1 / h
	}
	// A long spike of that polar set may leave the view, so that the rest stays large.
	return min(slices.Max(radii), 3*slices.Min(radii), 1e3)
}

// edge returns where the ray of utilities one way leaves a ball's polar set, or a
// point well out of view if that is farther.
func (c utilityPlane) edge(ball solver.Ball, way draw.Point) draw.Point {
	h, _ := ball.Support(c.plane.utility(way))
	return c.origin.Add(way.Mul(min(c.scale/h, 2*(c.Area.W+c.Area.H))))
}

// reach returns how far the canvas goes from the origin one way.
func (c utilityPlane) reach(way draw.Point) float64 {
	return min(c.Area.W/2/math.Abs(way.X), c.Area.H/2/math.Abs(way.Y))
}

// paintAxis paints the ray of utilities that raise one outcome alone, and returns its name.
func (c utilityPlane) paintAxis(f *panel.Frame, outcome int) plot.Label {
	const mostTicks, clearOfTip, tickLength = 3, 24, 3
	t, unit := f.Theme, c.plane.arrow(corner(outcome)).Mul(c.scale)
	way, stroke := unit.Unit(), t.Line(t.Muted, 1)
	length := min(c.reach(way)-t.Pick(8, 4), 0.6*min(c.Area.W, c.Area.H))
	tip := c.origin.Add(way.Mul(length))
	widget.Arrow(&f.Back, stroke, c.origin, tip)
	c.Labels.Avoid(plot.Firm/2, c.origin, tip)

	step, across := plot.Nice(0.36*length/unit.Len()), way.Perpendicular()
	for k := 1.0; k <= mostTicks && k*step*unit.Len() < length-clearOfTip; k++ {
		at := c.origin.Add(unit.Mul(k * step))
		f.Back.Line(stroke, at.Sub(across.Mul(tickLength)), at.Add(across.Mul(tickLength)))
		c.Label(widget.QuietNote(t, "+"+number(k*step), across, at))
	}
	return plot.Label{
		Text: "favours " + widget.Name(outcome), Style: widget.NoteStyle(t), Near: []draw.Point{tip},
		Gap: 6, Toward: draw.Pt(-0.5*way.X, math.Copysign(0.85, way.Y)),
	}
}

// paintUtility paints the utility's arrow, scaled to end at the dual point on the
// polar's edge. If that is out of view, or there is none, the arrow stops short.
func (p polarPanel) paintUtility(f *panel.Frame, c utilityPlane) {
	t, way := f.Theme, p.utility.direction()
	dual, room := c.edge(p.model.Ball, way), c.reach(way)-12
	tip, toward := c.origin, way.Perpendicular().Mul(0.8).Sub(way.Mul(0.6))
	if way.Len() > 0 {
		tip = c.origin.Add(way.Mul(min(dual.Sub(c.origin).Len(), room)))
	}
	widget.DragHandle(f, tip, widget.UtilityColor(t), p.utility.handle("dual", c.origin))
	label := widget.HandleLabel(f, c.Labels, tip, "utility x", toward)
	if way.Len() == 0 || dual.Sub(c.origin).Len() > room {
		paintArrow(f, c.Canvas, utilityStroke(t), c.origin, tip)
		c.Label(label)
		return
	}
	label.Text = t.Wording("dual point\nx / h(x)", "dual\npoint")
	label.Style.Font.Size = t.Pick(t.Name.Size, t.Small.Size)
	c.Label(label)
	p.paintBestMove(f, c, tip)
	paintArrow(f, c.Canvas, utilityStroke(t), c.origin, tip.Sub(way.Mul(t.Pick(7, 5))))
	c.Mark(widget.OptimumMark(t), tip)
}

// paintBestMove paints the line that supports the polar set at the dual point, and
// the move to the optimum, which stands square on that line.
func (p polarPanel) paintBestMove(f *panel.Frame, c utilityPlane, dual draw.Point) {
	const shortest = 14 // pixels, for an arrow that is worth drawing
	t, m := f.Theme, p.model
	color, move := widget.InfoColor(t), c.plane.at(m.Optimum).Sub(c.plane.at(m.Family.Prior())).Unit()
	if p.shows.sets {
		reach := t.Pick(0.33, 0.2) * min(c.Area.W, c.Area.H)
		newSupportingLine(dual, move, reach).paint(t, c.Canvas, color)
	}
	tip := c.Area.Grow(-2).Clamp(dual.Add(move.Mul(t.Pick(46, 26))))
	if tip.Sub(dual).Len() > shortest {
		paintArrow(f, c.Canvas, t.Line(color, 2.6), dual, tip)
		c.Label(plot.Label{
			Text: "best move", Or: []string{"best\nmove"}, Style: widget.NoteStyle(t),
			Near: []draw.Point{tip, dual.Lerp(tip, 0.7)}, Gap: 9, Toward: move.Perpendicular(),
		})
	}
}

// explain shows the utility under the pointer, and its best gain in a ball.
func (c utilityPlane) explain(f *panel.Frame, ball solver.Ball) {
	if f.Active != "" {
		return
	}
	x := c.plane.utility(f.Pointer.Sub(c.origin).Mul(1 / c.scale))
	floats.AddConst(-slices.Min(x), x)
	h, _ := ball.Support(x)
	var rows [][]string
	for i, value := range x {
		rows = append(rows, []string{widget.Name(i), number(value)})
	}
	f.Tooltip("This utility", append(rows, []string{"best gain h", number(h)})...)
}
