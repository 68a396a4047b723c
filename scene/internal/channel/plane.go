package channel

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// plane is the chart of expected utility against information.
type plane struct {
	*View
	chart *chart.Plane
	bound []draw.Point // the curve, and on level to the chart's edge
}

func optimumColor(t *plot.Theme) draw.Color { return t.Colors[2] }
func gibbsColor(t *plot.Theme) draw.Color   { return t.Colors[0] }
func gainColor(t *plot.Theme) draw.Color    { return optimumColor(t).Fade(0.13) }

func optimumMark(t *plot.Theme) plot.Mark { return t.Agent(2) }

func gibbsMark(t *plot.Theme) plot.Mark {
	m := t.Agent(0)
	m.Shape = draw.Diamond
	return m.Sized(m.Radius * 0.8)
}

func choiceMark(t *plot.Theme, count int) plot.Mark {
	if count > few {
		return plot.Mark{Shape: draw.Square, Style: draw.Style{Fill: t.Muted.Fade(0.55)}, Radius: t.Pick(2.4, 1.8)}
	}
	return plot.Mark{Shape: draw.Square, Style: draw.Style{Fill: t.Muted, Stroke: t.Line(t.Paper, 1)}, Radius: t.Pick(5, 3.8)}
}

// few is the most deterministic rules that the axes make room for.
const few = 32

func (v *View) layOutPlane(f *panel.Frame, r draw.Rect) {
	p, t, l := &plane{View: v}, f.Theme, &f.Back
	heading := plot.First(t.Heading, r.W/2, "What information is worth", "Value of information")
	v.drawGap(f, r.Inset(t.Heading.Width(heading)+10, 0, 0, 0))
	r = p.layOutDials(f, f.Head(r, heading))
	r = v.layOutArgument(f, r)
	info, mean := v.ranges()
	x, y := chart.PlaneAxes(t, spec.Axes.Of(v.spec), info.Max, mean)
	r = v.layOutKeys(f, r, y)
	p.chart = chart.NewPlane(f, r, x, y)
	area := p.chart.Area
	for _, point := range v.curve.Points() {
		p.bound = append(p.bound, p.chart.At(point.Info, point.Mean))
	}
	if len(p.bound) == 1 && !v.traced { // its end is not found yet, but needs no more than this
		p.bound = append(p.bound, p.chart.At(v.mostInfo, v.informed))
	}
	if end := p.bound[len(p.bound)-1]; end.X < area.Right() {
		p.bound = append(p.bound, draw.Pt(area.Right(), p.chart.At(0, v.informed).Y))
	}
	p.drawRegions(f)
	p.chart.PaintAxes()
	p.drawCurves(f)
	p.drawChoices(f)
	p.drawPoints(f)
	p.placeLabels(f)
	p.chart.Labels.Draw(l)
	v.AddProbe(p.explain)
}

// ranges returns axes that hold the whole curve and, where they are few, every
// deterministic rule. They do not depend on the point, nor on work that is still to do.
func (m *model) ranges() (info, mean chart.Axis) {
	var worst float64
	for s, row := range m.problem.Utility() {
		worst += m.problem.Prior()[s] * slices.Min(row)
	}
	if m.height() > 0 && math.Pow(float64(m.problem.Actions()), float64(m.problem.States())) > few {
		worst = max(worst, m.blind-0.6*m.height())
	}
	reach := m.mostInfo
	if reach < 1e-9 {
		reach = 1
	}
	return chart.Axis{Max: 1.07 * reach}, chart.Axis{Min: worst, Max: m.informed}.Pad(0.05, 0.13)
}

// stairs returns the best that a deterministic rule does within each amount of information.
func (p *plane) stairs() (path []draw.Point) {
	for _, rule := range p.choices.stairs {
		at := p.chart.At(rule.Info, rule.Mean)
		if path != nil {
			path = append(path, draw.Pt(at.X, path[len(path)-1].Y))
		}
		path = append(path, at)
	}
	return path
}

func (v *View) hasChoices() bool { return v.showDeterministic && v.choices != nil }

// drawRegions shades what no rule reaches, and what only those that randomise do.
func (p *plane) drawRegions(f *panel.Frame) {
	t, l, area := f.Theme, &f.Back, p.chart.Area
	if !p.showCurve || !p.traced {
		return
	}
	l.Polygon(t.Beyond(), p.chart.Above(p.bound)...)
	if !p.hasChoices() {
		return
	}
	// A step can touch the curve, so each has a polygon of its own.
	for i, rule := range p.choices.stairs {
		from, right := p.chart.At(rule.Info, rule.Mean), area.Right()
		if i+1 < len(p.choices.stairs) {
			right = p.chart.At(p.choices.stairs[i+1].Info, 0).X
		}
		step := draw.Rect{X: from.X, Y: area.Y, W: right - from.X, H: from.Y - area.Y}
		if step.W > 0 && step.H > 0 {
			l.Polygon(draw.Style{Fill: gainColor(t)}, plot.ClipPolygon(step, p.chart.Below(p.bound))...)
		}
	}
}

