package bandit

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/trace"
)

func init() { panels["plane"] = newPlanePanel }

// planePanel is the chart of reward a pull against knowledge, under the bound.
type planePanel struct {
	agents *trail.Agents
	bound  *solver.Finite // the family whose bound is shown, or nil
	x, y   chart.Axis
}

func newPlanePanel(s *source, f *panel.Frame) panel.Panel {
	t, family := f.Theme, s.model.Average.Family
	var whole [][]trace.Sample // the markers pass through the cycles that the trails leave out
	for agent := range s.names {
		whole = append(whole, s.model.Average.Trail(agent))
	}
	extent := model.NewExtent(whole, nil)
	_, best := family.Range()
	// The chart starts at what chance gives, unless an agent does much worse than that.
	means := chart.Axis{Min: extent.Mean.Min, Max: best}.Pad(0.05, 0.1)
	const leastInfo, margin = 0.01, 1.05
	reach := margin * max(family.MaxInfo(solver.Upper), extent.Info.Max, leastInfo)
	p := planePanel{agents: s.agents}
	if s.shows.curve {
		p.bound = family
	}
	p.x, p.y = chart.PlaneAxes(t, spec.Axes.Of(s.spec), reach, means)
	p.y.Label, p.y.Shorter = t.MeanName, []string{"reward"}
	return layout.Headed(p, "What "+t.InfoName+" is worth", "Worth of "+t.InfoName, "Reward and I")
}

func (planePanel) Limits(f *panel.Frame, _ float64) panel.Limits { return chartLimits(f) }

// chartLimits lets two charts stand side by side in half of a small picture.
func chartLimits(f *panel.Frame) panel.Limits {
	return panel.Limits{MinWidth: f.Theme.Pick(180, 130), MinHeight: f.Theme.Pick(150, 112)}
}

func (p planePanel) Paint(f *panel.Frame, r draw.Rect) {
	c := chart.New(f, r, p.x, p.y)
	const widthToName = 170
	marks := trail.NewPlaneMarks(f.Theme, p.agents, c)
	marks.Unnamed = marks.Unnamed || c.Area.W < widthToName
	marks.AgainstTime = true // knowledge only grows, and arrows would crowd the bound
	marks.Follow(func(r *model.Record) draw.Point { return c.At(r.Info, r.Mean) })
	if marks.Unnamed {
		p.paintKey(f, c)
	}
	marks.FinishPlane(f, c, p.bound)
}

// paintKey lists the agents in the corner of much knowledge and little reward, which
// learners keep out of. A chart too small even for that has no names.
func (p planePanel) paintKey(f *panel.Frame, c *chart.Chart) {
	const mostShare, margin = 0.72, 4
	roster := plot.NewRoster(f.Theme, f.Theme.Small, p.agents.Names, mostShare*c.Area.W)
	if roster.Height() > mostShare*c.Area.H {
		return
	}
	end := draw.Pt(c.Area.Right()-margin/2, c.Area.Bottom()-margin)
	corner := end.Sub(draw.Pt(roster.Width, roster.Height()))
	frame := draw.Between(corner, end).Grow(margin / 2)
	c.Labels.Block(frame)
	if p.agents.Shown {
		f.Back.Box(draw.Style{Stroke: f.Theme.Line(f.Theme.Rule, 1)}, frame, margin)
		roster.DrawAll(&f.Back, corner)
	}
}
