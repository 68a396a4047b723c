package learn

import (
	"math"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/world"
)

// lanes is the world, with a row of cells for each agent.
type lanes struct {
	*View
	world   world.Config
	grid    draw.Rect // all the cells
	size    draw.Point
	gap     float64
	header  draw.Rect    // above the cells
	totals  []draw.Point // where each agent's total is written
	stacked bool         // totals stand under the names, not beside them
	biggest float64      // the largest prize in size
}

func newLanes(v *View, f *panel.Frame, r draw.Rect) *lanes {
	p, t, n := &lanes{View: v, world: v.spec.WorldConfig(spec.P.Of(v.spec)[0])}, f.Theme, len(v.agents)
	r = v.head(f, r, p.headings()...)
	for _, c := range p.world.Cells {
		p.biggest = max(p.biggest, math.Abs(c.Prize))
	}
	top := t.Small.Size * 1.55
	p.size.Y = max(r.H-top, 1) / float64(n)
	p.stacked = p.size.Y >= t.Name.Size*1.2+t.Small.Size*1.35+3
	side := p.drawNames(f, r.Inset(0, top, 0, 0))
	p.grid = r.Inset(side, top, 0, 0)
	p.size.X = max(min(p.grid.W/float64(len(p.world.Cells)), 2.6*p.size.Y+40), 0.01)
	p.grid.W = p.size.X * float64(len(p.world.Cells))
	p.gap = min(t.Pick(5, 3), p.size.X/9, p.size.Y/7)
	p.header = draw.Rect{X: p.grid.X, Y: r.Y, W: p.grid.W, H: top - 1}
	key := "chance"
	switch {
	case p.world.Avoid > 0:
		key = "at the start"
	case strings.Contains(p.rateText(t, world.Cell{Rate: 0.25, Prize: 2}), "×"):
		key = "chance × prize"
	}
	if !v.playing && t.Small.Width(key) < side-6 {
		f.Back.Text(t.Quiet(draw.Left), draw.Pt(r.X, p.header.Centre().Y), key)
	}
	for agent := range n {
		for cell := range p.world.Cells {
			f.Back.Box(draw.Style{Fill: t.Wash}, p.box(agent, cell), p.gap*1.7)
		}
		if p.hidden(agent) {
			lane := draw.Rect{X: p.grid.X, Y: p.box(agent, 0).Y, W: p.grid.W, H: p.size.Y - p.gap}
			f.Back.Text(t.Quiet(draw.Centre), lane.Centre(), plot.First(t.Small, lane.W, "hidden until your run is over", "hidden"))
		}
	}
	if p.world.Flip == 0 {
		p.drawHeader(&f.Back, t, 0)
	}
	p.addHandles(f)
	return p
}

func (p *lanes) headings() []string {
	n, kind := len(p.agents), "world"
	switch {
	case p.playing:
		return []string{"Find the prizes: you see only where you are", "Find the prizes"}
	case p.world.Avoid > 0:
		return []string{"Prizes flee the hunter (bars: present chance)", "Prizes flee the hunter"}
	case p.world.Flip > 0:
		return []string{"The world flips after cycle " + plot.Count(p.world.Flip), "Flips at " + plot.Count(p.world.Flip)}
	case p.world.Ring:
		kind = "ring"
	}
	if n == 1 {
		return []string{"One agent in a " + kind + " whose prizes it cannot see", "It cannot see the prizes", "The " + kind}
	}
	return []string{
		"Each agent has its own copy of the " + kind + ", and cannot see the prizes",
		"Each has its own " + kind + ", and cannot see the prizes",
		"Each has its own copy of the " + kind, "Each in its own " + kind, "A " + kind + " each",
	}
}

