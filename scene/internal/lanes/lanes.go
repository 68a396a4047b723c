// Package lanes lays out a world as a grid: a lane for each agent, with its name and
// its total on the left, and a column for each cell or machine under a header.
package lanes

import (
	"iter"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/trace"
)

// Agents says who has a lane.
type Agents struct {
	Names      []string
	Configs    []agent.Config
	Total      func(agent int) float64 // what it has collected, in the frame being drawn
	TotalWidth float64                 // from [TotalWidth]
	IsHidden   func(agent int) bool    // its lane would give a game away
}

// TotalWidth returns the room for any total in some trails. In a game they are still to grow.
func TotalWidth(t *plot.Theme, trails [][]trace.Sample, midGame bool) (width float64) {
	const probes = 16 // samples of each trail that are measured
	if midGame {
		width = t.Small.Width("000")
	}
	for _, samples := range trails {
		for i := len(samples) - 1; i >= 0; i -= 1 + len(samples)/probes {
			width = max(width, t.Small.Width(plot.Total(samples[i].Reward)))
		}
	}
	return width
}

func headerHeight(t *plot.Theme) float64 { return t.Small.Size * 1.55 }

// Limits gives few agents roomy lanes, and many at least a line of text each.
func (a Agents) Limits(f *panel.Frame, _ float64) panel.Limits {
	t, count := f.Theme, float64(len(a.Names))
	oneLineEach := count * t.Small.Size * 1.5
	roomy := min(count*t.Pick(36, 27), t.Pick(130, 90))
	height := max(oneLineEach, roomy)
	limits := panel.Limits{
		MinWidth: t.Pick(280, 220), MinHeight: height, MaxHeight: count * t.Pick(66, 46),
	}
	return limits.Taller(headerHeight(t))
}

// Grid is the lanes in their place.
type Grid struct {
	Corner draw.Rect  // above the names
	Header draw.Rect  // above the cells
	Cells  draw.Rect  // all of them
	Pitch  draw.Point // from one cell to the next, across and down
	Gap    float64    // between cells

	agents  Agents
	columns int
}

// PaintNames fits a grid into r, and paints the names and totals. No cell is more than
// about aspect times as wide as it is high.
func (a Agents) PaintNames(f *panel.Frame, r draw.Rect, columns int, aspect float64) Grid {
	const slack = 40 // lets low cells be wider
	t := f.Theme
	body := r.Inset(0, headerHeight(t), 0, 0)
	g := Grid{agents: a, columns: columns}
	g.Pitch.Y = body.H / float64(len(a.Names))
	side := a.paintColumn(f, body, g.Pitch.Y) + t.Pick(12, 6)
	g.Pitch.X = min((body.W-side)/float64(columns), aspect*g.Pitch.Y+slack)
	g.Cells = draw.Rect{X: r.X + side, Y: body.Y, W: g.Pitch.X * float64(columns), H: body.H}
	g.Header = draw.Rect{X: g.Cells.X, Y: r.Y, W: g.Cells.W, H: headerHeight(t) - 1}
	g.Corner = draw.Rect{X: r.X, Y: r.Y, W: side - 6, H: g.Header.H}
	g.Gap = min(t.Pick(5, 3), g.Pitch.X/9, g.Pitch.Y/7)
	return g
}

// paintColumn paints each agent's name and total, and returns the width that they take.
// In a high lane the total is under the name, and in a low one beside it.
func (a Agents) paintColumn(f *panel.Frame, r draw.Rect, height float64) float64 {
	const gap = 6
	t, line := f.Theme, f.Theme.Small.Size*1.35
	if height < t.Name.Size*draw.LineHeight+line+3 {
		roster := plot.NewRoster(t, t.Small.Bolder(), a.Names, 0.27*r.W)
		width := roster.Width + gap + a.TotalWidth
		for agent := range a.Names {
			y := r.Y + height*(float64(agent)+0.5)
			roster.Draw(&f.Back, agent, draw.Pt(r.X, y))
			a.addTotal(f, agent, t.Fine(draw.Right), draw.Pt(r.X+width, y), "")
		}
		return width
	}
	roster := plot.NewRoster(t, t.Name, a.Names, 0.3*r.W)
	suffix := t.Wording(" collected", "")
	width := max(roster.Width, roster.Indent+a.TotalWidth+t.Small.Width(suffix))
	for agent, config := range a.Configs {
		at := draw.Pt(r.X+roster.Indent, r.Y+height*(float64(agent)+0.5))
		reach := line / 2              // from the middle of the lane to the name, and to the total
		symbol := config.Kind().Symbol // the paper's name for it
		hasThreeLines := height > 3*line+8
		if symbol != "" && hasThreeLines && roster.Indent+t.Small.Width(symbol) < width+gap {
			reach = line
			f.Back.Text(t.Quiet(draw.Left), at.Add(draw.Pt(0, 1)), symbol)
		}
		roster.Draw(&f.Back, agent, draw.Pt(r.X, at.Y-reach))
		a.addTotal(f, agent, t.Fine(draw.Left), at.Add(draw.Pt(0, reach+1)), suffix)
	}
	return width
}

