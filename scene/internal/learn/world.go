package learn

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/lanes"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/world"
)

func init() { panels["world"] = newWorldPanel }

func newWorldPanel(s *source, _ *panel.Frame) panel.Panel {
	if s.model.IsRecorded() {
		return newRewardsPanel(s)
	}
	p := worldPanel{
		world: s.model.Row(), pattern: spec.World.Of(s.spec), isSecret: s.model.MidGame,
		cursor: s.cursor, showsBeliefs: s.shows.beliefs && !s.model.MidGame,
	}
	p.Agents = lanes.Agents{
		Names: s.names, Configs: s.model.Simulation.Agents, IsHidden: s.model.IsHidden,
		Total:      func(agent int) float64 { return s.cursor.Positions[agent].Reward },
		TotalWidth: s.totalWidth,
	}
	for _, cell := range p.world.Cells {
		p.largestPrize = max(p.largestPrize, math.Abs(cell.Prize))
		if cell.Yields() {
			p.means.Hold(cell.Prize)
		}
	}
	if p.means.Span() == 0 {
		p.means.Max = 1
	}
	return layout.Headed(p, p.headings()...)
}

// worldPanel is the world, with a lane of cells for each agent.
type worldPanel struct {
	world        world.Config
	pattern      spec.Pattern // the cells as the user wrote them
	largestPrize float64      // in size
	isSecret     bool         // the user is playing, and must not see the prizes

	showsBeliefs bool
	means        model.Range // that an agent can come to remember

	lanes.Agents
	cursor *forage.Cursor
}

// Limits adds room for the key to the beliefs, which keeps it when they are hidden. A
// game has none: even the scale of the player's own would tell of the prizes.
func (p worldPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	if p.isSecret {
		return p.Agents.Limits(f, width)
	}
	const mostRoomy = 3 // the lanes of so few agents can spare the key's room
	limits := p.Agents.Limits(f, width).Taller(keyHeight(f.Theme))
	if len(p.Names) <= mostRoomy {
		limits.MinHeight -= keyHeight(f.Theme)
	}
	return limits
}

func (p worldPanel) headings() []string {
	kind := "world"
	switch {
	case p.isSecret:
		return []string{"Find the prizes: you see only where you are", "Find the prizes"}
	case p.world.Avoid > 0:
		return []string{"Prizes flee the hunter (gold line: present chance)", "Prizes flee the hunter"}
	case p.world.Flip > 0:
		cycle := plot.Count(p.world.Flip)
		return []string{"The world flips after cycle " + cycle, "Flips at " + cycle}
	case p.world.Ring:
		kind = "ring"
	}
	if len(p.Names) == 1 {
		return []string{
			"One agent in a " + kind + " whose prizes it cannot see",
			"It cannot see the prizes", "The " + kind,
		}
	}
	return []string{
		"Each agent has its own copy of the " + kind + ", and cannot see the prizes",
		"Each has its own " + kind + ", and cannot see the prizes",
		"Each has its own copy of the " + kind, "Each in its own " + kind, "A " + kind + " each",
	}
}

// placedWorld is the world panel in its place.
type placedWorld struct {
	worldPanel
	lanes.Grid
	theme  *plot.Theme
	detail detail // of the beliefs in each cell
}

func (p worldPanel) Paint(f *panel.Frame, r draw.Rect) {
	const aspect = 2.6
	key := r.Inset(0, r.H-keyHeight(f.Theme), 0, 0)
	if !p.isSecret {
		r.H -= key.H
	}
	grid := p.PaintNames(f, r, len(p.world.Cells), aspect)
	l := &placedWorld{worldPanel: p, Grid: grid, theme: f.Theme}
	l.paintHeader(f)
	l.PaintCells(f, l.drawLane)
	if !p.isSecret { // Hidden beliefs keep their room, so that hiding them moves nothing.
		l.detail = detailFor(l.Box(0, 0))
	}
	if p.showsBeliefs {
		l.paintBeliefKey(f, key)
	}
	l.addHandles(f)
	l.OnHover(f, l.explain)
}

// paintHeader labels each column with its rate and prize or, where that does not
// fit, with a bar as tall as the rate.
func (l *placedWorld) paintHeader(f *panel.Frame) {
	switch {
	case l.isSecret:
	case l.world.Avoid > 0:
		l.PaintKey(f, "at the start")
	case l.Fitting(l.theme, "25%×2") != "":
		l.PaintKey(f, "chance × prize")
	default:
		l.PaintKey(f, "chance")
	}
	for column := range l.world.Cells {
		cell := l.world.Cells[l.origin(column, f.Cycle)]
		rate, prize := plot.Percent(cell.Rate), plot.Number(cell.Prize, 3)
		switch {
		case l.isSecret:
			l.Label(f, column, "?")
		case cell.Rate == 0:
			l.Label(f, column, "–")
		case !l.Label(f, column, rate+" × "+prize, rate+"×"+prize, rate):
			l.LabelBar(f, column, cell.Rate, l.theme.Token(cell.Prize).Rim)
		}
	}
}

// origin returns the place in the world key of the cell that a column has at a cycle.
func (l *placedWorld) origin(column, cycle int) int {
	if l.world.IsFlipped(cycle) {
		return len(l.world.Cells) - 1 - column
	}
	return column
}
