package channel

import (
	"fmt"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/shannon"
)

// This file paints the marks of the plane, and asks for their labels.

func optimumColor(t *plot.Theme) draw.Color  { return optimumMark(t).Style.Fill }
func gainColor(t *plot.Theme) draw.Color     { return optimumColor(t).Fade(0.13) }
func straightColor(t *plot.Theme) draw.Color { return t.Paper.Mix(t.Colors[4], 0.6) }
func gibbsStroke(t *plot.Theme) draw.Stroke  { return t.Dashed(t.Colors[0], 1.8) }
func optimumMark(t *plot.Theme) plot.Mark    { return t.Agent(2) }

func gibbsMark(t *plot.Theme) plot.Mark {
	return plot.Mark{Shape: draw.Diamond, Style: t.Agent(0).Style, Radius: t.Pick(6, 4.4)}
}

func deterministicMark(t *plot.Theme) plot.Mark {
	style := draw.Style{Fill: t.Muted, Stroke: t.Line(t.Paper, 1)}
	return plot.Mark{Shape: draw.Square, Style: style, Radius: t.Pick(5, 3.8)}
}

// boldLabel returns the label of one of the main marks.
func boldLabel(t *plot.Theme, text string, toward draw.Point, near ...draw.Point) plot.Label {
	style := widget.NoteStyle(t)
	style.Font = draw.Font{Size: t.Text.Size, Bold: true}
	return plot.Label{Text: text, Style: style, Near: near, Gap: t.Pick(15, 13), Toward: toward}
}

// paintMarks paints from the back to the front. The curve's labels come last, since
// they have the most places to choose from.
func (p *planePanel) paintMarks(f *panel.Frame) {
	t, curve := f.Theme, p.chart.Layer(p.shows.curve)
	if !p.model.Traced { // the curve is somewhere above these chords
		p.chart.PaintAxes()
		curve.Line(t.Dashed(t.Muted, 1.4), p.bound...)
		middle := plot.Along(p.bound, 0.5, 0.6, 0.4)
		curve.Label(widget.QuietNote(t, "reached so far", draw.Pt(0.3, 0.95), middle...))
		return
	}
	curve.Region(t.Beyond(), p.chart.Above(p.bound)...)
	p.paintStaircase(t)
	p.chart.PaintAxes()
	p.paintCurves(t)
	p.paintDeterministic(f)
	p.paintOptimum(f)
	if gibbs, isShown := p.gibbsAt(); isShown {
		layer := p.chart.Layer(p.shows.gibbs)
		layer.Mark(gibbsMark(t), gibbs)
		layer.Label(boldLabel(t, "Gibbs rule", draw.Pt(1.4, 1.4), gibbs))
	}
	at := p.optimumAt()
	over := []draw.Point{at, at.Sub(draw.Pt(0, 8)), at.Sub(draw.Pt(0, 16))}
	p.chart.Layer(p.shows.optimum).Label(boldLabel(t, "optimal rule", draw.Pt(-0.8, -1.8), over...))
	name := t.Wording("value of information U(I)", "bound U(I)")
	var along []draw.Point
	for _, share := range []float64{0.68, 0.76, 0.84, 0.6, 0.5, 0.92} {
		along = append(along, p.onCurve(p.chart.X.Value(share)))
	}
	curve.Label(boldLabel(t, name, draw.Pt(-0.3, -0.95), along...), p.chart.OutOfReach(t, p.bound))
}

// paintStaircase paints the best that a deterministic rule does within each amount of
// information, and shades what only rules that randomise reach.
func (p *planePanel) paintStaircase(t *plot.Theme) {
	layer, steps := p.chart.Layer(p.shows.deterministic), p.staircase().Steps
	underCurve := p.chart.Below(p.bound)
	var path []draw.Point
	for i := 1; i < len(steps); i++ {
		from, to := p.place(steps[i-1]), p.place(steps[i])
		path = append(path, from, draw.Pt(to.X, from.Y), to)
		// A step can touch the curve, so each has a polygon of its own.
		overStep := draw.Between(from, draw.Pt(to.X, min(from.Y, p.chart.Area.Y)))
		gain := plot.ClipPolygon(overStep, underCurve)
		layer.Layer(p.shows.curve).Region(draw.Style{Fill: gainColor(t)}, gain...)
	}
	layer.Guide(t.Line(t.Muted.Fade(0.6), 1), path...)
}

// paintCurves paints U(I) with its straight pieces, and the Gibbs rules at every β.
func (p *planePanel) paintCurves(t *plot.Theme) {
	curve := p.chart.Layer(p.shows.curve)
	for i := range p.bound {
		if p.model.Curve.Straight(i) {
			curve.Line(t.Line(straightColor(t), 8), p.bound[i], p.bound[i+1])
		}
	}
	curve.Line(t.Curve(), p.bound...)
	var gibbs []draw.Point
	for _, point := range p.model.GibbsPoints {
		gibbs = append(gibbs, p.chart.At(point.Info, point.Mean))
	}
	p.chart.Layer(p.shows.gibbs).Line(gibbsStroke(t), gibbs...)
}

