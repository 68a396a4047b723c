package trail

import (
	"sort"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
)

// This file shows which way time runs along a trail. The whole trail is pale, and
// can come to rest. Over it go arrowheads, and an end that grows stronger towards the head.

// arrow is an arrowhead that appears once a trail has reached a cycle.
type arrow struct {
	cycle       int
	at, heading draw.Point
}

// measure finds the lengths along the path.
func (p *Path) measure() {
	p.lengths = append(p.lengths[:0], 0)
	for i := 1; i < len(p.points); i++ {
		p.lengths = append(p.lengths, p.lengths[i-1]+p.points[i].Sub(p.points[i-1]).Len())
	}
}

// placeArrows measures the path and finds the places of its arrowheads: a few, well
// apart, and each where the path makes headway.
func (p *Path) placeArrows() {
	const most, apart, headway = 3, 75, 14
	p.measure()
	p.arrows = p.arrows[:0]
	from := 0 // the start of the stretch that is being tried
	for i := 1; i < len(p.points); i++ {
		way := p.points[i].Sub(p.points[from])
		if way.Len() < headway {
			continue
		}
		at := p.points[from].Lerp(p.points[i], 0.5)
		isStraight := way.Len() > 0.85*(p.lengths[i]-p.lengths[from])
		isApart := at.Sub(p.points[0]).Len() > apart/2
		for _, earlier := range p.arrows {
			isApart = isApart && at.Sub(earlier.at).Len() > apart
		}
		if isStraight && isApart && len(p.arrows) < most {
			p.arrows = append(p.arrows, arrow{p.cycles[i], at, way.Unit()})
		}
		from = i
	}
}

// end returns the last stretch of the path up to a cycle and on to its head, with its
// length. It has no more than about mostPoints.
func (p *Path) end(cycle int, head draw.Point, mostPoints int) ([]draw.Point, float64) {
	const longest, share = 260, 0.7
	last := len(p.Until(cycle)) - 1
	if last < 0 {
		return nil, 0
	}
	total := p.lengths[last] + head.Sub(p.points[last]).Len()
	length := min(share*total, longest, total-p.lengths[max(0, last-mostPoints)])
	next := sort.SearchFloat64s(p.lengths[:last+1], total-length)
	p.buffer = append(append(p.buffer[:0], p.points[max(next-1, 0):last+1]...), head)
	if next > 0 { // the stretch starts between two points
		way := p.buffer[1].Sub(p.buffer[0]).Unit()
		p.buffer[0] = p.buffer[0].Add(way.Mul(total - length - p.lengths[next-1]))
	}
	return p.buffer, length
}

// drawEnd paints the end of an agent's trail in steps, from the pale stroke to a strong one.
func (m *Marks) drawEnd(f *panel.Frame, agent, cycle int) {
	const steps = 4
	const pointsInAll = 100 // of all agents' ends, which are drawn anew in each frame
	pale, strong := m.agents.paleStroke(f.Theme, agent), f.Theme.Line(f.Theme.Colors[agent], 2.1)
	if m.agents.Tangled {
		strong.Width *= 0.85
	}
	points, length := m.paths[agent].end(cycle, m.heads[agent], pointsInAll/max(len(m.paths), 2))
	for step := 1.0; step <= steps && length > 0; step++ {
		stroke := draw.Stroke{
			Color: pale.Color.Mix(strong.Color, step/steps),
			Width: pale.Width + (strong.Width-pale.Width)*step/steps,
		}
		// The step ends on the way to points[next].
		next, left := 1, length/steps
		for ; next < len(points)-1; next++ {
			segment := points[next].Sub(points[next-1]).Len()
			if segment >= left {
				break
			}
			left -= segment
		}
		beyond := points[next]
		stop := points[next-1].Add(beyond.Sub(points[next-1]).Unit().Mul(left))
		points[next] = stop
		m.canvas.Stroke(&f.Front, stroke, points[:next+1]...)
		points[next-1], points[next] = stop, beyond
		points = points[next-1:]
	}
}

// drawArrows paints the arrowheads that an agent has passed. They come to rest with its trail.
func (m *Marks) drawArrows(f *panel.Frame, agent, cycle int) {
	t := f.Theme
	size, style := t.Pick(4.6, 3.5)*t.Weight, draw.Style{Fill: t.Colors[agent].Mix(t.Paper, 0.2)}
	path := &m.paths[agent]
	from, to := m.comingToRest(path)
	for _, a := range path.arrows {
		list := &f.Front
		switch {
		case a.cycle > path.fixedUntil(cycle) || a.cycle <= from || !m.canvas.Holds(a.at):
			continue
		case a.cycle <= to:
			list = &f.Back
		}
		ahead, side := a.heading.Mul(size), a.heading.Perpendicular().Mul(0.75*size)
		back := a.at.Sub(ahead)
		list.Polygon(style, a.at.Add(ahead), back.Add(side), back.Lerp(a.at, 0.45), back.Sub(side))
	}
}
