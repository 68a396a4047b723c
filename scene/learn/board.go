package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/trace"
)

// board is the simplex of up to four outcomes, with the agents on it.
type board struct {
	*View
	simplex.Board
	marks marks
	time  *chart.Chart // beneath a segment, where the trails hang
	dots  *field
}

func newBoard(v *View, f *panel.Frame, r draw.Rect) *board {
	b, t := &board{View: v}, f.Theme
	if v.stamp == nil {
		r = v.head(f, r, "Each agent's record as a point", "Each record as a point")
	}
	figure := simplex.Figure{
		Family: v.family, Names: v.outcomes.Names, NoUtility: v.cell >= 0, Hang: true,
		Right: spec.Triangle.Of(v.spec) == "right", Turn: spec.Turn.Of(v.spec), Window: v.window(),
		Contours: simplex.ShownIf(v.contours), Keys: v.boardKeys(t),
	}
	if v.cell < 0 { // else each agent has a trajectory of its own
		figure.Curve = simplex.ShownIf(v.curve)
	}
	b.Board.Layout(f, r, figure)
	b.MarkPrior(&f.Back)
	b.marks.fine, b.marks.unnamed = b.Window != nil, len(v.agents) > 4 && b.Area.H < 330
	if len(v.outcomes.Prior) <= 2 {
		b.hang(f)
	}
	for i := range v.agents {
		b.marks.add(newTrail(v.samples(i), func(s *trace.Sample) draw.Point { return b.place(s.Measure[:], s.Cycle) }), b.Labels)
	}
	b.dots = v.swarm.field(b.Area, func(d *trace.Dot, cycle int) draw.Point {
		m := measureOf(d)
		return b.place(m[:], cycle)
	})
	b.Annotate()
	return b
}

func (v *View) recordKey(t *plot.Theme) plot.Key {
	return plot.Key{
		Text:   v.recordLabel(t),
		Stroke: t.Line(anyAgent(t), 1.5), Mark: plot.Mark{Style: draw.Style{Fill: anyAgent(t)}, Radius: 4}, Hidden: !v.trails,
	}
}

func (v *View) boardKeys(t *plot.Theme) []plot.Key {
	keys := append([]plot.Key{v.recordKey(t)}, v.cloudKey(t)...)
	keys = append(keys, plot.Key{
		Text: t.Say("best possible at its information", "best at its information"), Mark: t.Ring(anyAgent(t)), Hidden: !v.shortfall || !v.trails,
	})
	if v.cell >= 0 {
		keys = append(keys, plot.Key{Text: "optimal, by its own means", Stroke: ownCurve(t, anyAgent(t)), Hidden: !v.curve})
	}
	return keys
}

// ownCurve is the stroke of a curve that belongs to one agent, under the choice lens.
func ownCurve(t *plot.Theme, c draw.Color) draw.Stroke {
	return draw.Stroke{Color: c.Mix(t.Ink, 0.3), Width: 1.5 * t.Weight, Dash: 8, Gap: 3}
}

// window returns the part of a triangle that the trails keep to, if it is small.
func (v *View) window() *simplex.Window {
	if len(v.outcomes.Prior) != 3 || !v.zooms() || v.cell >= 0 {
		return nil
	}
	w := simplex.WindowOn(v.outcomes.Prior)
	v.survey(func(s *trace.Sample) { w.Hold(s.Measure[:]) })
	if !w.Small() {
		return nil
	}
	// The optimal measures that the trails are held against belong in view too.
	for i := range v.agents {
		samples := v.trace.Trail(i)
		w.Hold(v.family.Measure(nil, optimum(v.family, samples[len(samples)-1].Info, solver.Upper).Beta))
	}
	return w
}

// hang lays out an axis of time down from a segment.
func (b *board) hang(f *panel.Frame) {
	t, prior := f.Theme, b.At(b.outcomes.Prior)
	top := prior.Y + t.Pick(34, 24)
	axis := cycleAxis(b.Cycles())
	b.time = &chart.Chart{Canvas: chart.Canvas{Area: draw.Rect{X: b.Area.X, Y: top, W: b.Area.W, H: max(1, b.Area.Bottom()-top-10)}}, Y: axis}
	for cycle := 1; cycle <= int(axis.Max) && b.time.Area.H > 60; cycle *= 10 {
		y := b.place(b.outcomes.Prior, cycle).Y
		f.Back.Line(t.Line(t.Rule.Fade(0.6), 1), draw.Pt(b.Area.X, y), draw.Pt(b.Area.Right(), y))
		b.Labels.Place(plot.Label{
			Text: "cycle " + plot.Count(cycle), Style: t.Quiet(draw.Left), Minor: true, Gap: 2, Toward: draw.Pt(-0.7, -0.7),
			Near: []draw.Point{{X: b.Area.Right(), Y: y}, {X: b.Area.X, Y: y}},
		})
	}
}

// place returns where the measure of a cycle is drawn.
func (b *board) place(measure []float64, cycle int) draw.Point {
	p := b.At(measure)
	if b.time != nil && cycle > 0 {
		p.Y = b.time.Area.Y + b.time.Area.H*b.time.Y.Fraction(float64(cycle))
	}
	return p
}

func (b *board) draw(f *panel.Frame) {
	t, l := f.Theme, &f.Front
	for i := range b.agents {
		a := &b.agents[i]
		b.marks.heads[i] = b.place(a.measure, a.cycle)
		if b.curve && b.cell >= 0 && !a.blank {
			b.Stroke(l, ownCurve(t, t.Colors[i]), b.Trajectory(a.family, solver.Upper)...)
		}
	}
	if b.trails {
		b.dots.draw(b.View, f)
	}
	b.marks.drawTrails(b.View, f, b.Area)
	for _, i := range b.marked() {
		if b.shortfall {
			ring := t.Ring(t.Colors[i])
			b.marks.boxes = append(b.marks.boxes, draw.Around(b.MarkMeasure(l, ring, b.agents[i].optimum), ring.Radius+1))
		}
	}
	for _, i := range b.marked() {
		if at := b.MarkMeasure(l, t.Agent(i), b.agents[i].measure); b.time != nil {
			l.Line(t.Dashed(t.Colors[i].Fade(0.7), 1), at.Add(draw.Pt(0, 9)), b.marks.heads[i])
			t.Agent(i).Sized(4.5).Draw(l, b.marks.heads[i])
		}
	}
	b.marks.drawNames(b.View, f, b.Labels, t.Name)
}

func (b *board) explain(f *panel.Frame) {
	if !b.marks.explain(b.View, f) && !b.dots.explain(b.View, f) {
		b.Probe(f)
	}
}
