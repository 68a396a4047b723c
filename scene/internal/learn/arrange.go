package learn

import (
	"github.com/infotrail/infotrail/scene/internal/lanes"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/solver"
)

// panels makes each panel of the view. Each panel's file adds its own.
var panels = view.Panels[*source]{}

// source is what the panels of one picture are made from.
type source struct {
	*View
	cursor     *forage.Cursor // at the cycle of the frame being drawn
	agents     *trail.Agents
	extent     model.Extent
	zoomedTo   *simplex.Window // nil for the whole simplex
	totalWidth float64         // of the widest total that any agent shows
}

// Arrange returns the panels, over a note on the runs that they have.
func (v *View) Arrange(f *panel.Frame) layout.Arrangement {
	f.Theme.AssignLooks(v.model.IDs())
	s := v.newSource(f.Theme)
	s.agents.Animate(f, func(cycle int, fraction float64) { s.cursor.MoveTo(cycle, fraction) })
	f.Stamp = v.stamp(s.agents.Cloud)
	lead := "simplex"
	if v.model.MidGame { // the player must see where they are
		lead = "world"
	}
	return layout.Arrangement{
		Slots: panels.Slots(s, f, v.spec), Lead: lead, Wide: v.wide, Footer: v.note(f),
	}
}

func (v *View) newSource(t *plot.Theme) *source {
	m := v.model
	s := &source{View: v, cursor: m.NewCursor(), extent: m.Extent()}
	s.zoomedTo = v.window(s.extent)
	s.agents = &trail.Agents{
		Names: v.names, Outcomes: m.Outcomes.Names, Samples: m.Trails(),
		Positions: s.cursor.Positions, Shown: v.shows.trails, Shortfall: v.shows.shortfall,
		Tangled: m.Simulation.Lens.Window > 0,
	}
	// A record with a window never settles, so it has no drift to show. A segment's trails
	// hang down an axis of time, where they do not cross.
	s.agents.Smooth = s.isBusy() && !s.agents.Tangled && len(m.Outcomes.Prior) > 2
	if m.Cloud != nil {
		s.agents.Cloud = m.Cloud
	}
	s.totalWidth = lanes.TotalWidth(t, s.agents.Samples, m.MidGame)
	for agent := range v.names {
		if m.UsesChoiceLens() && m.IsHidden(agent) { // its choices would say where it went
			s.agents.Samples[agent] = nil
		}
	}
	return s
}

// isBusy reports whether the simplex has so much on it that it must say less of each thing:
// many agents, a cloud, or a close-up, in which each early reward is a leap across the picture.
func (s *source) isBusy() bool {
	const mostRuns = 50
	hasCloud := s.model.Cloud != nil && s.model.Cloud.Runs() > mostRuns
	return s.agents.AreMany() || hasCloud || s.zoomedTo != nil
}

// window returns the part of a triangle that the trails keep to, if it is small.
func (v *View) window(extent model.Extent) *simplex.Window {
	m := v.model
	if len(m.Outcomes.Prior) != 3 || !v.zooms() || m.UsesChoiceLens() {
		return nil
	}
	w := simplex.Window(extent.Shares)
	w.Hold(m.Outcomes.Prior)
	if !w.Small() {
		return nil
	}
	// The optimal measures that the trails are held against belong in view too.
	for _, samples := range m.Trails() {
		last := solver.Implied(m.Family, samples[len(samples)-1].Info, solver.Upper)
		w.Hold(m.Family.Measure(nil, last.Beta))
	}
	return &w
}

// wide puts the simplex on the right and the world over the first chart. A long
// world takes the whole width.
func (v *View) wide(shown layout.Shown) panel.Panel {
	const longWorld = 12
	const chartAspect = 1.4
	world, figure := shown.Panel("world"), shown.Panel("simplex")
	charts := shown.Except("world", "simplex")
	beside := func(others panel.Panel) panel.Panel {
		weight := 0.95
		if len(charts) > 1 {
			weight = 1.75
		}
		return layout.Row(layout.Weight(weight, others), figure)
	}
	switch {
	case world == nil || len(v.model.Row().Cells) > longWorld:
		return layout.Column(layout.Weight(0.7, world), beside(layout.Grid(chartAspect, charts...)))
	case len(charts) > 1:
		first := layout.Column(layout.Weight(0.85, world), charts[0])
		return beside(layout.Row(layout.Weight(1.15, first), layout.Column(charts[1:]...)))
	case figure == nil:
		return layout.Row(world, layout.Weight(1.45, layout.Column(charts...)))
	}
	return beside(layout.Column(layout.Weight(0.92, world), layout.Column(charts...)))
}
