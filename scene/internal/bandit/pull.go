package bandit

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/solver/bandit"
)

// This file draws what moves in the machines' lanes: each agent, and what it has seen.

// cellShape says where the parts of one machine's cell are, from the cell's corner. A
// wide cell has the agent on the left of a text and a bar, a square one has it above them,
// and a narrow one is only an upright bar.
type cellShape struct {
	stand   draw.Point // where the agent stands
	radius  float64    // of its marker
	bar     draw.Rect
	upright bool

	textAt draw.Point
	text   func(seen bandit.Place) string // nil if there is no room
}

func newCellShape(t *plot.Theme, box draw.Rect, pay payWords) cellShape {
	const leastSquare, leastWide, mostSquare = 30, 48, 72
	whole, line := draw.Rect{W: box.W, H: box.H}, t.Small.Size*draw.LineHeight
	if box.W >= leastSquare && box.W < mostSquare && box.H >= line+24 {
		c := cellShape{bar: whole.Inset(4, box.H-10, 4, 4), radius: min((box.H-line-12)/2, 9)}
		c.stand = draw.Pt(box.W/2, c.radius+2)
		c.textAt = draw.Pt(c.bar.X, c.bar.Y-line/2)
		c.text = pay.seenText(t.Small, box.W-5)
		return c
	}
	if box.W < leastWide {
		radius := min(0.45*box.W+1, 0.3*box.H, 8)
		margin := min(box.W/5, 8)
		return cellShape{
			stand: draw.Pt(box.W/2, radius+1), radius: radius, upright: true,
			bar: whole.Inset(margin, min(2*radius+2, box.H/3), margin, 2),
		}
	}
	c := cellShape{radius: min(0.1*box.W, 0.33*box.H, 13)}
	margin := min(0.05*box.W, 10)
	c.stand = draw.Pt(margin+c.radius, box.H/2)
	inner := whole.Inset(2*(margin+c.radius), 0, margin, 0)
	thickness := min(box.H/4, 10)
	c.bar = draw.Rect{X: inner.X, Y: (box.H - thickness) / 2, W: inner.W, H: thickness}
	if box.H < line+thickness+4 {
		return c
	}
	c.bar.Y += line / 2
	c.textAt = draw.Pt(inner.X, c.bar.Y-line/2-1)
	c.text = pay.seenText(t.Small, inner.W+margin-1)
	return c
}

// part returns the part of the bar from one fraction of its length to another.
func (c cellShape) part(corner draw.Point, from, to float64) draw.Rect {
	b := c.bar
	if c.upright {
		b.Y, b.H = b.Bottom()-to*b.H, (to-from)*b.H
	} else {
		b.X, b.W = b.X+from*b.W, (to-from)*b.W
	}
	b.X, b.Y = b.X+corner.X, b.Y+corner.Y
	return b
}

// middle returns the point on the bar's middle line at a fraction of its length.
func (c cellShape) middle(corner draw.Point, fraction float64) draw.Point {
	return c.part(corner, fraction, fraction).Centre()
}

func intervalStroke(t *plot.Theme) draw.Stroke { return t.Line(t.Ink, 1.2) }

// hopeOpacity is that of the bar that the Optimist adds to what it has seen.
const hopeOpacity = 0.33

func (l *placedMachines) corner(agent, place int) draw.Point {
	box := l.Box(agent, place)
	return draw.Pt(box.X, box.Y)
}

func (l *placedMachines) drawLane(f *panel.Frame, agent int) {
	run := &l.runs[agent]
	hop, pop := trail.Hop.At(f.Phase), trail.Pop.At(f.Phase)
	if run.After.Cycle > 0 {
		l.Fill(&f.Front, l.Box(agent, run.Shown().Place), l.theme.Tint)
	}
	for place := range l.places {
		l.drawSeen(f, agent, place, run.Shown())
	}
	if run.After.Cycle == 0 { // it has yet to step up to a machine
		return
	}
	at := l.corner(agent, run.After.Place).Add(l.cell.stand)
	if run.Fraction == 0 {
		from := l.corner(agent, run.Before.Place).Add(l.cell.stand)
		at = from.Lerp(at, hop).Sub(draw.Pt(0, 0.15*math.Sin(math.Pi*hop)*l.Pitch.Y))
	}
	l.theme.Agent(agent).DrawCentred(&f.Front, at, l.cell.radius)
	if gain := run.After.Gain; gain != 0 && run.Fraction > 0 && pop < 1 {
		// The prize jumps out of the machine, and fades.
		prize := at.Add(draw.Pt(l.cell.radius, -1.2*pop*l.cell.radius))
		l.theme.DrawPrize(&f.Front, prize, gain, (0.5+0.5*pop)*l.cell.radius+2, min(1, 3*(1-pop)))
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
	if !c.upright {
		list.Box(draw.Style{Fill: t.Paper}, c.part(corner, 0, 1), 0)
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