// drawNames paints the agents' names, and returns the width of their column.
func (p *lanes) drawNames(f *panel.Frame, r draw.Rect) float64 {
	t, font := f.Theme, f.Theme.Name
	if !p.stacked {
		font = draw.Font{Size: min(t.Small.Size, p.size.Y/1.25), Bold: true}
	}
	indent, names, totals := t.Pick(18, 14), 0.0, 0.0
	for i, name := range p.names {
		names, totals = max(names, min(font.Width(name), r.W*0.3)), max(totals, p.totalWidth(t.Small, i))
	}
	width := names + 6 + totals
	if p.stacked {
		width = max(names, totals+t.Small.Width(p.totalSuffix(t)))
	}
	for i, name := range p.names {
		y := r.Y + p.size.Y*(float64(i)+0.5)
		if p.stacked {
			line := t.Small.Size * 1.35
			y -= line / 2
			below := y + line + 1
			if symbol := spec.Agents.Of(p.spec)[i].Kind().Symbol; symbol != "" && p.size.Y > 3*line+8 && t.Small.Width(symbol) < width+6 {
				y, below = y-line/2, below+line/2
				f.Back.Text(t.Quiet(draw.Left), draw.Pt(r.X+indent, below-line), symbol) // the paper's name for it
			}
			p.totals = append(p.totals, draw.Pt(r.X+indent, below))
		} else {
			p.totals = append(p.totals, draw.Pt(r.X+indent+width, y))
		}
		t.Agent(i).Sized(min(t.Pick(6, 4.8), p.size.Y/2.4)).Draw(&f.Back, draw.Pt(r.X+6, y))
		f.Back.Text(draw.TextStyle{Font: font, Color: t.Ink}, draw.Pt(r.X+indent, y), font.Fit(name, names+0.01))
	}
	return indent + width + t.Pick(12, 6)
}

func (p *lanes) totalSuffix(t *plot.Theme) string {
	if t.Compact || !p.stacked {
		return ""
	}
	return " collected"
}

// origin returns the place in the world key of the cell that a column has at a cycle.
func (p *lanes) origin(column, cycle int) int {
	if p.flipped(cycle) {
		return len(p.world.Cells) - 1 - column
	}
	return column
}

func (p *lanes) box(agent, cell int) draw.Rect {
	return draw.Rect{
		X: p.grid.X + p.size.X*float64(cell) + p.gap/2, Y: p.grid.Y + p.size.Y*float64(agent) + p.gap/2,
		W: p.size.X - p.gap, H: p.size.Y - p.gap,
	}
}

// rateText returns the label of a cell, or nothing if the cells are too narrow.
func (p *lanes) rateText(t *plot.Theme, c world.Cell) string {
	rate, prize := plot.Percent(c.Rate), plot.Number(c.Prize, 3)
	for _, text := range [...]string{rate + " × " + prize, rate + "×" + prize, rate} {
		if t.Small.Width(text) <= p.size.X-3 {
			return text
		}
	}
	return ""
}

// drawHeader labels each column with its rate and prize or, where that does
// not fit, with a bar as tall as the rate.
func (p *lanes) drawHeader(l *draw.List, t *plot.Theme, cycle int) {
	for cell := range p.world.Cells {
		c, box := p.world.Cells[p.origin(cell, cycle)], p.box(0, cell)
		at := draw.Pt(box.Centre().X, p.header.Centre().Y)
		switch text := p.rateText(t, c); {
		case p.playing:
			l.Text(t.Quiet(draw.Centre), at, t.Small.Fit("?", box.W))
		case text != "" && c.Rate == 0:
			l.Text(t.Quiet(draw.Centre), at, "–")
		case text != "":
			l.Text(t.Quiet(draw.Centre), at, text)
		default:
			height := (p.header.H - 3) * c.Rate
			l.Box(draw.Style{Fill: token(t, c.Prize).Rim}, draw.Rect{X: box.X + box.W/4, Y: p.header.Bottom() - height, W: box.W / 2, H: height}, 0)
		}
	}
}

func token(t *plot.Theme, prize float64) plot.Token {
	if prize < 0 {
		return t.Penalty
	}
	return t.Prize
}