func straightColor(t *plot.Theme) draw.Color { return t.Paper.Mix(t.Colors[4], 0.6) }

func (p *plane) drawCurves(f *panel.Frame) {
	t, l := f.Theme, &f.Back
	if p.choices != nil {
		if p.chart.Labels.Avoid(plot.Firm/2, p.stairs()...); p.showDeterministic {
			p.chart.Stroke(l, t.Line(t.Muted.Fade(0.6), 1), p.stairs()...)
		}
	}
	if p.chart.Labels.Avoid(plot.Firm, p.bound...); p.showCurve {
		for i := range p.curve.Points() {
			if p.curve.Straight(i) {
				p.chart.Stroke(l, t.Line(straightColor(t), 8), p.bound[i:i+2]...)
			}
		}
		stroke := t.Curve()
		if !p.traced { // the curve is somewhere above these chords
			stroke = t.Dashed(t.Muted, 1.4)
		}
		p.chart.Stroke(l, stroke, p.bound...)
	}
	if p.chart.Labels.Avoid(plot.Firm, p.gibbsPath()...); p.showGibbs {
		p.chart.Stroke(l, t.Dashed(gibbsColor(t), 1.8), p.gibbsPath()...)
	}
}

func (p *plane) gibbsPath() (path []draw.Point) {
	for _, point := range p.gibbs.points {
		path = append(path, p.chart.At(point.Info, point.Mean))
	}
	return path
}

func (p *plane) holds(at draw.Point) bool { return p.chart.Area.Grow(0.5).Contains(at) }

func (p *plane) drawChoices(f *panel.Frame) {
	if p.choices == nil {
		return
	}
	mark := choiceMark(f.Theme, len(p.choices.rules))
	var dots []draw.Point
	for _, rule := range p.choices.rules {
		if at := p.chart.At(rule.Info, rule.Mean); p.holds(at) && (dots == nil || at != dots[len(dots)-1]) {
			dots = append(dots, at)
			if len(p.choices.rules) <= few {
				p.chart.Labels.Block(draw.Around(at, mark.Radius))
			} else {
				p.chart.Labels.Avoid(plot.Faint*3, at, at)
			}
		}
	}
	if p.showDeterministic {
		mark.Draw(&f.Back, dots...)
		p.addChoiceHandles(f)
	}
}

func (p *plane) at(point solver.Point) draw.Point { return p.chart.At(point.Info, point.Mean) }

// gibbsAt returns where the Gibbs rule is, and whether that is known and on the chart.
func (p *plane) gibbsAt() (draw.Point, bool) {
	at := p.chart.At(p.point.gibbs.Info, p.point.gibbs.Mean)
	return at, p.point.stage == finished && p.holds(at)
}

func (p *plane) drawPoints(f *panel.Frame) {
	t, l := f.Theme, &f.Back
	at := p.at(p.place())
	if p.showOptimum && p.hasChoices() {
		p.chart.Stroke(l, t.Line(optimumColor(t), 2), at, p.foot())
	}
	if p.showOptimum && p.traced && p.holds(at) {
		d := p.dials(t)[shannon.Info]
		widget.Grip(f, at, optimumColor(t), panel.Handle{
			ID: "optimum", Label: "The optimal rule on the curve", Value: d.Text, Nudge: d.Nudge,
			Drag: func(to draw.Point) []spec.Change { return d.To(d.Fraction(p.nearest(to))) },
		})
		optimumMark(t).Draw(l, at)
	}
	if gibbs, ok := p.gibbsAt(); ok && p.showGibbs {
		gibbsMark(t).Draw(l, gibbs)
	}
}

// gain returns how much more the optimum earns than the best deterministic rule that is known.
func (v *View) gain() float64 {
	at := v.place()
	return v.lead(at.Mean, v.choices.best(at.Info).Mean)
}

// foot returns the point under the optimum that the best deterministic rule reaches.
func (p *plane) foot() draw.Point {
	info := p.place().Info
	return p.chart.At(info, p.choices.best(info).Mean)
}

// nearest returns the information of the point of the curve that is nearest to q.
func (p *plane) nearest(q draw.Point) (info float64) {
	least := math.Inf(1)
	for i, b := range p.bound[1:] {
		a := p.bound[i]
		foot := a.Lerp(b, plot.Project(q, a, b))
		if d := foot.Sub(q).Len(); d < least {
			least = d
			info, _ = p.chart.Values(foot)
		}
	}
	return info
}
