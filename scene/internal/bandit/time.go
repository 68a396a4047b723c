package bandit

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model"
)

// timePanel charts one number of each agent's average against the cycles.
type timePanel struct {
	name  string // of the number
	value func(*model.Position) float64
	text  func(float64) string
	y     chart.Axis

	agents      *trail.Agents
	cycles      int
	keyframes   []int // as far as they are computed
	positionsAt func(cycle int) []model.Position
}

// newTimePanel returns a panel whose Y axis holds the values at the last cycle computed.
func newTimePanel(s *source, name string, value func(*model.Position) float64) timePanel {
	m := s.model
	p := timePanel{
		name: name, value: value, agents: s.agents, cycles: m.Trace.Cycles(),
		keyframes: m.Average.Keyframes()[:len(m.Average.Trail(0))], positionsAt: m.PositionsAt,
	}
	for _, position := range m.PositionsAt(m.Average.Done()) {
		p.y.Max = max(p.y.Max, value(&position))
	}
	return p
}

func (timePanel) Limits(f *panel.Frame, _ float64) panel.Limits { return chartLimits(f) }

func (p timePanel) Paint(f *panel.Frame, r draw.Rect) {
	if p.y.Max == 0 { // as where all the arms are tied
		p.y.Max = 1
	}
	c := chart.New(f, r, chart.Axis{Max: float64(p.cycles), Label: "cycle"}, p.y.Pad(0, 0.04))
	c.PaintAxes()
	marks := trail.NewMarks(f.Theme, p.agents, c.Canvas)
	marks.Unnamed = !hasRoomForNames(c.Area, len(p.agents.Names))
	marks.Head = func(at *model.Position) draw.Point { return c.At(float64(at.Cycle), p.value(at)) }
	paths := make([]trail.Path, len(p.agents.Names))
	for _, cycle := range p.keyframes {
		for agent, position := range p.positionsAt(cycle) {
			paths[agent].Add(cycle, marks.Head(&position))
		}
	}
	for _, path := range paths {
		path.Thin()
		marks.Add(path)
	}
	f.OnDraw(marks.Draw)
	c.OnHover(func(f *panel.Frame) { p.explain(f, c) })
}

// explain lists each agent's number at the cycle under the pointer, or at the present one.
func (p timePanel) explain(f *panel.Frame, c *chart.Chart) {
	const widestName = 150
	if !p.agents.Shown {
		return
	}
	x, _ := c.Values(f.Pointer)
	positions := p.positionsAt(min(int(math.Round(x)), f.Cycle))
	var rows [][]string
	for agent, name := range plot.FitDistinct(f.Theme.Text, widestName, p.agents.Names) {
		rows = append(rows, []string{name, p.text(p.value(&positions[agent]))})
	}
	c.Cursor(float64(positions[0].Cycle))
	f.Tooltip(p.name+" at cycle "+plot.Count(positions[0].Cycle), rows...)
}
