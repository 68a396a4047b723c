package learn

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/solver/world"
)

// This file draws what each agent remembers of each cell. For left, stay and right there is
// a bar of the mean reward, over a sign that is larger the more often that was chosen.

// detail is how much of its beliefs a cell has room for.
type detail int

const (
	noDetail  detail = iota
	favourite        // only the sign of the action chosen most
	everyAction
)

// detailFor returns the detail that suits a cell's box.
func detailFor(box draw.Rect) detail {
	switch {
	case box.W >= 32 && box.H >= 17:
		return everyAction
	case min(box.W, box.H) >= 10 && max(box.W, box.H) >= 19:
		return favourite
	}
	return noDetail
}

// divide returns the parts of a cell's box for the agent and the prize, and for the beliefs.
func (d detail) divide(box draw.Rect) (stage, beliefs draw.Rect) {
	switch d {
	case everyAction:
		margin := min(0.09*box.H, 0.06*box.W, 5)
		width := min(0.5*box.W, 48)
		beliefs = box.Inset(box.W-width-margin, margin, margin, margin/2)
		return box.Inset(0, 0, width+margin, 0), beliefs
	case favourite:
		if box.W > box.H { // the sign goes beside the prize, and otherwise beneath it
			width := min(0.36*box.W, 0.7*box.H, 13)
			return box.Inset(0, 0, width, 0), box.Inset(box.W-width-1, 0, 1, 0)
		}
		height := min(0.36*box.H, 0.8*box.W, 13)
		return box.Inset(0, 0, 0, height), box.Inset(0, box.H-height-1, 0, 1)
	default:
		return box, draw.Rect{}
	}
}

// beliefChart is the bars and the signs of one cell.
type beliefChart struct {
	area  draw.Rect
	means model.Range // from the foot of a bar's track to its top
}

// slot returns the track of an action's bar, and the box of its sign beneath.
func (c beliefChart) slot(action int) (track, sign draw.Rect) {
	column := c.area
	column.W /= float64(len(world.ActionNames))
	column.X += column.W * float64(action)
	side := min(0.95*column.W, 0.38*column.H, 13)
	track = column.Inset(0.15*column.W, 0, 0.15*column.W, side+1)
	return track, draw.Around(draw.Pt(column.Centre().X, column.Bottom()-side/2), side/2)
}

// bar returns the bar of a mean in a track. A mean of 0 has a thin one, unlike no mean at all.
func (c beliefChart) bar(track draw.Rect, mean float64) draw.Rect {
	const thinnest = 1
	y := func(value float64) float64 {
		return track.Bottom() - (track.H-thinnest)*(value-c.means.Min)/c.means.Span()
	}
	top := y(max(mean, 0)) - thinnest
	return draw.Rect{X: track.X, Y: top, W: track.W, H: y(min(mean, 0)) - top}
}

// drawSign paints an action's sign in a box: an arrowhead for a move, and a dot for staying.
func drawSign(l *draw.List, color draw.Color, box draw.Rect, action int) {
	style, centre, radius := draw.Style{Fill: color}, box.Centre(), min(box.W, box.H)/2
	if action == world.Stay {
		l.Marker(style, draw.Circle, 0.78*radius, centre)
		return
	}
	ahead := draw.Pt(0.85*radius*float64(action-world.Stay), 0)
	back, side := centre.Sub(ahead), draw.Pt(0, radius)
	l.Polygon(style, centre.Add(ahead), back.Add(side), back.Sub(side))
}

// drawSigns paints the signs of some beliefs. An action that was never chosen has none.
func (c beliefChart) drawSigns(l *draw.List, t *plot.Theme, beliefs *forage.Beliefs) {
	const smallest, faintest = 3.8, 0.3 // the side, and the strength, of a rare choice's sign
	for action, belief := range beliefs {
		if belief.Leaning > 0 {
			_, box := c.slot(action)
			side := smallest + (box.W-smallest)*math.Sqrt(belief.Leaning)
			color := t.Rule.Mix(t.Ink, faintest+(1-faintest)*belief.Leaning)
			drawSign(l, color, draw.Around(box.Centre(), side/2), action)
		}
	}
}

// drawBars paints the bars of some beliefs. If they can hang below 0, that has a line.
func (c beliefChart) drawBars(l *draw.List, t *plot.Theme, agent int, beliefs *forage.Beliefs) {
	if c.means.Min < 0 && *beliefs != (forage.Beliefs{}) {
		track, _ := c.slot(world.Stay)
		zero := c.bar(track, 0)
		zero.X, zero.W = c.area.X, c.area.W
		l.Box(draw.Style{Fill: t.Muted.Fade(0.6)}, zero, 0)
	}
	for action, belief := range beliefs {
		if track, _ := c.slot(action); belief.Known {
			l.Box(draw.Style{Fill: t.Colors[agent]}, c.bar(track, belief.Mean), 0)
		}
	}
}

// stage returns the part of a cell where the agent and the prize are drawn.
func (l *placedWorld) stage(agent, cell int) draw.Rect {
	stage, _ := l.detail.divide(l.Box(agent, cell))
	return stage
}

// drawBeliefs paints what an agent remembers of each cell.
func (l *placedWorld) drawBeliefs(f *panel.Frame, agent int) {
	for cell := 0; cell < len(l.world.Cells) && l.detail != noDetail; cell++ {
		beliefs := l.cursor.Beliefs(agent, cell)
		_, area := l.detail.divide(l.Box(agent, cell))
		if l.detail == everyAction {
			beliefChart{area, l.means}.drawBars(&f.Front, l.theme, agent, &beliefs)
			beliefChart{area, l.means}.drawSigns(&f.Front, l.theme, &beliefs)
		} else if action, exists := beliefs.Favourite(); exists {
			drawSign(&f.Front, l.theme.Muted, area.Grow(-0.12*min(area.W, area.H)), action)
		}
	}
}
