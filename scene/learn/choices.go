package learn

import (
	"fmt"
	"strconv"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver/trace"
)

// choices is the simplex panel under the choice lens: a small triangle of left,
// stay and right for each cell, and the chosen cell's drawn large.
type choices struct {
	*board
	small  []simplex.Board
	tiles  []draw.Rect
	paths  [][]trail // by cell and agent; none where there would be too many to read
	radius float64
}

func newChoices(v *View, f *view.Frame, r draw.Rect) *choices {
	t, cells := f.Theme, len(spec.World.Of(v.spec))
	r = v.head(f, r, fmt.Sprintf("Choices in each cell, and in cell %d enlarged", v.cell+1), fmt.Sprint("Choices in cell ", v.cell+1))
	parts := plot.Rows(r, t.Pick(10, 4), min(0.24+0.004*float64(cells), 0.5), 0.76)
	c := &choices{tiles: plot.Tiles(parts[0], 2, cells, 0.95), small: make([]simplex.Board, cells), paths: make([][]trail, cells)}
	for cell, tile := range c.tiles {
		if cell == v.cell {
			f.Back.Box(draw.Style{Fill: t.Tint}, tile, 6)
		}
		inner, b := tile.Grow(-min(4, tile.W/20)), &c.small[cell]
		if label := plot.First(t.Small, inner.W, fmt.Sprint("cell ", cell+1), strconv.Itoa(cell+1)); inner.H > 4*t.Small.Size {
			f.Back.Text(t.Quiet(draw.Centre), draw.Pt(inner.Centre().X, inner.Bottom()-t.Small.Size*0.55), label)
			inner = inner.Inset(0, 0, 0, t.Small.Size*1.2)
		}
		b.Layout(f, inner, simplex.Figure{Family: v.family, Names: v.outcomes.Names, Bare: true})
		c.radius = min(max(min(inner.W, inner.H)/18, 1.8), 5)
		for agent := 0; agent < len(v.agents) && cells*len(v.agents) <= 64; agent++ {
			c.paths[cell] = append(c.paths[cell], newTrail(v.trace.CellTrail(agent, cell), func(s *trace.Sample) draw.Point { return b.At(s.Measure[:]) }))
		}
		f.Add(view.Handle{
			ID: fmt.Sprint("choice-", cell+1), Label: fmt.Sprint("Enlarge cell ", cell+1), Rect: tile,
			Press: func() []spec.Change { return []spec.Change{spec.ChosenCell.To(strconv.Itoa(cell + 1))} },
		})
	}
	c.board = newBoard(v, f, parts[1])
	return c
}

func (c *choices) draw(f *view.Frame) {
	for cell := 0; cell < len(c.small) && c.trails; cell++ {
		var heads [spec.MaxAgents]draw.Point
		for i := range c.agents {
			measure, _ := c.agents[i].state.Choice(cell)
			heads[i] = c.small[cell].At(measure[:])
		}
		for i := range c.paths[cell] {
			stroke := trailStroke(f.Theme, i)
			stroke.Width *= 0.7
			f.Front.Line(stroke, c.paths[cell][i].to(f.Cycle, heads[i])...)
		}
		for i := range c.agents {
			mark := f.Theme.Agent(i).Sized(c.radius)
			mark.Style.Stroke = draw.Stroke{}
			mark.Draw(&f.Front, heads[i])
		}
	}
	c.board.draw(f)
}

func (c *choices) explain(f *view.Frame) {
	for cell, tile := range c.tiles {
		if !f.Hover(tile) {
			continue
		}
		rows := [][]string{append([]string{""}, actionNames[:]...)}
		for i, name := range c.names {
			m, _ := c.agents[i].state.Choice(cell)
			rows = append(rows, []string{f.Theme.Text.Fit(name, 120), plot.Percent(m[0]), plot.Percent(m[1]), plot.Percent(m[2])})
		}
		f.Tooltip(fmt.Sprint("Choices in cell ", cell+1), rows...)
		return
	}
	c.board.explain(f)
}
