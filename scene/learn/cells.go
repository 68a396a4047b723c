package learn

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver/world"
)

// This file has what a user can do with the world's cells: look into the
// agents' beliefs there, and edit them.

var actionNames = [...]string{"left", "stay", "right"}

// addHandles makes each column one handle, so that the keyboard passes a large
// world in few stops. Its focus shows every agent's beliefs there.
func (p *lanes) addHandles(f *view.Frame) {
	pattern := spec.World.Of(p.spec)
	for cell := range pattern {
		column := draw.Rect{X: p.grid.X + p.size.X*float64(cell), Y: p.header.Bottom() - max(p.header.H, 24), W: p.size.X, H: max(p.header.H, 24)}
		h := view.Handle{ID: fmt.Sprint("cell-", cell+1), Label: fmt.Sprint("Cell ", cell+1), Rect: column}
		if !p.playing() {
			c := p.world.Cells[cell]
			h.Value, h.Edit = "chance "+plot.Percent(c.Rate)+", prize "+plot.Number(c.Prize, 4), p.cellForm(pattern, cell)
		}
		f.Add(h)
	}
}

func (p *lanes) cellForm(pattern spec.Pattern, cell int) *view.Form {
	rate := spec.Format(pattern[cell].Rate)
	if pattern[cell].UsesP {
		rate = "p"
	}
	title := fmt.Sprint("Cell ", cell+1)
	if p.world.Flip > 0 {
		title += ", before the flip"
	}
	return &view.Form{
		Title: title,
		Fields: []view.Field{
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

// explain shows what the agent of a lane believes of the cell under the
// pointer or, over a column's label, what they all do.
func (p *lanes) explain(f *view.Frame) {
	if !f.Hover(p.grid.Inset(0, -max(p.header.H, 24)-1, 0, 0)) {
		return
	}
	cell := min(int((f.Pointer.X-p.grid.X)/p.size.X), len(p.world.Cells)-1)
	belief := func(agent int, z world.Action) (mean, count string) {
		m, n := p.agents[agent].state.Belief(cell, z)
		return plot.Fixed(m, plot.Decimals(p.biggest)), total(spec.Round(n, 8))
	}
	outline := draw.Style{Stroke: f.Theme.Line(f.Theme.Ink, 1.2)}
	if f.Pointer.Y >= p.grid.Y {
		agent := min(int((f.Pointer.Y-p.grid.Y)/p.size.Y), len(p.agents)-1)
		if p.hidden(agent) {
			return
		}
		rows := [][]string{{"action", "mean reward", "count"}}
		for z, name := range actionNames {
			mean, count := belief(agent, world.Action(z))
			rows = append(rows, []string{name, mean, count})
		}
		f.Front.Box(outline, p.box(agent, cell), p.gap*1.7)
		f.Tooltip(fmt.Sprintf("What %s knows in cell %d", f.Theme.Name.Fit(p.names[agent], 150), cell+1), rows...)
		return
	}
	rows := [][]string{append([]string{"mean (count)"}, actionNames[:]...)}
	for agent, name := range p.names {
		row := []string{f.Theme.Text.Fit(name, 90)}
		for z := range actionNames {
			mean, count := belief(agent, world.Action(z))
			row = append(row, mean+" ("+count+")")
		}
		if !p.hidden(agent) {
			rows = append(rows, row)
		}
	}
	title := fmt.Sprint("Cell ", cell+1)
	if c := p.agents[0].state.World(cell); !p.playing() {
		title += ": " + plot.Percent(c.Rate) + " × " + plot.Number(c.Prize, 4) + ". Click to edit"
	}
	column := p.box(0, cell)
	column.H = p.grid.H - p.gap
	f.Front.Box(outline, column, p.gap*1.7)
	f.Tooltip(title, rows...)
}