// addTotal writes an agent's total in each frame.
func (a Agents) addTotal(
	f *panel.Frame, agent int, style draw.TextStyle, at draw.Point, suffix string,
) {
	f.OnDraw(func(f *panel.Frame) { f.Front.Text(style, at, plot.Total(a.Total(agent))+suffix) })
}

// PaintCells paints the empty cells, and has drawLane draw each lane that is not
// hidden in every frame.
func (g Grid) PaintCells(f *panel.Frame, drawLane func(f *panel.Frame, agent int)) {
	t := f.Theme
	for agent := range g.agents.Names {
		if g.agents.IsHidden(agent) {
			lane := g.Box(agent, 0)
			lane.W = g.Cells.W - g.Gap
			g.Fill(&f.Back, lane, t.Wash)
			text := plot.First(t.Small, lane.W, "hidden until your run is over", "hidden")
			f.Back.Text(t.Quiet(draw.Centre), lane.Centre(), text)
			continue
		}
		for column := range g.columns {
			g.Fill(&f.Back, g.Box(agent, column), t.Wash)
		}
		f.OnDraw(func(f *panel.Frame) { drawLane(f, agent) })
	}
}

// PaintKey says what the header shows, in the first of some wordings that fits, if any does.
func (g Grid) PaintKey(f *panel.Frame, wordings ...string) {
	text := plot.Fitting(f.Theme.Small, g.Corner.W, wordings...)
	f.Back.Text(f.Theme.Quiet(draw.Left), draw.Pt(g.Corner.X, g.Corner.Centre().Y), text)
}

// Label writes over a column the first of some wordings that fits, and reports whether any did.
func (g Grid) Label(f *panel.Frame, column int, wordings ...string) bool {
	text := g.Fitting(f.Theme, wordings...)
	at := draw.Pt(g.Box(0, column).Centre().X, g.Header.Centre().Y)
	f.Back.Text(f.Theme.Quiet(draw.Centre), at, text)
	return text != ""
}

// Fitting returns the first of some wordings that has room over a column, or else nothing.
func (g Grid) Fitting(t *plot.Theme, wordings ...string) string {
	return plot.Fitting(t.Small, g.Pitch.X-3, wordings...)
}

// LabelBar paints over a column, in place of a label, a bar of a share of the header's height.
func (g Grid) LabelBar(f *panel.Frame, column int, share float64, color draw.Color) {
	box, height := g.Box(0, column), (g.Header.H-3)*share
	bar := draw.Rect{X: box.X + box.W/4, Y: g.Header.Bottom() - height, W: box.W / 2, H: height}
	f.Back.Box(draw.Style{Fill: color}, bar, 0)
}

// Box returns one cell of one lane.
func (g Grid) Box(agent, column int) draw.Rect {
	x := g.Cells.X + g.Pitch.X*float64(column)
	y := g.Cells.Y + g.Pitch.Y*float64(agent)
	return draw.Rect{X: x, Y: y, W: g.Pitch.X, H: g.Pitch.Y}.Grow(-g.Gap / 2)
}

func (g Grid) cornerRadius() float64 { return 1.7 * g.Gap }

// Fill paints a cell's box.
func (g Grid) Fill(l *draw.List, box draw.Rect, color draw.Color) {
	l.Box(draw.Style{Fill: color}, box, g.cornerRadius())
}

// Columns returns the columns from one index up to another, with their header.
func (g Grid) Columns(from, to int) draw.Rect {
	return draw.Between(
		draw.Pt(g.Cells.X+g.Pitch.X*float64(from), g.Header.Y),
		draw.Pt(g.Cells.X+g.Pitch.X*float64(to), g.Cells.Bottom()))
}

// Targets divides the columns into stretches that are each wide enough for a finger.
// It yields the first index of each, and the one after its last.
func (g Grid) Targets() iter.Seq2[int, int] {
	perTarget := int(math.Ceil(panel.MinTarget / g.Pitch.X))
	count := max(1, g.columns/perTarget)
	return func(yield func(from, to int) bool) {
		for i := range count {
			if !yield(i*g.columns/count, (i+1)*g.columns/count) {
				return
			}
		}
	}
}

// OnHover outlines the column under the pointer, and has explain show its detail.
func (g Grid) OnHover(f *panel.Frame, explain func(f *panel.Frame, column int)) {
	f.OnHover(g.Columns(0, g.columns), func(f *panel.Frame) {
		column := min(int((f.Pointer.X-g.Cells.X)/g.Pitch.X), g.columns-1)
		outline := g.Box(0, column)
		outline.H = g.Cells.H - g.Gap
		f.Front.Box(draw.Style{Stroke: f.Theme.Line(f.Theme.Ink, 1.2)}, outline, g.cornerRadius())
		explain(f, column)
	})
}
