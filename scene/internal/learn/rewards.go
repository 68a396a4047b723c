package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
)

// rewardsPanel stands in for the world where the rewards come from a file. It
// charts each agent's total against time.
type rewardsPanel struct {
	agents *trail.Agents
	x, y   chart.Axis
}

func newRewardsPanel(s *source) panel.Panel {
	file, totals := spec.Data.Of(s.spec), s.extent.Reward
	return layout.Headed(rewardsPanel{
		agents: s.agents,
		x:      chart.Axis{Max: float64(s.model.Trace.Cycles()), Label: "cycle"},
		y:      chart.Axis{Min: totals.Min, Max: totals.Max, Label: "collected"}.Pad(0, 0.05),
	}, "Rewards in "+file, file)
}

func (rewardsPanel) Limits(f *panel.Frame, _ float64) panel.Limits { return chart.Limits(f) }

func (p rewardsPanel) Paint(f *panel.Frame, r draw.Rect) {
	c := chart.New(f, r, p.x, p.y)
	c.PaintAxes()
	marks := trail.NewMarks(f.Theme, p.agents, c.Canvas)
	marks.Shown = true // as the agents are in the world, whatever the layers
	marks.AgainstTime = true
	marks.Follow(func(r *model.Record) draw.Point { return c.Clamp(c.At(float64(r.Cycle), r.Reward)) })
	f.OnDraw(marks.Draw)
	f.OnHover(r, func(f *panel.Frame) { marks.Explain(f) })
}
