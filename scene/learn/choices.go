package learn

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/trace"
)

// choices is the simplex panel under the choice lens: a small triangle of left,
// stay and right for each cell, and the given cell's drawn large.
type choices struct {
	*View
	large  *board // nil unless a cell is given
	small  []simplex.Board
	tiles  []draw.Rect
	paths  [][]trail // by cell and agent; none where there would be too many to read
	radius float64
}

func newChoices(v *View, f *panel.Frame, r draw.Rect) *choices {
	t, cells := f.Theme, len(spec.World.Of(v.spec))
	r = v.head(f, r, "Choices in each cell: left, stay (top) or right", "Choices: left, stay (top), right")
	c, enlarged := &choices{View: v, small: make([]simplex.Board, cells), paths: make([][]trail, cells)}, spec.ChosenCell.In(v.spec)
	if enlarged {
		parts := plot.Rows(r, t.Pick(10, 4), min(0.24+0.004*float64(cells), 0.5), 0.76)
		r, c.large = parts[0], newBoard(v, f, parts[1])
	} else {
		r = t.Foot(&f.Back, r, v.recordKey(t), plot.Key{Text: "chance: a third each", Mark: t.Dot().Sized(3)},
			plot.Key{Text: "the cell on the plane", Fill: t.Tint, Hidden: !v.shows("plane")})
	}
	c.tiles = plot.Tiles(r, 2, cells, 0.95)
	for cell, tile := range c.tiles {
		if cell == v.cell && (enlarged || v.shows("plane")) {
			f.Back.Box(draw.Style{Fill: t.Tint.Fade(0.7)}, tile, 6)
		}
		inner, b := tile.Grow(-min(8, tile.W/20)), &c.small[cell]
		if spare := inner.H - inner.W*0.87 - t.Small.Size*2.6; spare > 0 {
			inner = inner.Inset(0, spare/2, 0, spare/2)
		}
		if inner.W > 120 { // room to name the corners
			f.Back.Text(t.Quiet(draw.Centre), draw.Pt(inner.Centre().X, inner.Y+t.Small.Size*0.6), actionNames[1])
			inner = inner.Inset(0, t.Small.Size*1.4, 0, 0)
		}
		if label := plot.First(t.Small, inner.W, fmt.Sprint("cell ", cell+1), strconv.Itoa(cell+1)); inner.H > 4*t.Small.Size {
			f.Back.Text(draw.TextStyle{Font: draw.Font{Size: t.Small.Size, Bold: true}, Color: t.Ink, Align: draw.Centre}, draw.Pt(inner.Centre().X, inner.Bottom()-t.Small.Size*0.55), label)
			inner = inner.Inset(0, 0, 0, t.Small.Size*1.2)
		}
		b.Layout(f, inner, simplex.Figure{Family: v.family, Names: v.outcomes.Names, Bare: true})
		b.MarkPrior(&f.Back)
		if left, right := b.At([]float64{1, 0, 0}), b.At([]float64{0, 0, 1}); right.X-left.X > 115 {
			f.Back.Text(t.Quiet(draw.Left), draw.Pt(left.X, inner.Bottom()+t.Small.Size*0.65), actionNames[0])
			f.Back.Text(t.Quiet(draw.Right), draw.Pt(right.X, inner.Bottom()+t.Small.Size*0.65), actionNames[2])
		}
		c.radius = min(max(min(inner.W, inner.H)/18, 1.8), 6)
		for agent := 0; agent < len(v.agents) && cells*len(v.agents) <= 64; agent++ {
			c.paths[cell] = append(c.paths[cell], newTrail(v.trace.CellTrail(agent, cell), func(s *trace.Sample) draw.Point { return b.At(s.Measure[:]) }))
		}
		verb, change := c.press(cell)
		f.Add(panel.Handle{
			ID: fmt.Sprint("choice-", cell+1), Label: fmt.Sprint(verb, " cell ", cell+1), Rect: tile,
			Press: func() []spec.Change { return []spec.Change{change} },
		})
	}
	return c
}

// press returns what a press on a cell's triangle does, as a verb and as a change.
func (c *choices) press(cell int) (string, spec.Change) {
	if c.large != nil && cell == c.cell {
		return "Shrink", spec.ChosenCell.To("")
	}
	return "Enlarge", spec.ChosenCell.To(strconv.Itoa(cell + 1))
}

func (c *choices) draw(f *panel.Frame) {
	for cell := 0; cell < len(c.small) && c.trails; cell++ {
		var heads [spec.MaxAgents]draw.Point
		for i := range c.agents {
			measure, _ := c.agents[i].state.Choice(cell)
			heads[i] = c.small[cell].At(measure)
		}
		for i := range c.paths[cell] {
			if c.hidden(i) {
				continue
			}
			stroke := trailStroke(f.Theme, i)
			stroke.Width *= 0.7
			f.Front.Line(stroke, c.paths[cell][i].to(0, f.Cycle, heads[i])...)
		}
		for i := range c.agents {
			if !c.showsChoices(i, cell) {
				continue
			}
			mark := f.Theme.Agent(i).Sized(c.radius)
			mark.Style.Stroke = draw.Stroke{}
			mark.Draw(&f.Front, heads[i])
		}
	}
	if c.large != nil {
		c.large.draw(f)
	}
}

func (c *choices) explain(f *panel.Frame) {
	for cell, tile := range c.tiles {
		if !f.Hover(tile) {
			continue
		}
		rows := [][]string{append([]string{"times chosen"}, actionNames[:]...)}
		for i, name := range c.names {
			row := []string{f.Theme.Text.Fit(name, 120)}
			for _, count := range c.agents[i].state.Choices(cell) {
				row = append(row, total(count))
			}
			if !c.hidden(i) {
				rows = append(rows, row)
			}
		}
		verb, _ := c.press(cell)
		rows = append(rows, []string{"click to " + strings.ToLower(verb)})
		f.Tooltip(fmt.Sprint("Cell ", cell+1, ": ", c.counted()), rows...)
		return
	}
	if c.large != nil {
		c.large.explain(f)
	}
}
