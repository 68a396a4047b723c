package bandit

import (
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
	keyframes   []int // up to the horizon, as far as they are computed
	positionsAt func(cycle int) []model.Position
}

// horizon returns how many cycles the charts against time span at a cycle. It grows in
// a few round steps, so that the first cycles are not lost in a corner.
func (v *View) horizon(cycle int) int {
	const firstSpan = 50
	span := firstSpan
	for step := 0; span < cycle; step++ {
		span = span * [...]int{8, 5}[step%2] / 2 // 200, 500, 2,000, 5,000 and so on
	}
	// A span of over two thirds of the run is not worth a step of its own.
	if last := v.model.Trace.Cycles(); 3*span > 2*last {
		return last
	}
	return span
}

// Stage returns the horizon, since the charts are laid out again when that changes.
func (v *View) Stage(cycle int) int { return v.horizon(cycle) }

// newTimePanel returns a panel whose Y axis holds the values at the horizon, or at the
// last cycle computed.
func newTimePanel(s *source, f *panel.Frame, value func(*model.Position) float64) timePanel {
	m := s.model
	p := timePanel{
		value: value, agents: s.agents, cycles: s.horizon(f.Cycle), positionsAt: m.PositionsAt,
	}
	for _, sample := range m.Average.Trail(0) {
		if sample.Cycle < p.cycles {
			p.keyframes = append(p.keyframes, sample.Cycle)
		}
	}
	for _, position := range m.PositionsAt(p.cycles) {
		p.y.Max = max(p.y.Max, value(&position))
	}
	return p
}

func (timePanel) Limits(f *panel.Frame, _ float64) panel.Limits { return chartLimits(f) }

func (p timePanel) Paint(f *panel.Frame, r draw.Rect) {
	if p.y.Max == 0 { // as where all the arms are tied
		p.y.Max = 1
	}
	gutter := p.gutter(f.Theme, r)
	x := chart.Axis{Max: float64(p.cycles), Label: "cycle"}
	c := chart.New(f, r.Inset(0, 0, gutter, 0), x, p.y.Pad(0, 0.04))
	c.PaintAxes()
	marks := trail.NewMarks(f.Theme, p.agents, c.Canvas)
	marks.AgainstTime, marks.Unnamed = true, true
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
	if gutter > 0 && p.agents.Shown {
		marks.Marker = func(*panel.Frame, int, draw.Point) {} // the marker beside each name is enough
		f.OnDraw(func(f *panel.Frame) { p.drawNames(f, c, r.Right()) })
	}
	c.OnHover(func(f *panel.Frame) { p.explain(f, c) })
}

// gutter returns the room for the names on the right of a panel, or 0 if it is too small.
func (p timePanel) gutter(t *plot.Theme, r draw.Rect) float64 {
	const mostShare = 0.34
	width, height := chart.Gutter(t, p.agents.Names)
	if r.W < t.Pick(230, 190) || r.H < height {
		return 0
	}
	return min(width, mostShare*r.W)
}

// drawNames writes the names just ahead of the lines.
func (p timePanel) drawNames(f *panel.Frame, c *chart.Chart, right float64) {
	labels := make([]chart.EndLabel, len(p.agents.Names))
	for agent, name := range p.agents.Names {
		value := p.value(&p.agents.Positions[agent])
		labels[agent] = chart.EndLabel{Text: name, Mark: f.Theme.Agent(agent), Value: value}
	}
	c.EndLabelsAt(&f.Front, float64(f.Cycle), right, labels...)
}

// explain lists each agent's number at the cycle under the pointer, or at the present one.
func (p timePanel) explain(f *panel.Frame, c *chart.Chart) {
	if !p.agents.Shown {
		return
	}
	positions := p.positionsAt(trail.PointedCycle(f, c))
	rows := f.Theme.AgentRows(p.agents.Names, func(agent int) []string {
		return []string{p.text(p.value(&positions[agent]))}
	})
	c.Cursor(float64(positions[0].Cycle))
	f.Tooltip(p.name+" at cycle "+plot.Count(positions[0].Cycle), rows...)
}
