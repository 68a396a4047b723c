package trail

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/model"
)

// Marks is the agents' trails, markers and names on one canvas. Give it the paths,
// place the canvas's own labels, and then call Draw for each frame.
type Marks struct {
	// Head returns where an agent's marker goes. Follow sets it.
	Head func(*model.Position) draw.Point
	// Under, if set, paints what lies beneath an agent's marker, and returns its box.
	Under func(f *panel.Frame, agent int, head draw.Point) draw.Rect
	// Marker paints an agent's marker. The usual one is a little smaller than its name's.
	Marker func(f *panel.Frame, agent int, head draw.Point)

	Font    draw.Font // of the names
	Unnamed bool      // the panel is too small for names
	Shown   bool      // as the agents' layer is, unless the panel says otherwise

	agents *Agents
	canvas chart.Canvas
	paths  []Path
	dots   *dots // nil without a cloud
	tags   plot.Tags

	// These hold the present frame.
	marked []int        // the agents that have a marker
	heads  []draw.Point // by agent
	boxes  []draw.Rect  // of all that moves
	labels []plot.Label
}

// NewMarks returns the marks of some agents, still without paths.
func NewMarks(t *plot.Theme, agents *Agents, canvas chart.Canvas) *Marks {
	marker := func(f *panel.Frame, agent int, head draw.Point) {
		if canvas.Holds(head) {
			t.Agent(agent).Sized(t.Pick(6, 4.8)).Draw(&f.Front, head)
		}
	}
	return &Marks{
		Marker: marker, Font: t.Small, Shown: agents.Shown,
		agents: agents, canvas: canvas, heads: make([]draw.Point, len(agents.Names)),
	}
}

// Follow gives every agent the path and the head of its record.
func (m *Marks) Follow(place Place) {
	m.Head = func(p *model.Position) draw.Point { return place(&p.Record) }
	for _, samples := range m.agents.Samples {
		m.Add(NewPath(samples, place))
	}
}

// Add takes the next agent's path, which the canvas's labels then keep off.
func (m *Marks) Add(path Path) {
	path.warn(m.canvas.Labels)
	m.paths = append(m.paths, path)
}

// Draw paints the dots, the trails, the markers, the names and the canvas's own labels.
func (m *Marks) Draw(f *panel.Frame) {
	m.marked, m.boxes, m.labels = m.marked[:0], m.boxes[:0], m.labels[:0]
	if m.Shown {
		m.dots.draw(f)
		m.drawTrails(f)
	}
	for _, agent := range m.marked {
		if m.Under != nil {
			m.boxes = append(m.boxes, m.Under(f, agent, m.heads[agent]))
		}
	}
	for _, agent := range m.marked {
		m.Marker(f, agent, m.heads[agent])
		m.boxes = append(m.boxes, draw.Around(m.heads[agent], f.Theme.Agent(agent).Radius))
		if !m.Unnamed && f.Cycle > 0 { // at the start all stand on the prior
			m.labels = append(m.labels, m.name(f.Theme, agent))
		}
	}
	m.tags.Draw(&f.Front, m.canvas.Labels, f.Elapsed, m.boxes, m.labels...)
}

// drawTrails also finds the heads, and the agents that have a marker.
func (m *Marks) drawTrails(f *panel.Frame) {
	rest := &m.agents.resting
	for agent := range m.paths {
		path, position := &m.paths[agent], &m.agents.Positions[agent]
		m.heads[agent] = m.Head(position)
		stroke := m.agents.Stroke(f.Theme, agent)
		m.canvas.Stroke(&f.Back, stroke, path.between(rest.from, rest.to)...)
		m.canvas.Stroke(&f.Front, stroke, path.To(rest.to, position.Cycle, m.heads[agent])...)
		if !position.Blank {
			m.marked = append(m.marked, agent)
		}
	}
}

// name returns an agent's label. It is underlined in the agent's colour where
// another stands so close that their names could be mixed up.
func (m *Marks) name(t *plot.Theme, agent int) plot.Label {
	const widest = 130
	radius := t.Agent(agent).Radius
	label := plot.Label{
		Text:  m.Font.Fit(m.agents.Names[agent], widest),
		Style: draw.TextStyle{Font: m.Font, Color: t.Ink, Halo: t.Paper.Fade(0.7)},
		Near:  m.heads[agent : agent+1], Gap: radius + 3, Toward: draw.Pt(-0.7, 0.7), Far: true,
	}
	for _, other := range m.marked {
		if other != agent && m.heads[other].Sub(m.heads[agent]).Len() < 2.5*radius {
			label.Accent = t.Colors[agent]
		}
	}
	return label
}

// Explain describes the agent or the dot under the pointer, and reports whether there is one.
func (m *Marks) Explain(f *panel.Frame) bool {
	for _, agent := range slices.Backward(m.marked) {
		if f.Hover(draw.Around(m.heads[agent], f.Theme.Agent(agent).Radius+3)) {
			m.explainAgent(f, agent)
			return true
		}
	}
	return m.dots.explain(f)
}

func (m *Marks) explainAgent(f *panel.Frame, agent int) {
	p := &m.agents.Positions[agent]
	rows := simplex.Rows(f.Theme, p.Family, m.agents.Outcomes, p.Measure)
	rows = append(rows, []string{"collected", plot.Total(p.Reward)})
	if m.agents.Shortfall {
		rows = append(rows,
			[]string{"bound U(I)", plot.Number(p.Bound.Mean, 4)},
			[]string{"shortfall", plot.Number(p.Shortfall(), 3)})
	}
	f.Tooltip(m.agents.Names[agent], rows...)
}
