package learn

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/trace"
)

// plane is the chart of expected utility against information, under the bound.
type plane struct {
	*View
	chart  *chart.Plane
	marks  marks
	scores scores
	dots   *field
}

func newPlane(v *View, f *panel.Frame, r draw.Rect) *plane {
	p, t := &plane{View: v}, f.Theme
	r = v.head(f, r, p.headings()...)
	reach, y := v.planeRange()
	x, y := chart.PlaneAxes(t, spec.Axes.Of(v.spec), reach, y)
	r = p.scores.layout(v, f, r, y.Max-y.Min)
	p.chart = chart.NewPlane(f, r, x, y)
	p.marks.fine, p.marks.unnamed = v.window() != nil, p.chart.Area.H < 70+15*float64(len(v.agents)) || t.Compact && v.window() != nil
	for i := range v.agents {
		p.marks.add(newTrail(v.samples(i), func(s *trace.Sample) draw.Point { return p.chart.At(s.Info, s.Mean) }), p.chart.Labels)
	}
	p.dots = v.swarm.field(p.chart.Area, func(d *trace.Dot, _ int) draw.Point { return p.chart.At(float64(d.Info), float64(d.Mean)) })
	if v.curve && v.cell < 0 {
		p.drawBound(f)
	}
	p.chart.PaintAxes()
	return p
}

func (p *plane) headings() []string {
	against := " against " + p.distance()
	switch {
	case p.cell >= 0:
		cell := plot.Count(p.cell + 1)
		return []string{"Cell " + cell + ": utility" + against, "In cell " + cell}
	case p.horizon() > 1:
		reward := "Reward in " + plot.Count(p.horizon()) + " cycles"
		return []string{reward + against, reward}
	}
	return []string{"Reward" + against, "Reward and its bound", "The bound"}
}

// planeRange returns the most information and the utilities to show. They hold
// the whole run, so that the axes stand still as it plays.
func (v *View) planeRange() (float64, chart.Axis) {
	lo, hi := v.family.Range()
	full := v.family.MaxInfo(solver.Upper)
	if v.cell >= 0 {
		full = math.Log(3)
		for _, c := range spec.World.Of(v.spec) {
			lo, hi = min(lo, c.Prize), max(hi, c.Prize)
		}
	}
	reach, least := 0.0, hi
	v.survey(func(s *trace.Sample) { reach, least = max(reach, s.Info), min(least, s.Mean) })
	if !v.zooms() || reach == 0 {
		return 1.08 * max(full, reach, 0.01), chart.Axis{Min: lo, Max: hi}.Pad(0.02, 0.08)
	}
	if reach > 0.6*full || v.cell >= 0 {
		reach = max(reach, full)
	}
	reach *= 1.1
	if hi = optimum(v.family, reach, solver.Upper).Mean; v.cell >= 0 {
		v.survey(func(s *trace.Sample) { hi = max(hi, s.Mean) })
		for i := range v.agents {
			_, means := v.trace.Glance(i, v.Ready()).Choice(v.cell)
			hi = max(hi, slices.Max(means))
		}
	}
	y := chart.Axis{Min: least, Max: hi}.Pad(0.22, 0.1)
	y.Min = max(y.Min, lo-0.03*(hi-lo))
	if lo == hi {
		y = chart.Axis{Min: lo, Max: hi}
	}
	return reach, y
}

// branch returns one branch of a family's curve, across the whole chart.
func (p *plane) branch(family solver.Discrete, branch solver.Branch) []draw.Point {
	end := min(p.chart.X.Max, family.MaxInfo(branch))
	path := plot.Sample(0, 1, 8, func(s float64) draw.Point {
		return p.chart.At(end*s*s, optimum(family, end*s*s, branch).Mean)
	})
	return append(path, draw.Pt(p.chart.Area.Right(), path[len(path)-1].Y))
}

// drawBound paints the best and the worst utility, and shades what lies beyond them.
func (p *plane) drawBound(f *panel.Frame) {
	t, l := f.Theme, &f.Back
	best, worst := p.branch(p.family, solver.Upper), p.branch(p.family, solver.Lower)
	l.Polygon(t.Beyond(), p.chart.Above(best)...)
	l.Polygon(t.Beyond(), p.chart.Below(worst)...)
	p.chart.Stroke(l, t.Worst(), worst...)
	p.chart.Stroke(l, t.Curve(), best...)
	p.chart.Labels.Avoid(plot.Firm, best...)
	p.chart.Labels.Avoid(plot.Firm/2, worst...)

	p.chart.Labels.Place(p.chart.OutOfReach(t, best))
	p.chart.Labels.Place(plot.Label{
		Text: "bound U(I)", Or: []string{"U(I)"}, Style: t.Strong(draw.Left), Gap: 6, Toward: draw.Pt(-5, -10),
		Near: plot.Along(best, 0.4, 0.33, 0.48, 0.25, 0.18, 0.6, 0.92),
	})
	if worst = plot.Inside(p.chart.Area, worst); len(worst) > 1 {
		p.chart.Labels.Place(plot.Label{Text: "worst", Style: t.Quiet(draw.Left), Near: plot.Along(worst, 0.9, 0.7, 0.5), Gap: 4, Toward: draw.Pt(0.9, -0.4), Minor: true})
	}
}

func (p *plane) draw(f *panel.Frame) {
	t, l := f.Theme, &f.Front
	for i := range p.agents {
		a := &p.agents[i]
		p.marks.heads[i] = p.chart.At(a.info, a.mean)
		if p.curve && p.cell >= 0 && !a.blank {
			p.chart.Stroke(l, ownCurve(t, t.Colors[i]), p.branch(a.family, solver.Upper)...)
		}
	}
	if p.trails {
		p.dots.draw(p.View, f)
	}
	p.marks.drawTrails(p.View, f, p.chart.Area)
	for _, i := range p.marked() {
		if !p.shortfall {
			break
		}
		top, head := p.chart.At(p.agents[i].info, p.agents[i].bound.Mean), p.marks.heads[i]
		p.chart.Stroke(l, shortfallStroke(t, t.Colors[i]), top, head)
		p.marks.boxes = append(p.marks.boxes, draw.Rect{X: top.X - 1, Y: top.Y, W: 2, H: head.Y - top.Y})
	}
	for _, i := range p.marked() {
		if mark, head := t.Agent(i), p.marks.heads[i]; p.chart.Area.Grow(1).Contains(head) {
			mark.Sized(mark.Radius*0.85).Draw(l, head)
		}
	}
	p.marks.drawNames(p.View, f, p.chart.Labels, t.Small)
	p.scores.draw(p.View, f)
}

func shortfallStroke(t *plot.Theme, c draw.Color) draw.Stroke {
	s := t.Dashed(c, 1.5)
	s.Dash, s.Gap = 2*t.Weight, 2*t.Weight
	return s
}

func (p *plane) explain(f *panel.Frame) {
	if !f.Hover(p.chart.Area.Grow(8)) || p.marks.explain(p.View, f) || p.dots.explain(p.View, f) || p.cell >= 0 || !p.curve {
		return
	}
	info, _ := p.chart.Values(p.chart.Clamp(f.Pointer))
	best := optimum(p.family, info, solver.Upper)
	f.Theme.Ring(f.Theme.Ink).Draw(&f.Front, p.chart.Clamp(p.chart.At(info, best.Mean)))
	f.Tooltip("The bound",
		[]string{"information I", f.Theme.Info(info)},
		[]string{"best utility U(I)", plot.Number(best.Mean, 4)},
		[]string{"β", plot.Number(best.Beta, 3)})
}
