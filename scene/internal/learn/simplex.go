package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/trail"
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

func newSimplexPanel(s *source, f *panel.Frame) panel.Panel {
	t, m := f.Theme, s.model
	figure := simplex.Figure{
		Family: m.Family, Names: m.Outcomes.Names, NoUtility: m.UsesChoiceLens(), SegmentAtTop: true,
		Right: spec.Triangle.Of(s.spec) == "right", Turn: spec.Turn.Of(s.spec), Window: s.zoomedTo,
		Contours: simplex.ShownIf(s.shows.contours),
		Keys:     []plot.Key{s.agents.Key(t, s.recordLabel(t))},
		NoBetas:  s.isBusy(), Terse: s.isBusy() && t.Compact,
	}
	if s.agents.Smooth {
		figure.Keys[0].Text = t.Wording(s.overTime("record", ", ")+", trail smoothed", "smoothed record")
	}
	if m.Cloud != nil {
		key := trail.DotKey(t, t.Wording("one of its runs", "one run"), s.shows.trails)
		figure.Keys = append(figure.Keys, key)
	}
	figure.Keys = append(figure.Keys, plot.Key{
		Text: t.Wording("best possible at its information", "best at its I"),
		Mark: t.Ring(trail.AnyAgent(t)), Stroke: trail.Link(t, trail.AnyAgent(t)),
		Hidden: !s.shows.shortfall || !s.shows.trails,
	})
	if m.UsesChoiceLens() {
		figure.Keys = append(figure.Keys, plot.Key{
			Text:   "optimal, by its own means",
			Stroke: ownCurve(t, trail.AnyAgent(t)), Hidden: !s.shows.curve,
		})
	} else {
		figure.Curve = simplex.ShownIf(s.shows.curve)
	}
	p := trail.Simplex{
		Figure: figure, Agents: s.agents, Cycles: m.Trace.Cycles(),
		PileShares: true,
		// The shares of a small cloud take all the room, and the lanes have the names.
		Unnamed:  t.Compact && s.isBusy() && m.Cloud != nil && spec.Panels.Of(s.spec).Has("world"),
		Headings: []string{"Each agent's record as a point", "Each record as a point"},
	}
	if m.UsesChoiceLens() && s.shows.curve {
		p.Beneath = func(f *panel.Frame, diagram *simplex.Diagram) {
			drawOwnCurves(f, diagram.Canvas, s.agents, diagram.Trajectory)
		}
	}
	return p
}

func newBarsPanel(s *source, f *panel.Frame) panel.Panel {
	t, m := f.Theme, s.model
	p := trail.Bars{
		Agents: s.agents, Family: m.Family, Typical: m.TypicalMeasures,
		ShowsOptimum: s.shows.curve, IsSecret: m.MidGame && m.Outcomes.Cell != nil,
		MeasureName: s.recordLabel(t), PriorName: "prior ν",
	}
	count := plot.Count(len(m.Outcomes.Prior)) + " outcomes"
	return layout.Headed(p, "Each agent's record over "+count, count)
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
