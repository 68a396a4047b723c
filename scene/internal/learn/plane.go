package learn

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["plane"] = newPlanePanel }

// planePanel is the chart of expected utility against information, under the bound.
type planePanel struct {
	agents *trail.Agents
	bound  *solver.Finite // the family whose bound is shown, or nil
	x, y   chart.Axis
	scores scores

	ownBounds bool // each agent has a bound of its own, and it is shown
	isZoomed  bool // the trails keep close together
	ownMeans  bool // the utilities are each agent's own means, which move
}

func newPlanePanel(s *source, f *panel.Frame) panel.Panel {
	m := s.model
	reach, means := planeRange(s)
	p := planePanel{
		agents: s.agents, isZoomed: s.zoomedTo != nil,
		ownMeans:  m.UsesChoiceLens(),
		ownBounds: s.shows.curve && m.UsesChoiceLens(),
	}
	if s.shows.curve && !m.UsesChoiceLens() {
		p.bound = m.Family
	}
	p.x, p.y = chart.PlaneAxes(f.Theme, spec.Axes.Of(s.spec), reach, means)
	p.scores = newScores(s, f.Theme, p.y.Max-p.y.Min)
	return layout.Headed(p, planeHeadings(s.View)...)
}

func planeHeadings(v *View) []string {
	against := " against " + v.distance()
	switch horizon := v.model.Simulation.Lens.Horizon; {
	case v.model.UsesChoiceLens():
		cell := plot.Count(v.model.ChosenCell() + 1)
		return []string{"Cell " + cell + ": utility" + against, "In cell " + cell}
	case horizon > 1:
		reward := "Reward in " + plot.Count(horizon) + " cycles"
		return []string{reward + against, reward}
	}
	return []string{"Reward" + against, "Reward and its bound", "The bound"}
}

// planeRange returns the most information and the utilities to show. They hold the
// whole run, so that the axes stand still as it plays.
func planeRange(s *source) (reach float64, means chart.Axis) {
	m := s.model
	worst, best := m.Family.Range()
	full := m.Family.MaxInfo(solver.Upper)
	if m.UsesChoiceLens() { // an agent's means lie among the prizes
		full = math.Log(float64(len(m.Outcomes.Prior)))
		for _, cell := range m.Row().Cells {
			worst, best = min(worst, cell.Prize), max(best, cell.Prize)
		}
	}
	reach = s.extent.Info.Max
	if !s.zooms() || reach <= 0 {
		return 1.08 * max(full, reach, 0.01), chart.Axis{Min: worst, Max: best}.Pad(0.02, 0.08)
	}
	if reach > 0.6*full || m.UsesChoiceLens() {
		reach = max(reach, full)
	}
	reach *= 1.1
	top := solver.Implied(m.Family, reach, solver.Upper).Mean
	for agent := 0; agent < len(s.names) && m.UsesChoiceLens(); agent++ {
		_, ownMeans := m.Trace.Glance(agent, m.Trace.Done()).Choice(m.ChosenCell())
		top = max(top, s.extent.Mean.Max, slices.Max(ownMeans))
	}
	if top == worst {
		return reach, chart.Axis{Min: worst, Max: top}
	}
	means = chart.Axis{Min: min(s.extent.Mean.Min, best), Max: top}.Pad(0.22, 0.1)
	means.Min = max(means.Min, worst-0.03*(top-worst))
	return reach, means
}

func (p planePanel) Limits(f *panel.Frame, width float64) panel.Limits {
	const flattest = 0.39 // a narrow chart may be lower than usual, by up to a heading's height
	limits := chart.Limits(f)
	limits.MinHeight = min(limits.MinHeight, max(flattest*width, limits.MinHeight-f.HeadHeight()))
	return p.scores.limits(f.Theme, limits, width)
}

func (p planePanel) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	c := chart.New(f, p.scores.paint(f, r), p.x, p.y)
	if p.ownBounds {
		drawOwnCurves(f, c.Canvas, p.agents, c.Bound)
	}
	marks := trail.NewPlaneMarks(t, p.agents, c)
	marks.HasKey = p.scores.table(t).suits(t, r.W)
	marks.Unnamed = marks.Unnamed || t.Compact && p.isZoomed ||
		marks.HasKey && p.agents.AreMany()
	if p.agents.Shortfall {
		marks.Under = func(f *panel.Frame, agent int, head draw.Point) draw.Rect {
			top := c.At(p.agents.Positions[agent].Info, p.agents.Positions[agent].Bound.Mean)
			c.Stroke(&f.Front, shortfallStroke(t, t.Colors[agent]), top, head)
			return draw.Between(top, head).Inset(-1, 0, -1, 0)
		}
	}
	place := func(r *model.Record) draw.Point { return c.At(r.Info, r.Mean) }
	if p.ownMeans { // the bound moves with the means, so the trail under it must too
		marks.FollowMoving(func(agent int, old *model.Record) draw.Point {
			now := &p.agents.Positions[agent]
			return c.At(old.Info, now.Family.Mean(old.Measure[:len(now.Measure)]))
		})
	} else {
		marks.Follow(place)
	}
	marks.AddCloud(f, place)
	if p.bound != nil {
		c.PaintWorst(p.bound)
	}
	marks.FinishPlane(f, c, p.bound)
}

func shortfallStroke(t *plot.Theme, c draw.Color) draw.Stroke { return t.Dashes(c, 1.5, 2, 2) }