// place returns where a deterministic rule is drawn.
func (p *planePanel) place(rule shannon.Choice) draw.Point {
	return p.chart.At(rule.Info, rule.Mean)
}

// paintDeterministic paints the deterministic rules, and names them if they are few.
// The first few steps of the staircase get handles, so that the keyboard can reach them.
func (p *planePanel) paintDeterministic(f *panel.Frame) {
	const few, mostReached = 32, 8
	t, layer, stairs := f.Theme, p.chart.Layer(p.shows.deterministic), p.staircase()
	var places []draw.Point
	for _, rule := range stairs.Rules {
		at := p.place(rule)
		if len(places) > 0 && at.Sub(places[len(places)-1]).Len() < rounding {
			continue
		}
		places = append(places, at)
		if len(stairs.Rules) <= few && layer.Holds(at) {
			layer.Label(p.deterministicLabel(t, rule)...)
		}
	}
	if len(stairs.Rules) <= few {
		layer.Mark(deterministicMark(t), places...)
	} else {
		faint := draw.Style{Fill: t.Muted.Fade(0.55)}
		layer.Dots(plot.Mark{Shape: draw.Square, Style: faint, Radius: t.Pick(2.4, 1.8)}, places...)
	}
	for i, rule := range stairs.Steps[:min(len(stairs.Steps), mostReached)] {
		if at := p.place(rule); p.shows.deterministic && layer.Holds(at) {
			f.Add(panel.Handle{
				ID: fmt.Sprint("deterministic-", i), Label: deterministicName(p.grid, rule),
				Value: infoText(t, rule.Info) + ", utility " + utilityText(p.model, rule.Mean),
				Rect:  draw.Around(at, panel.MinTarget/2),
			})
		}
	}
}

// deterministicLabel returns the label of a rule, if it has a short name. That of the
// best blind action may stand anywhere along the start of its step.
func (p *planePanel) deterministicLabel(t *plot.Theme, rule shannon.Choice) []plot.Label {
	const mostWidth = 0.6 // as a share of the chart's
	name, at := nickname(p.grid, rule), p.place(rule)
	if name == "" || t.Small.Width(name) > mostWidth*p.chart.Area.W {
		return nil
	}
	label := widget.QuietNote(t, name, draw.Pt(0.8, 0.3), at)
	label.Gap = t.Pick(9, 7)
	if at == p.place(p.staircase().Steps[0]) {
		step := []draw.Point{at, draw.Pt(p.chart.Area.Right(), at.Y)}
		label.Near = plot.Along(step, 0, 0.07, 0.14, 0.21, 0.28, 0.35)
	}
	return []plot.Label{label}
}

// onCurve returns where the curve is drawn at some information.
func (p *planePanel) onCurve(info float64) draw.Point {
	return p.chart.At(info, p.model.Curve.Interpolate(shannon.Info, info).Mean)
}

// optimumAt returns where the optimum is drawn.
func (p *planePanel) optimumAt() draw.Point {
	return p.chart.At(p.model.Point().Info, p.model.Point().Mean)
}

// gibbsAt returns where the Gibbs rule is drawn, and whether that is known and on the chart.
func (p *planePanel) gibbsAt() (draw.Point, bool) {
	rule := shownRules(p.model).Gibbs
	at := p.chart.At(rule.Info, rule.Mean)
	return at, p.model.Rules != nil && p.chart.Holds(at)
}

// paintOptimum paints the optimum, which can be dragged along the curve.
func (p *planePanel) paintOptimum(f *panel.Frame) {
	t, m, at := f.Theme, p.model, p.optimumAt()
	if m.Staircase != nil {
		p.paintGain(t, at)
	}
	if p.shows.optimum && p.chart.Holds(at) {
		slider := sliders(t, m)[shannon.Info]
		onCurve := func(share float64) draw.Point { return p.onCurve(share * slider.Hi) }
		widget.DragHandle(f, at, optimumColor(t), panel.Handle{
			ID: "optimum", Label: "The optimal rule on the curve", Value: slider.Text,
			Drag:  func(to draw.Point) []spec.Change { return slider.To(widget.Nearest(to, onCurve)) },
			Nudge: slider.Nudge,
		})
	}
	p.chart.Layer(p.shows.optimum).Mark(optimumMark(t), at)
	p.chart.Labels.AvoidHandle(at)
}

// paintGain paints the line from the optimum down to the best deterministic rule, and
// says how long it is if there is room.
func (p *planePanel) paintGain(t *plot.Theme, optimum draw.Point) {
	m, layer := p.model, p.chart.Layer(p.shows.optimum && p.shows.deterministic)
	foot := p.chart.At(m.Point().Info, m.BestDeterministic())
	layer.Guide(t.Line(optimumColor(t), 2), optimum, foot)
	layer.Labels.Block(draw.Between(optimum, foot).Inset(-2, 0, -2, 0))
	top := optimum.Add(draw.Pt(0, optimumMark(t).Radius+3))
	if foot.Y-top.Y > t.Small.Size && layer.Holds(foot) && m.Result != nil {
		along := plot.Along([]draw.Point{top, foot}, 0.5, 0.7, 0.3)
		layer.Label(widget.Note(t, gainText(m), draw.Pt(1, 0), along...))
	}
}
