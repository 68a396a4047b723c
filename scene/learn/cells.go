package learn

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/world"
)

// This file has what a user can do with the world's cells: look into the
// agents' beliefs there, and edit them.

var actionNames = [...]string{"left", "stay", "right"}

// column returns a cell's label with that cell in every lane.
func (p *lanes) column(cell int) draw.Rect {
	return draw.Rect{X: p.grid.X + p.size.X*float64(cell), Y: p.header.Y, W: p.size.X, H: p.grid.Bottom() - p.header.Y}
}

// addHandles makes each column one handle, so that the keyboard passes a large
// world in few stops. It edits the cell that the column has at the cycle shown.
func (p *lanes) addHandles(f *panel.Frame) {
	for cell := range p.world.Cells {
		h := panel.Handle{ID: fmt.Sprint("cell-", cell+1), Label: fmt.Sprint("Cell ", cell+1), Rect: p.column(cell)}
		if !p.playing {
			origin := p.origin(cell, f.Cycle)
			h.Value, h.Edit = p.offer(p.world.Cells[origin]), p.cellForm(cell, origin)
		}
		f.Add(h)
	}
}

// offer words a cell's rate and prize. Where prizes avoid the hunter, each
// agent's copy has a present rate of its own, so this is the one at the start.
func (p *lanes) offer(c world.Cell) string {
	chance := "chance "
	if p.world.Avoid > 0 {
		chance = "starting chance "
	}
	return chance + plot.Percent(c.Rate) + ", prize " + plot.Number(c.Prize, 4)
}

// cellForm edits the cell that is shown in a column, and has another place in
// the world key once the world has flipped.
func (p *lanes) cellForm(column, cell int) *panel.Form {
	pattern := spec.World.Of(p.spec)
	rate := spec.Format(pattern[cell].Rate)
	if pattern[cell].UsesP {
		rate = "p"
	}
	title := fmt.Sprint("Cell ", column+1)
	if cell != column {
		title += fmt.Sprint(", which was cell ", cell+1, " before the flip")
	}
	return &panel.Form{
		Title: title,
		Fields: []panel.Field{
			{Label: "Chance of a prize in each cycle (0 to 1, or p)", Value: rate},
			{Label: "Prize (negative for a penalty)", Value: spec.Format(pattern[cell].Prize)},
			{Label: "Cells like this here (0 removes it, 2 adds one)", Value: "1"},
		},
		Commit: func(values []string) ([]spec.Change, error) {
			edited, err := spec.ReadCell(values[0], values[1])
			if err != nil {
				return nil, spec.World.Refuse(err.Error())
			}
			copies, err := spec.Number(values[2])
			if n := float64(len(pattern)) - 1 + copies; err != nil || copies < 0 || copies != float64(int(copies)) || n < 1 || n > world.MaxCells {
				return nil, spec.World.Refuse("the number of cells is a whole number that leaves the world 1 to 64 in all")
			}
			next := slices.Concat(pattern[:cell], slices.Repeat(spec.Pattern{edited}, int(copies)), pattern[cell+1:])
			return []spec.Change{spec.World.To(next.String())}, nil
		},
	}
}

// explain shows what the agents remember of the cell under the pointer.
func (p *lanes) explain(f *panel.Frame) {
	for cell := range p.world.Cells {
		if f.Hover(p.column(cell)) {
			p.explainCell(f, cell)
			return
		}
	}
}

func (p *lanes) explainCell(f *panel.Frame, cell int) {
	rows := [][]string{append([]string{f.Theme.Say("remembered mean (count)", "mean (count)")}, actionNames[:]...)}
	for agent, name := range p.names {
		if p.hidden(agent) {
			continue
		}
		row := []string{f.Theme.Text.Fit(name, 90)}
		for z := range actionNames {
			mean, count := p.agents[agent].state.Belief(cell, z)
			row = append(row, plot.Fixed(mean, plot.Decimals(p.biggest))+" ("+plot.Number(count, 3)+")")
		}
		rows = append(rows, row)
	}
	title := fmt.Sprint("Cell ", cell+1)
	if !p.playing {
		title += ": " + p.offer(p.world.Cells[p.origin(cell, f.Cycle)])
		rows = append(rows, []string{"click to edit"})
	}
	outline := p.box(0, cell)
	outline.H = p.grid.H - p.gap
	f.Front.Box(draw.Style{Stroke: f.Theme.Line(f.Theme.Ink, 1.2)}, outline, p.gap*1.7)
	f.Tooltip(title, rows...)
}
