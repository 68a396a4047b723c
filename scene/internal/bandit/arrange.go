package bandit

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/trace"
)

// panels makes each panel of the view. Each panel's file adds its own.
var panels = view.Panels[*source]{}

// source is what the panels of one picture are made from.
type source struct {
	*View
	cursor *machines.Cursor // at the cycle of the frame being drawn
	agents *trail.Agents    // each one's average over the runs
}

// Arrange returns the panels, over any note on the number of runs. In the middle of a
// game there are only the machines, since any other panel would give them away.
func (v *View) Arrange(f *panel.Frame) layout.Arrangement {
	m := v.model
	f.Theme.AssignLooks(xslices.Map(m.Simulation.Agents, agent.Config.String))
	f.Theme.InfoName, f.Theme.MeanName = v.infoName(), "reward a pull"
	s := &source{View: v, cursor: m.NewCursor()}
	s.agents = &trail.Agents{
		Names: v.names, Outcomes: v.pay.armNames(), Positions: s.cursor.Positions,
		Shown: v.shows.trails, SmallPiles: true,
	}
	for agent := range v.names {
		s.agents.Samples = append(s.agents.Samples, v.trailOf(agent))
	}
	if v.hasDots() {
		s.agents.Cloud = m.Average
	}
	s.agents.Animate(f, s.cursor.MoveTo)
	f.Stamp = trail.Stamp("", m.Trace.Cycles(), s.agents.Cloud)
	if m.MidGame {
		world := layout.Slot{Name: "world", Panel: newMachinesPanel(s, f)}
		return layout.Arrangement{Slots: []layout.Slot{world}}
	}
	a := layout.Arrangement{Slots: panels.Slots(s, f, v.spec), Lead: "simplex", Wide: arrangeWide}
	if !spec.Panels.Of(v.spec).Has("simplex") {
		a.Lead = "optimist"
	}
	if note := v.fewRunsNote(f.Theme); note != "" {
		a.Footer = widget.Paragraph{Text: note, Style: f.Theme.Quiet(draw.Left)}
	}
	return a
}

// trailOf returns an agent's trail. That of very few runs leaves out its first cycles,
// in which the shares leap from corner to corner.
func (v *View) trailOf(agent int) (kept []trace.Sample) {
	const leastPulls = 4 // for each arm, in all the runs together
	average := v.model.Average
	for _, s := range average.Trail(agent) {
		if s.Cycle == 0 || s.Cycle*average.Averaged() >= leastPulls*len(average.Arms) {
			kept = append(kept, s)
		}
	}
	return kept
}

// arrangeWide puts the machines over the charts, with the simplex on their right and the
// inside of the Optimist beneath.
func arrangeWide(shown layout.Shown) panel.Panel {
	const chartAspect, machinesWeight = 1.2, 1.2
	charts := layout.Grid(chartAspect, shown.Except("world", "simplex", "optimist")...)
	left := layout.Column(layout.Weight(machinesWeight, shown.Panel("world")), charts)
	if shown.Panel("simplex") == nil && shown.Panel("world") != nil && charts != nil {
		left = layout.Row(shown.Panel("world"), charts)
	}
	return layout.Column(layout.Row(left, shown.Panel("simplex")), shown.Panel("optimist"))
}
