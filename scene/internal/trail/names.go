package trail

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// This file names the agents' markers. One that stands alone has its name beside it.
// Those that crowd together share a list, in which each name has its own marker.

// crowds says which markers stand so close that their names could be mixed up.
type crowds struct {
	first []int        // by agent: the first agent of its crowd
	close [][]bool     // by agent and earlier agent
	lists []plot.Entry // room for the lists of this frame
}

// find groups the agents that are named. While the picture moves, two that have come
// close stay together until they are well apart, so that the names do not flicker.
func (c *crowds) find(f *panel.Frame, named []int, heads []draw.Point, font draw.Font) {
	const closeLines, apartLines = 1.9, 2.9 // distances, in lines of text
	for len(c.first) < len(heads) {
		c.close = append(c.close, make([]bool, len(c.first)))
		c.first = append(c.first, 0)
	}
	for i, agent := range named {
		c.first[agent] = agent
		for _, other := range named[:i] {
			limit := closeLines * font.Size
			if c.close[agent][other] && f.Elapsed > 0 {
				limit = apartLines * font.Size
			}
			c.close[agent][other] = heads[agent].Sub(heads[other]).Len() < limit
			if c.close[agent][other] {
				c.join(named[:i+1], c.first[agent], c.first[other])
			}
		}
	}
}

// join makes one crowd of two, which are given by their first agents.
func (c *crowds) join(agents []int, a, b int) {
	for _, agent := range agents {
		if c.first[agent] == max(a, b) {
			c.first[agent] = min(a, b)
		}
	}
}

// addNames adds a label for each agent. It is hidden if the agent has no marker on the
// canvas, or is in the list of an earlier one.
func (m *Marks) addNames(f *panel.Frame) {
	m.named = m.named[:0]
	for _, agent := range m.marked {
		// At the start all stand on the prior.
		if !m.Unnamed && f.Cycle > 0 && m.canvas.Holds(m.heads[agent]) {
			m.named = append(m.named, agent)
		}
	}
	m.crowds.find(f, m.named, m.heads, m.Font)
	m.crowds.lists = m.crowds.lists[:0]
	for agent := range m.heads {
		label := plot.Label{Hidden: true}
		if slices.Contains(m.named, agent) && m.crowds.first[agent] == agent {
			label = m.name(f.Theme, agent)
		}
		m.labels = append(m.labels, label)
	}
}

// name returns the label of the crowd that an agent is the first of, which may be itself alone.
func (m *Marks) name(t *plot.Theme, first int) plot.Label {
	const widest = 130
	if m.names == nil {
		m.names = plot.FitDistinct(m.Font, widest, m.agents.Names)
	}
	c, start := &m.crowds, len(m.crowds.lists)
	var sum draw.Point
	for _, agent := range m.named {
		if c.first[agent] == first {
			c.lists = append(c.lists, plot.Entry{Mark: t.Agent(agent), Text: m.names[agent]})
			sum = sum.Add(m.heads[agent])
		}
	}
	list := c.lists[start:]
	m.centres[first] = sum.Mul(1 / float64(len(list)))
	label := plot.Label{
		Text:  m.names[first],
		Style: draw.TextStyle{Font: m.Font, Color: t.Ink, Halo: t.Paper.Fade(0.7)},
		Near:  m.centres[first : first+1], Gap: t.Agent(first).Radius + 3,
		Toward: draw.Pt(-0.7, 0.7), Far: true,
	}
	if len(list) > 1 {
		label.List = list
		label.Hidden = m.HasKey
		label.Toward = m.centres[first].Sub(m.canvas.Area.Centre()).Unit()
		label.Style.Font.Size = min(m.Font.Size, t.Small.Size)
	}
	return label
}
