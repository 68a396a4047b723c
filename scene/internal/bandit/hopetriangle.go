package bandit

import (
	"fmt"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

// hopeTriangle is the Theory view's triangle for one machine of three levels, with the
// Optimist's record of that machine as its prior.
type hopeTriangle struct {
	*optimist
	place int
}

func (hopeTriangle) Limits(f *panel.Frame, _ float64) panel.Limits {
	return panel.Limits{MinWidth: f.Theme.Pick(170, 88), MinHeight: f.Theme.Pick(190, 125)}
}

func (p hopeTriangle) Paint(f *panel.Frame, r draw.Rect) {
	const triangleAspect, textLines = 0.87, 5 // its height by its width; lines above and below it
	t := f.Theme
	line := 1.4 * t.Small.Size
	spare := max(0, r.H-triangleAspect*r.W-textLines*line) // the texts keep close to the triangle
	r = r.Inset(0, spare/2, 0, spare/2)
	f.OnDraw(func(f *panel.Frame) {
		if p.isNext(p.place) {
			f.Front.Box(draw.Style{Stroke: t.Line(t.Colors[p.index], 2)}, r.Grow(-1), 8)
		}
	})
	flat, _ := solver.NewFinite(p.levels, nil) // the bandit has checked its levels
	diagram := &simplex.Diagram{}
	diagram.Layout(f, r.Inset(6, 2.5*line, 6, 2.5*line), simplex.Figure{Family: flat, NoText: true})
	side := diagram.At([]float64{0, 0, 1}).X - diagram.At([]float64{1, 0, 0}).X
	for level, reward := range p.levels {
		corner := make([]float64, len(p.levels))
		corner[level] = 1
		align := [...]draw.Align{draw.Left, draw.Centre, draw.Right}[level]
		style, at := t.Quiet(align), diagram.At(corner).Add(draw.Pt(0, 0.8*line))
		if isTop := level == 1; isTop {
			at.Y -= 1.5 * line
		}
		reward := plot.Number(reward, 3)
		name := plot.First(t.Small, side/2-2, "always pays "+reward, "pays "+reward, reward)
		f.Back.Text(style, at, name)
	}
	diagram.MarkMeasure(&f.Back, truthMark(t), p.laws[p.place])
	f.OnDraw(func(f *panel.Frame) {
		p.drawHope(f, diagram)
		p.drawTexts(f, r.Inset(4, 0.8*line, 4, 0.75*line))
	})
	f.OnHover(r, func(f *panel.Frame) { p.explain(f, p.place) })
}

// drawHope paints the ring, the line of equal reward that touches it, and the optimal
// trajectory from the record to that point.
func (p hopeTriangle) drawHope(f *panel.Frame, diagram *simplex.Diagram) {
	t, l, h := f.Theme, &f.Front, &p.hopes[p.place]
	diagram.Family = &h.Family
	if !math.IsInf(h.Info, 1) {
		ring := diagram.Contour(h.Info)
		l.Polygon(draw.Style{Fill: p.ringFill(t)}, ring...)
		l.Line(ringStroke(t), ring...)
		l.Line(t.Dashed(t.Muted, 1), diagram.Level(h.Best.Mean)...)
	}
	path := diagram.TrajectoryTo(&h.Family, solver.Upper, h.Best.Beta)
	l.Line(t.Curve(), path...)
	widget.OptimumMark(t).Draw(l, path[len(path)-1])
	p.recordMark(t).Draw(l, path[0])
}

// drawTexts writes the machine's pulls along the top of r, and its hope along the bottom.
func (p hopeTriangle) drawTexts(f *panel.Frame, r draw.Rect) {
	t, h := f.Theme, &p.hopes[p.place]
	title := fmt.Sprint("Machine ", p.place+1)
	if r.W > t.Text.Width("Machine 0, pulled 0,000× · next") {
		title += ", pulled " + plot.Count(p.run.Shown().Places[p.place].Pulls) + "×"
	}
	switch {
	case !p.isNext(p.place) || math.IsInf(h.Info, 1):
	case p.isTied(p.place): // chance decides which is next
		title += " · tied"
	default:
		title += " · next"
	}
	bold := draw.TextStyle{Font: t.Text.Bolder(), Color: t.Ink, Align: draw.Centre}
	f.Front.Text(bold, draw.Pt(r.Centre().X, r.Y), title)

	hope := "U(I) = " + p.valueText(h)
	switch {
	case math.IsInf(h.Info, 1):
		hope = plot.First(t.Text, r.W, "untried: anything is possible", "untried")
	case r.W > t.Text.Width("I = 0.0000 nats gives U(I) = 00.000"):
		hope = "I = " + plot.Fixed(h.Info*t.PerNat, 4) + " " + t.InfoUnit + " gives " + hope
	}
	f.Front.Text(t.Plain(draw.Centre), draw.Pt(r.Centre().X, r.Bottom()), t.Text.Fit(hope, r.W))
}
