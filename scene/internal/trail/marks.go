package trail

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/trace"
)

// Marks is the agents' trails, markers and names on one canvas. Give it the paths,
// place the canvas's own labels, and then call Draw for each frame.
type Marks struct {
	// Head returns where an agent's marker goes. Follow sets it.
	Head func(*model.Position) draw.Point
	// Under, if set, paints what lies beneath an agent's marker, and returns its box.
	Under func(f *panel.Frame, agent int, head draw.Point) draw.Rect
	// Start, if set, paints over the trails the place where they all start.
	Start func(f *panel.Frame)
	// Marker paints an agent's marker. The usual one is a little smaller than its name's.
	Marker func(f *panel.Frame, agent int, head draw.Point)

	Font    draw.Font // of the names
	Unnamed bool      // the panel is too small for names
	HasKey  bool      // the panel lists the agents, so a crowd needs no list of its own
	Shown   bool      // as the agents' layer is, unless the panel says otherwise

	AgainstTime bool // an axis is time, so the trails need not show its direction
	MarksBlank  bool // the panel shows only totals, which an agent without a record has too
	PileShares  bool // where the cloud's dots pile up, their share of the runs is written

	agents *Agents
	canvas chart.Canvas
	paths  []Path
	dots   *dots // nil without a cloud
	tags   plot.Tags
	names  []string // cut to fit
	crowds crowds
	piles  piles

	placeOf AgentPlace      // if set, it places the heads
	replace func(agent int) // if set, it makes an agent's path anew in each frame

	// These hold the present frame.
	marked  []int        // the agents that have a marker
	named   []int        // those of them that have a name
	heads   []draw.Point // by agent
	centres []draw.Point // of each crowd, by its first agent
	boxes   []draw.Rect  // of all that moves
	labels  []plot.Label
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
		centres: make([]draw.Point, len(agents.Names)),
	}
}

// Follow gives every agent the path and the head of its record.
func (m *Marks) Follow(place Place) {
	m.Head = func(p *model.Position) draw.Point { return place(&p.Record) }
	for _, samples := range m.agents.Samples {
		if m.agents.Smooth && !m.AgainstTime {
			m.Add(newSmoothPath(samples, place))
		} else {
			m.Add(NewPath(samples, place))
		}
	}
}

// AgentPlace returns where a panel draws a record of one agent.
type AgentPlace func(agent int, r *model.Record) draw.Point

// FollowEach is Follow for some trails, on a panel where a record's place depends on whose it is.
func (m *Marks) FollowEach(trails [][]trace.Sample, place AgentPlace) {
	m.placeOf = place
	for agent, samples := range trails {
		m.Add(NewPath(samples, func(r *model.Record) draw.Point { return place(agent, r) }))
	}
}

// FollowMoving is Follow for a panel on which the place of an old record depends on
// where its agent is now. Such trails are coarse, and never come to rest.
func (m *Marks) FollowMoving(place AgentPlace) {
	m.placeOf = place
	m.paths = make([]Path, len(m.agents.Samples))
	const ratio = 1.5
	few := make([][]trace.Sample, len(m.paths))
	for agent, samples := range m.agents.Samples {
		few[agent] = milestones(samples, ratio)
	}
	var record model.Record
	m.replace = func(agent int) {
		path := &m.paths[agent]
		path.points, path.cycles = path.points[:0], path.cycles[:0]
		for i := range few[agent] {
			record.SetSample(&few[agent][i])
			path.Add(record.Cycle, place(agent, &record))
		}
		path.placeArrows()
	}
}

// Add takes the next agent's path, which the canvas's labels then keep off.
func (m *Marks) Add(path Path) {
	path.placeArrows()
	path.warn(m.canvas.Labels)
	m.paths = append(m.paths, path)
}

// Draw paints the dots, the trails, the markers, the names and the canvas's own labels.
func (m *Marks) Draw(f *panel.Frame) {
	m.marked, m.boxes, m.labels = m.marked[:0], m.boxes[:0], m.labels[:0]
	if m.Shown {
		m.dots.draw(f)
		m.drawTrails(f)
		if m.Start != nil {
			m.Start(f)
		}
	}
	for _, agent := range m.marked {
		if m.Under != nil {
			m.boxes = append(m.boxes, m.Under(f, agent, m.heads[agent]))
		}
	}
	for _, agent := range m.marked {
		m.Marker(f, agent, m.heads[agent])
		m.boxes = append(m.boxes, draw.Around(m.heads[agent], f.Theme.Agent(agent).Radius))
	}
	if m.PileShares && m.Shown && m.dots != nil { // first, since their labels are the larger
		m.addPiles(f)
	}
	m.addNames(f)
	m.tags.Draw(&f.Front, m.canvas.Labels, f.Elapsed, m.boxes, m.labels...)
}

// drawTrails also finds the heads, and the agents that have a marker.
func (m *Marks) drawTrails(f *panel.Frame) {
	for agent := range m.paths {
		position := &m.agents.Positions[agent]
		if m.placeOf != nil {
			m.heads[agent] = m.placeOf(agent, &position.Record)
		} else {
			m.heads[agent] = m.Head(position)
		}
		m.drawTrail(f, agent, position.Cycle)
		if !position.Blank || m.MarksBlank && !position.Absent {
			m.marked = append(m.marked, agent)
		}
	}
	for agent := 0; agent < len(m.paths) && !m.AgainstTime; agent++ {
		m.drawEnd(f, agent, m.agents.Positions[agent].Cycle)
		m.drawArrows(f, agent, m.agents.Positions[agent].Cycle)
	}
}

// drawTrail paints what is not yet at rest of an agent's trail up to a cycle.
func (m *Marks) drawTrail(f *panel.Frame, agent, cycle int) {
	path := &m.paths[agent]
	stroke := m.agents.paleStroke(f.Theme, agent)
	if m.AgainstTime {
		stroke = m.agents.Stroke(f.Theme, agent)
	}
	if m.replace != nil {
		m.replace(agent)
	}
	path.bendTo(cycle, m.heads[agent])
	from, to := m.comingToRest(path)
	m.canvas.Stroke(&f.Back, stroke, path.between(from, to)...)
	m.canvas.Stroke(&f.Front, stroke, path.To(to, cycle, m.heads[agent])...)
}

// comingToRest returns the cycles of a path that come to rest in this frame.
func (m *Marks) comingToRest(path *Path) (from, to int) {
	if m.replace != nil {
		return 0, 0
	}
	return path.fixedUntil(m.agents.resting.from), path.fixedUntil(m.agents.resting.to)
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
