package learn

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/world"
)

// draw paints the prizes, the agents and their totals.
func (p *lanes) draw(f *panel.Frame) {
	t := f.Theme
	if p.world.Flip > 0 {
		p.drawHeader(&f.Front, t, f.Cycle)
	}
	style := t.Fine(draw.Left)
	if !p.stacked {
		style.Align, style.Font.Size = draw.Right, min(style.Font.Size, p.size.Y/1.25)
	}
	for i := range p.agents {
		f.Front.Text(style, p.totals[i], total(p.agents[i].reward)+p.totalSuffix(t))
		if !p.hidden(i) {
			p.drawLane(f, i)
		}
	}
}

func (p *lanes) drawLane(f *panel.Frame, agent int) {
	t, l, a := f.Theme, &f.Front, &p.agents[agent]
	s, phase := a.state, f.Phase
	if s.Cycle == 0 {
		phase = 1
	}
	hop, here := ease(phase, hopFrom, landed), s.Cell
	if hop < 0.5 {
		here = s.From
	}
	l.Box(draw.Style{Fill: t.Tint}, p.box(agent, here), p.gap*1.7)

	lying, grown := s.Full, ease(phase, 0, arrived)
	if phase < landed {
		lying = s.Before
	}
	for cell := 0; cell < len(p.world.Cells) && !p.playing; cell++ {
		box := p.box(agent, cell)
		if p.world.Avoid > 0 {
			meter := box.Inset(p.gap*1.5, box.H-p.gap-2.5, p.gap*1.5, p.gap)
			meter.W *= s.World(cell).Rate
			l.Box(draw.Style{Fill: t.Prize.Rim}, meter, 1)
		}
		if size := 1.0; lying>>cell&1 == 1 {
			if phase < 1 && a.before.full>>cell&1 == 0 {
				size = grown
			}
			p.drawPrize(f, box.Centre(), s.World(cell).Prize, size, 1)
		}
	}

	box := p.box(agent, s.Cell)
	radius, pop := min(box.W*0.4, box.H*0.31, 17), ease(phase, landed, 1)
	if s.Gain != 0 && phase >= landed && pop < 1 {
		p.drawPrize(f, box.Centre(), s.Gain, 1+0.9*pop, 1-pop)
	}
	mark := t.Agent(agent).Sized(radius)
	mark.Style.Stroke.Width = min(mark.Style.Stroke.Width, radius/6)
	at := p.hopping(agent, hop)
	switch mark.Shape { // these are centred by weight, and would sit high or low in the cell
	case draw.Triangle:
		at.Y += radius / 4
	case draw.Wedge:
		at.Y -= radius / 4
	default:
	}
	mark.Draw(l, at)
	if s.Gain != 0 && phase >= landed {
		p.drawGain(f, box, radius, s.Gain, pop)
	}
}

// hopping returns where an agent is, part of the way through its hop. It bumps
// against a wall, and leaves a ring at one end to come in at the other.
func (p *lanes) hopping(agent int, hop float64) draw.Point {
	s := p.agents[agent].state
	to := p.box(agent, s.Cell).Centre()
	if hop == 1 {
		return to
	}
	from, way := p.box(agent, s.From).Centre(), float64(s.Action-world.Stay)
	arc := math.Sin(math.Pi * hop)
	switch step := float64(s.Cell - s.From); {
	case way == 0:
		return to.Sub(draw.Pt(0, arc*p.size.Y*0.07))
	case step == 0:
		return to.Add(draw.Pt(way*arc*p.size.X*0.22, 0))
	case step != way && hop < 0.5:
		return from.Add(draw.Pt(way*hop*p.size.X*0.6, 0))
	case step != way:
		return to.Sub(draw.Pt(way*(1-hop)*p.size.X*0.6, 0))
	}
	return from.Lerp(to, hop).Sub(draw.Pt(0, arc*p.size.Y*0.2))
}

// drawPrize paints a token, larger for a larger prize. A penalty is a diamond.
func (p *lanes) drawPrize(f *panel.Frame, at draw.Point, prize, size, alpha float64) {
	look, shape := token(f.Theme, prize), draw.Circle
	if prize < 0 {
		shape = draw.Diamond
	}
	radius := min((p.size.X-p.gap)*0.38, (p.size.Y-p.gap)*0.31, 16) * (0.5 + 0.5*math.Abs(prize)/max(p.biggest, 1e-300)) * size
	style := draw.Style{Fill: look.Fill.Fade(alpha)}
	if radius > 6.5 {
		style.Stroke = f.Theme.Line(look.Rim.Fade(alpha), 1.2)
	}
	f.Front.Marker(style, shape, radius, at)
	if font := (draw.Font{Size: f.Theme.Small.Size, Bold: true}); radius > font.Size*0.62 && alpha == 1 {
		if text := plot.Number(prize, 3); font.Width(text) < 1.75*radius {
			f.Front.Text(draw.TextStyle{Font: font, Color: look.Ink, Align: draw.Centre}, at, text)
		}
	}
}

// drawGain writes what was just collected beside the agent, if there is room.
func (p *lanes) drawGain(f *panel.Frame, box draw.Rect, radius, gain, rise float64) {
	font, text := draw.Font{Size: f.Theme.Small.Size, Bold: true}, plot.Number(gain, 3)
	if gain > 0 {
		text = "+" + text
	}
	if font.Width(text)+2 < box.W/2-radius*0.85 && box.H >= font.Size*1.2 {
		y := min(box.Y+font.Size*0.85, box.Centre().Y)
		style := draw.TextStyle{Font: font, Color: token(f.Theme, gain).Text, Align: draw.Right}
		f.Front.Text(style, draw.Pt(box.Right()-2.5, y+(box.Centre().Y-y)*(1-rise)), text)
	}
}
