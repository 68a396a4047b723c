package learn

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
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
		names: s.names, totalWidth: s.totalWidth, cursor: s.cursor, isHidden: s.model.IsHidden,
	}
	for _, agent := range s.model.Simulation.Agents {
		p.symbols = append(p.symbols, agent.Kind().Symbol)
	}
	for _, cell := range p.world.Cells {
		p.largestPrize = max(p.largestPrize, math.Abs(cell.Prize))
	}
	return layout.Headed(p, p.headings()...)
}

// worldPanel is the world, with a lane of cells for each agent.
type worldPanel struct {
	world        world.Config
	pattern      spec.Pattern // the cells as the user wrote them
	largestPrize float64      // in size
	isSecret     bool         // the user is playing, and must not see the prizes

	names      []string
	symbols    []string // the paper's names for the agents, where they have one
	totalWidth float64
	cursor     *forage.Cursor
	isHidden   func(agent int) bool
}

func (p worldPanel) headings() []string {
	kind := "world"
	switch {
	case p.isSecret:
		return []string{"Find the prizes: you see only where you are", "Find the prizes"}
	case p.world.Avoid > 0:
		return []string{"Prizes flee the hunter (bars: present chance)", "Prizes flee the hunter"}
	case p.world.Flip > 0:
		cycle := plot.Count(p.world.Flip)
		return []string{"The world flips after cycle " + cycle, "Flips at " + cycle}
	case p.world.Ring:
		kind = "ring"
	}
	if len(p.names) == 1 {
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

// headerHeight returns the height of the cells' labels.
func headerHeight(t *plot.Theme) float64 { return t.Small.Size * 1.55 }

// Limits gives few agents roomy lanes, and many at least a line of text each.
func (p worldPanel) Limits(f *panel.Frame, _ float64) panel.Limits {
	t, agents := f.Theme, float64(len(p.names))
	lanes := max(agents*t.Small.Size*1.5, min(agents*t.Pick(36, 27), t.Pick(130, 90)))
	limits := panel.Limits{
		MinWidth: t.Pick(280, 220), MinHeight: lanes, MaxHeight: agents * t.Pick(66, 46),
	}
	return limits.Taller(headerHeight(t))
}

// lanes is the world panel in its place.
type lanes struct {
	worldPanel
	theme  *plot.Theme
	header draw.Rect  // above the cells
	grid   draw.Rect  // all the cells
	pitch  draw.Point // from one cell to the next, across and down
	gap    float64    // between cells
}

func (p worldPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, cells := f.Theme, float64(len(p.world.Cells))
	body := r.Inset(0, headerHeight(t), 0, 0)
	l := &lanes{worldPanel: p, theme: t}
	l.pitch.Y = body.H / float64(len(p.names))
	side := l.paintNames(f, body) + t.Pick(12, 6)
	widestCell := 2.6*l.pitch.Y + 40
	l.pitch.X = min((body.W-side)/cells, widestCell)
	l.grid = draw.Rect{X: r.X + side, Y: body.Y, W: l.pitch.X * cells, H: body.H}
	l.header = draw.Rect{X: l.grid.X, Y: r.Y, W: l.grid.W, H: headerHeight(t) - 1}
	l.gap = min(t.Pick(5, 3), l.pitch.X/9, l.pitch.Y/7)

	if key := l.headerKey(); !p.isSecret && t.Small.Width(key) < side-6 {
		f.Back.Text(t.Quiet(draw.Left), draw.Pt(r.X, l.header.Centre().Y), key)
	}
	l.paintHeader(&f.Back, f.Cycle)
	for agent := range p.names {
		l.paintLane(f, agent)
	}
	l.addHandles(f)
	f.OnHover(draw.Between(draw.Pt(l.grid.X, r.Y), draw.Pt(l.grid.Right(), r.Bottom())), l.explain)
}

// paintNames paints each agent's name and total, and returns the width that they take.
// In a high lane the total is under the name, and in a low one beside it.
func (l *lanes) paintNames(f *panel.Frame, r draw.Rect) float64 {
	const gap = 6
	t, line := l.theme, l.theme.Small.Size*1.35
	if l.pitch.Y < t.Name.Size*draw.LineHeight+line+3 {
		roster := plot.NewRoster(t, t.Small.Bolder(), l.names, 0.27*r.W)
		width := roster.Width + gap + l.totalWidth
		for agent := range l.names {
			y := r.Y + l.pitch.Y*(float64(agent)+0.5)
			roster.Draw(&f.Back, agent, draw.Pt(r.X, y))
			l.addTotal(f, agent, t.Fine(draw.Right), draw.Pt(r.X+width, y), "")
		}
		return width
	}
	roster := plot.NewRoster(t, t.Name, l.names, 0.3*r.W)
	suffix := t.Say(" collected", "")
	width := max(roster.Width, roster.Indent+l.totalWidth+t.Small.Width(suffix))
	for agent, symbol := range l.symbols {
		at := draw.Pt(r.X+roster.Indent, r.Y+l.pitch.Y*(float64(agent)+0.5))
		reach := line / 2 // from the middle of the lane to the name, and to the total
		if symbol != "" && l.pitch.Y > 3*line+8 && roster.Indent+t.Small.Width(symbol) < width+gap {
			reach = line
			f.Back.Text(t.Quiet(draw.Left), at.Add(draw.Pt(0, 1)), symbol)
		}
		roster.Draw(&f.Back, agent, draw.Pt(r.X, at.Y-reach))
		l.addTotal(f, agent, t.Fine(draw.Left), at.Add(draw.Pt(0, reach+1)), suffix)
	}
	return width
}

// addTotal writes an agent's total in each frame.
func (l *lanes) addTotal(
	f *panel.Frame, agent int, style draw.TextStyle, at draw.Point, suffix string,
) {
	f.OnDraw(func(f *panel.Frame) {
		f.Front.Text(style, at, plot.Total(l.cursor.Positions[agent].Reward)+suffix)
	})
}

// paintLane paints an agent's empty cells, and has it move in them unless it is hidden.
func (l *lanes) paintLane(f *panel.Frame, agent int) {
	t := l.theme
	for cell := range l.world.Cells {
		f.Back.Box(draw.Style{Fill: t.Wash}, l.box(agent, cell), l.cornerRadius())
	}
	if !l.isHidden(agent) {
		f.OnDraw(func(f *panel.Frame) { l.drawLane(f, agent) })
		return
	}
	centre := draw.Pt(l.grid.Centre().X, l.box(agent, 0).Centre().Y)
	text := plot.First(t.Small, l.grid.W, "hidden until your run is over", "hidden")
	f.Back.Text(t.Quiet(draw.Centre), centre, text)
}

func (l *lanes) cornerRadius() float64 { return 1.7 * l.gap }

func (l *lanes) box(agent, cell int) draw.Rect {
	x := l.grid.X + l.pitch.X*float64(cell)
	y := l.grid.Y + l.pitch.Y*float64(agent)
	return draw.Rect{X: x, Y: y, W: l.pitch.X, H: l.pitch.Y}.Grow(-l.gap / 2)
}

// headerKey says what the cells' labels are.
func (l *lanes) headerKey() string {
	switch {
	case l.world.Avoid > 0:
		return "at the start"
	case l.fits("25%×2"):
		return "chance × prize"
	}
	return "chance"
}

// fits reports whether a text has room above a cell.
func (l *lanes) fits(text string) bool { return l.theme.Small.Width(text) <= l.pitch.X-3 }

// paintHeader labels each column with its rate and prize or, where that does not
// fit, with a bar as tall as the rate.
func (l *lanes) paintHeader(list *draw.List, cycle int) {
	t := l.theme
	for column := range l.world.Cells {
		cell, box := l.world.Cells[l.origin(column, cycle)], l.box(0, column)
		rate, prize := plot.Percent(cell.Rate), plot.Number(cell.Prize, 3)
		labels := []string{rate + " × " + prize, rate + "×" + prize, rate}
		switch {
		case l.isSecret:
			labels = []string{"?"}
		case cell.Rate == 0 && l.fits(rate):
			labels = []string{"–"}
		}
		if i := slices.IndexFunc(labels, l.fits); i >= 0 {
			list.Text(t.Quiet(draw.Centre), draw.Pt(box.Centre().X, l.header.Centre().Y), labels[i])
		} else if !l.isSecret {
			height := (l.header.H - 3) * cell.Rate
			bar := draw.Rect{X: box.X + box.W/4, Y: l.header.Bottom() - height, W: box.W / 2, H: height}
			list.Box(draw.Style{Fill: t.Token(cell.Prize).Rim}, bar, 0)
		}
	}
}

// origin returns the place in the world key of the cell that a column has at a cycle.
func (l *lanes) origin(column, cycle int) int {
	if l.world.IsFlipped(cycle) {
		return len(l.world.Cells) - 1 - column
	}
	return column
}
