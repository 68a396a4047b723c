package bandit

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model/machines"
)

// This file draws what moves in the machines' lanes: each agent, and what it has seen.

func intervalStroke(t *plot.Theme) draw.Stroke { return t.Line(t.Ink, 1.2) }

// hopeOpacity is that of the bar that the Optimist adds to what it has seen.
const hopeOpacity = 0.33

// corner returns the top left corner of a machine's cell in an agent's lane.
func (l *placedMachines) corner(agent, place int) draw.Point {
	box := l.Box(agent, place)
	return draw.Pt(box.X, box.Y)
}

// paintTrack paints the empty track of a level bar. An upright one has none.
func (l *placedMachines) paintTrack(list *draw.List, agent, place int) {
	if !l.cell.upright {
		list.Box(draw.Style{Fill: l.theme.Paper}, l.cell.part(l.corner(agent, place), 0, 1), 0)
	}
}

// drawLane paints what an agent has seen of each machine, and the agent itself. In a
// cycle it first hops to a machine, and then that pays.
func (l *placedMachines) drawLane(f *panel.Frame, agent int) {
	run := &l.runs[agent]
	hop, pop := trail.Hop.At(f.Phase), trail.Pop.At(f.Phase)
	if run.Shown().Cycle > 0 { // Tint the machine that it pulled last.
		l.Fill(&f.Front, l.Box(agent, run.Shown().Place), l.theme.Tint)
		l.paintTrack(&f.Front, agent, run.Shown().Place)
	}
	for place := range l.places {
		l.drawSeen(f, agent, place, run.Shown())
	}
	if run.After.Cycle == 0 { // it has yet to step up to a machine
		return
	}
	at := l.corner(agent, run.After.Place).Add(l.cell.agentAt)
	if isHopping := run.Fraction == 0; isHopping {
		const hopHeight = 0.15 // of a lane
		from := l.corner(agent, run.Before.Place).Add(l.cell.agentAt)
		lift := hopHeight * math.Sin(math.Pi*hop) * l.Pitch.Y
		at = from.Lerp(at, hop).Sub(draw.Pt(0, lift))
	}
	l.theme.Agent(agent).DrawCentred(&f.Front, at, l.cell.radius)
	if gain := run.After.Gain; gain != 0 && run.Fraction > 0 && pop < 1 {
		// The prize jumps straight up, so that it hides no digit of the count beside it, and fades.
		prize := at.Sub(draw.Pt(0, (0.6+0.7*pop)*l.cell.radius))
		radius := (0.5+0.5*pop)*l.cell.radius + 2
		opacity := min(1, 3*(1-pop)) // it fades in the last third
		l.theme.DrawPrize(&f.Front, prize, gain, radius, opacity)
	}
}

// drawSeen paints what an agent has seen of a machine, how sure that is, and what it
// hopes for if it is the Optimist.
func (l *placedMachines) drawSeen(f *panel.Frame, agent, place int, now *machines.Moment) {
	t, c, list := l.theme, l.cell, &f.Front
	corner, seen := l.corner(agent, place), now.Places[place]
	if c.text != nil {
		style := t.Fine(draw.Left)
		if seen.Pulls == 0 {
			style = t.Quiet(draw.Left)
		}
		list.Text(style, corner.Add(c.textAt), c.text(seen))
	}
	if len(now.Outlooks) > 0 {
		hope := c.part(corner, 0, l.pay.fraction(now.Outlooks[place].Value))
		list.Box(draw.Style{Fill: t.Colors[agent].Fade(hopeOpacity)}, hope, 0)
	}
	if seen.Pulls == 0 {
		return
	}
	list.Box(draw.Style{Fill: t.Colors[agent]}, c.part(corner, 0, l.pay.fraction(seen.Mean())), 0)
	low, high := seen.Interval(l.pay.least, l.pay.most)
	stroke := intervalStroke(t)
	stroke.Width = min(stroke.Width, c.bar.W/5)
	list.Line(stroke, c.middle(corner, l.pay.fraction(low)), c.middle(corner, l.pay.fraction(high)))
}
