package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["simplex"] = newRecordsPanel }

// newRecordsPanel returns the leading panel, which draws the records in the way
// that suits their outcomes.
func newRecordsPanel(s *source, f *panel.Frame) panel.Panel {
	switch {
	case s.model.UsesChoiceLens():
		return newChoicesPanel(s, f)
	case s.hasLargeSimplex():
		return newSimplexPanel(s, f)
	}
	return newBarsPanel(s, f)
}

// simplexPanel is the simplex of up to four outcomes, with the agents on it.
type simplexPanel struct {
	figure    simplex.Figure
	agents    *trail.Agents
	cycles    int
	ownCurves bool // each agent has an optimal trajectory of its own, and it is shown
}

func newSimplexPanel(s *source, f *panel.Frame) simplexPanel {
	t, m := f.Theme, s.model
	figure := simplex.Figure{
		Family: m.Family, Names: m.Outcomes.Names, NoUtility: m.UsesChoiceLens(), Hang: true,
		Right: spec.Triangle.Of(s.spec) == "right", Turn: spec.Turn.Of(s.spec), Window: s.zoomedTo,
		Contours: simplex.ShownIf(s.shows.contours),
		Keys:     []plot.Key{s.agents.Key(t, s.recordLabel(t))},
	}
	if m.Cloud != nil {
		dot := plot.Mark{Style: draw.Style{Fill: trail.AnyAgent(t).Fade(0.7)}, Radius: 2.4}
		key := plot.Key{Text: "one of its runs", Mark: dot, Hidden: !s.shows.trails}
		figure.Keys = append(figure.Keys, key)
	}
	figure.Keys = append(figure.Keys, plot.Key{
		Text: t.Say("best possible at its information", "best at its information"),
		Mark: t.Ring(trail.AnyAgent(t)), Hidden: !s.shows.shortfall || !s.shows.trails,
	})
	if m.UsesChoiceLens() {
		figure.Keys = append(figure.Keys, plot.Key{
			Text:   "optimal, by its own means",
			Stroke: ownCurve(t, trail.AnyAgent(t)), Hidden: !s.shows.curve,
		})
	} else {
		figure.Curve = simplex.ShownIf(s.shows.curve)
	}
	return simplexPanel{figure, s.agents, m.Trace.Cycles(), m.UsesChoiceLens() && s.shows.curve}
}

// ownCurve is the stroke of a curve that belongs to one agent, under the choice lens.
func ownCurve(t *plot.Theme, c draw.Color) draw.Stroke {
	return draw.Stroke{Color: c.Mix(t.Ink, 0.3), Width: 1.5 * t.Weight, Dash: 8, Gap: 3}
}

// drawOwnCurves draws in each frame the curve of each agent's own family.
func drawOwnCurves(
	f *panel.Frame, c chart.Canvas, agents *trail.Agents,
	curve func(solver.Discrete, solver.Branch) []draw.Point,
) {
	f.OnDraw(func(f *panel.Frame) {
		for agent, p := range agents.Positions {
			if !p.Blank {
				stroke := ownCurve(f.Theme, f.Theme.Colors[agent])
				c.Stroke(&f.Front, stroke, curve(p.Family, solver.Upper)...)
			}
		}
	})
}

func (simplexPanel) Limits(f *panel.Frame, _ float64) panel.Limits {
	return panel.Limits{MinWidth: f.Theme.Pick(320, 240), MinHeight: f.Theme.Pick(290, 210)}
}

func (p simplexPanel) Paint(f *panel.Frame, r draw.Rect) {
	const mostNamed, heightToNameAll = 4, 330
	t := f.Theme
	if f.Stamp != nil { // it needs no heading, unless it is the first panel
		r = f.Head(r, "Each agent's record as a point", "Each record as a point")
	}
	board := &simplex.Board{}
	board.Layout(f, r, p.figure)
	board.MarkPrior(&f.Back)
	if p.ownCurves {
		drawOwnCurves(f, board.Canvas, p.agents, board.Trajectory)
	}

	marks := trail.NewMarks(t, p.agents, board.Canvas)
	marks.Font = t.Name
	marks.Unnamed = len(p.agents.Names) > mostNamed && board.Area.H < heightToNameAll
	marks.Marker = func(f *panel.Frame, agent int, _ draw.Point) {
		board.MarkMeasure(&f.Front, t.Agent(agent), p.agents.Positions[agent].Measure)
	}
	if p.agents.Shortfall {
		marks.Under = func(f *panel.Frame, agent int, _ draw.Point) draw.Rect {
			ring := t.Ring(t.Colors[agent])
			at := board.MarkMeasure(&f.Front, ring, p.agents.Positions[agent].Optimum)
			return draw.Around(at, ring.Radius+1)
		}
	}
	place := func(r *model.Record) draw.Point { return board.At(r.Measure) }
	if len(p.figure.Names) <= 2 {
		place = p.hang(f, board, marks)
	}
	marks.Follow(place)
	marks.AddCloud(f, place)
	board.Annotate()
	f.OnDraw(marks.Draw)
	f.OnHover(r, func(f *panel.Frame) {
		if !marks.Explain(f) {
			board.Probe(f)
		}
	})
}

// hang lays out an axis of time down from a segment, so that the trails can be
// seen. It returns where a record then goes, and joins each head to the segment.
func (p simplexPanel) hang(f *panel.Frame, board *simplex.Board, marks *trail.Marks) trail.Place {
	const heightForRules = 60
	t, area, axis := f.Theme, board.Area, trail.CycleAxis(p.cycles)
	top := board.At(p.figure.Family.Prior()).Y + t.Pick(34, 24)
	height := max(1, area.Bottom()-top-10)
	depth := func(cycle int) float64 { return top + height*axis.Fraction(float64(cycle)) }
	for cycle := 1; cycle <= int(axis.Max) && height > heightForRules; cycle *= 10 {
		ends := []draw.Point{{X: area.Right(), Y: depth(cycle)}, {X: area.X, Y: depth(cycle)}}
		f.Back.Line(t.Line(t.Rule.Fade(0.6), 1), ends...)
		board.Labels.Place(plot.Label{
			Text: "cycle " + plot.Count(cycle), Style: t.Quiet(draw.Left),
			Near: ends, Gap: 2, Toward: draw.Pt(-0.7, -0.7), Minor: true,
		})
	}
	marks.Marker = func(f *panel.Frame, agent int, head draw.Point) {
		at := board.MarkMeasure(&f.Front, t.Agent(agent), p.agents.Positions[agent].Measure)
		f.Front.Line(t.Dashed(t.Colors[agent].Fade(0.7), 1), at.Add(draw.Pt(0, 9)), head)
		t.Agent(agent).Sized(4.5).Draw(&f.Front, head)
	}
	return func(r *model.Record) draw.Point {
		at := board.At(r.Measure)
		if r.Cycle > 0 {
			at.Y = depth(r.Cycle)
		}
		return at
	}
}
