package learn

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/solver/world"
)

// This file draws what moves in the world's lanes.

func (l *placedWorld) drawLane(f *panel.Frame, agent int) {
	s, phase := l.cursor.States[agent], f.Phase
	if s.Cycle == 0 {
		phase = 1
	}
	hop, here := trail.Hop.At(phase), s.Cell
	if hop < 0.5 {
		here = s.From
	}
	l.Fill(&f.Front, l.Box(agent, here), l.theme.Tint)
	if l.showsBeliefs {
		l.drawBeliefs(f, agent)
	}
	if !l.isSecret {
		l.drawPrizes(f, agent, phase)
	}

	box, pop := l.stage(agent, s.Cell), trail.Pop.At(phase)
	hasCollected := s.Gain != 0 && hop == 1
	if hasCollected && pop < 1 {
		l.drawPrize(f, box, s.Gain, 1+0.9*pop, 1-pop)
	}
	radius := min(0.4*box.W, 0.31*box.H, 17)
	l.theme.Agent(agent).DrawCentred(&f.Front, l.hopping(agent, hop), radius)
	if hasCollected {
		l.drawGain(f, box, radius, s.Gain, pop)
	}
}

// drawPrizes paints the prizes that lie in an agent's world, and their present
// chances if they avoid it.
func (l *placedWorld) drawPrizes(f *panel.Frame, agent int, phase float64) {
	s := l.cursor.States[agent]
	lying := s.Full
	if phase < trail.Hop.To {
		lying = s.Before
	}
	for cell := range l.world.Cells {
		box := l.stage(agent, cell)
		if l.world.Avoid > 0 {
			meter := box.Inset(l.Gap, box.H-l.Gap/2-2.5, l.Gap, l.Gap/2)
			meter.W *= s.World(cell).Rate
			f.Front.Box(draw.Style{Fill: l.theme.Prize.Rim}, meter, 1)
		}
		size := 1.0
		if !hasPrize(l.cursor.Previous[agent].Full, cell) {
			size = trail.Arrive.At(phase)
		}
		if hasPrize(lying, cell) {
			l.drawPrize(f, box, s.World(cell).Prize, size, 1)
		}
	}
}

// hasPrize reads a set of cells that has a bit for each.
func hasPrize(full uint64, cell int) bool { return full>>cell&1 == 1 }

// hopping returns where an agent is, part of the way through its hop.
func (l *placedWorld) hopping(agent int, hop float64) draw.Point {
	s := l.cursor.States[agent]
	from, to := l.stage(agent, s.From).Centre(), l.stage(agent, s.Cell).Centre()
	heading, moved := float64(s.Action-world.Stay), float64(s.Cell-s.From)
	arc, ahead := math.Sin(math.Pi*hop), draw.Pt(heading*l.Pitch.X, 0)
	switch {
	case hop == 1:
		return to
	case heading == 0: // it bobs where it is
		return to.Sub(draw.Pt(0, 0.07*arc*l.Pitch.Y))
	case moved == 0: // it bumps against a wall
		return to.Add(ahead.Mul(0.22 * arc))
	case moved != heading && hop < 0.5: // it leaves a ring at one end
		return from.Add(ahead.Mul(0.6 * hop))
	case moved != heading: // and comes in at the other
		return to.Sub(ahead.Mul(0.6 * (1 - hop)))
	}
	return from.Lerp(to, hop).Sub(draw.Pt(0, 0.2*arc*l.Pitch.Y))
}

// drawPrize paints a prize in a cell's box, larger for a larger prize.
func (l *placedWorld) drawPrize(f *panel.Frame, box draw.Rect, prize, size, opacity float64) {
	radius := size * min(0.38*box.W, 0.31*box.H, 16) / 2
	if prize != 0 {
		radius *= 1 + math.Abs(prize)/l.largestPrize
	}
	l.theme.DrawPrize(&f.Front, box.Centre(), prize, radius, opacity)
}

// drawGain writes what was just collected beside the agent or else over it, if there is room.
func (l *placedWorld) drawGain(f *panel.Frame, box draw.Rect, radius, gain, rise float64) {
	font, text := l.theme.Small.Bolder(), plot.Number(gain, 3)
	if gain > 0 {
		text = "+" + text
	}
	style := draw.TextStyle{Font: font, Color: l.theme.Token(gain).Text, Align: draw.Right}
	top := box.Y + 0.85*font.Size
	switch {
	case font.Width(text)+2 < box.W/2-0.85*radius && box.H >= font.Size*draw.LineHeight:
		start := draw.Pt(box.Right()-2.5, box.Centre().Y)
		f.Front.Text(style, start.Lerp(draw.Pt(start.X, min(top, start.Y)), rise), text)
	case font.Width(text)+4 < box.W && box.H/2-radius > 0.75*font.Size:
		style.Halo = l.theme.Tint
		f.Front.Text(style, draw.Pt(box.Right()-1, top-2*rise), text)
	}
}
