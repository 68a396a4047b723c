package learn

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
)

// anyAgent is the colour of a legend's key to what every agent has in its own colour.
func anyAgent(t *plot.Theme) draw.Color { return t.Muted.Mix(t.Paper, 0.2) }

// marked returns the agents that get a marker in this frame.
func (v *View) marked() []int {
	if !v.trails {
		return nil
	}
	return v.placed
}

// marks is the agents' trails, present points and names in one panel.
type marks struct {
	trails []trail
	heads  []draw.Point
	boxes  []draw.Rect // of all that moves in this frame
	tags   plot.Tags
	labels []plot.Label

	fine    bool // the trails are tangled, so draw them thin
	unnamed bool // the panel is too small for names
}

// add takes the next agent's trail, which fixed labels then keep off.
func (m *marks) add(t trail, fixed *plot.Labels) {
	m.trails, m.heads = append(m.trails, t), append(m.heads, draw.Point{})
	const lingering = 30 // cycles for which a marker moves slowly enough to hide a label
	fixed.Avoid(plot.Faint*3, t.points...)
	fixed.Avoid(plot.Firm*2, t.until(lingering)...)
	if len(t.cycles) > 0 { // and where it comes to rest
		last := t.cycles[len(t.cycles)-1]
		fixed.Avoid(plot.Firm, t.between(last/3, last)...)
	}
}

// drawTrails starts a frame, once heads is set.
func (m *marks) drawTrails(v *View, f *panel.Frame, area draw.Rect) {
	m.boxes = m.boxes[:0]
	for i := range m.trails {
		secret := v.cell >= 0 && v.hidden(i) // its choices say where it went
		if v.trails && !secret {
			stroke := trailStroke(f.Theme, i)
			if m.fine || len(m.trails) > 4 || spec.Window.Of(v.spec) > 0 {
				stroke = f.Theme.Line(f.Theme.Colors[i].Mix(f.Theme.Paper, 0.18), 1.1)
			}
			plot.ClipLine(&f.Back, area.Grow(0.5), stroke, m.trails[i].between(v.dry.from, v.dry.to)...)
			plot.ClipLine(&f.Front, area.Grow(0.5), stroke, m.trails[i].to(v.dry.to, v.agents[i].cycle, m.heads[i])...)
		}
	}
}

// drawNames ends a frame with the agents' names and the panel's fixed labels.
func (m *marks) drawNames(v *View, f *panel.Frame, fixed *plot.Labels, font draw.Font) {
	t := f.Theme
	m.labels = m.labels[:0]
	for _, i := range v.placed {
		radius := t.Agent(i).Radius
		m.boxes = append(m.boxes, draw.Around(m.heads[i], radius))
		if v.trails && !m.unnamed && f.Cycle > 0 { // at the start all stand on the prior
			m.labels = append(m.labels, plot.Label{
				Text: font.Fit(v.names[i], 130), Style: draw.TextStyle{Font: font, Color: t.Ink, Halo: t.Paper.Fade(0.7)},
				Accent: m.accent(v, t, i), Near: m.heads[i : i+1], Gap: radius + 3, Toward: draw.Pt(-0.7, 0.7), Far: true,
			})
		}
	}
	m.tags.Draw(&f.Front, fixed, f.Elapsed, m.boxes, m.labels...)
}

// accent returns an agent's colour where another stands so close that their
// names could be mixed up, and otherwise none.
func (m *marks) accent(v *View, t *plot.Theme, agent int) draw.Color {
	for _, other := range v.placed {
		if other != agent && m.heads[other].Sub(m.heads[agent]).Len() < 2.5*t.Agent(agent).Radius {
			return t.Colors[agent]
		}
	}
	return draw.Color{}
}

// explain describes the agent under the pointer, and reports whether there is one.
func (m *marks) explain(v *View, f *panel.Frame) bool {
	for _, i := range slices.Backward(v.marked()) {
		if f.Hover(draw.Around(m.heads[i], f.Theme.Agent(i).Radius+3)) {
			a := &v.agents[i]
			rows := append(simplex.Rows(f.Theme, a.family, v.outcomes.Names, a.measure), []string{"collected", total(a.reward)})
			if v.shortfall {
				rows = append(rows, []string{"bound U(I)", plot.Number(a.bound.Mean, 4)}, []string{"shortfall", plot.Number(a.gap(), 3)})
			}
			f.Tooltip(v.names[i], rows...)
			return true
		}
	}
	return false
}
