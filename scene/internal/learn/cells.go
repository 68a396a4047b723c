package learn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/world"
)

// This file has what a user can do with the world's cells: look into the agents'
// beliefs there, and edit them.

// addHandles makes each column of cells one handle, so that the keyboard passes a
// large world in few stops. Columns that are too narrow for a finger share one.
func (l *placedWorld) addHandles(f *panel.Frame) {
	for from, to := range l.Targets() {
		h := panel.Handle{
			ID: fmt.Sprint("cell-", from+1), Label: cellsName(from, to), Rect: l.Columns(from, to),
		}
		if !l.isSecret {
			h.Value, h.Edit = l.editor(from, to, f.Cycle)
		}
		f.Add(h)
	}
}

// cellsName names the cells from one index up to, but not with, another.
func cellsName(from, to int) string {
	if to == from+1 {
		return fmt.Sprint("Cell ", to)
	}
	return fmt.Sprint("Cells ", from+1, " to ", to)
}

// editor returns what some columns hold at a cycle, and the form that edits that.
// Once the world has flipped, their cells have other places in the world key.
func (l *placedWorld) editor(from, to, cycle int) (value string, form *panel.Form) {
	title := cellsName(from, to)
	first := min(l.origin(from, cycle), l.origin(to-1, cycle))
	end := first + to - from
	if first != from || to-from > 1 && l.world.IsFlipped(cycle) {
		title += ", before the flip " + strings.ToLower(cellsName(first, end))
	}
	if to-from == 1 {
		return l.offer(l.world.Cells[first]), cellForm(title, l.pattern, first)
	}
	return l.pattern[first:end].String(), stretchForm(title, l.pattern, first, end)
}

// offer words a cell's rate and prize. Where prizes avoid the hunter, each agent's
// copy has a present rate of its own, so this is the one at the start.
func (l *placedWorld) offer(c world.Cell) string {
	text := "chance " + plot.Percent(c.Rate) + ", prize " + plot.Number(c.Prize, 4)
	if l.world.Avoid > 0 {
		return "starting " + text
	}
	return text
}

// cellForm edits one cell of a pattern.
func cellForm(title string, pattern spec.Pattern, cell int) *panel.Form {
	rate := spec.Format(pattern[cell].Rate)
	if pattern[cell].UsesP {
		rate = "p"
	}
	commit := func(values []string) ([]spec.Change, error) {
		edited, err := spec.ReadCell(values[0], values[1])
		if err != nil {
			return nil, spec.World.Refuse(err.Error())
		}
		copies, isAllowed := widget.Copies(values[2], len(pattern)-1, world.MaxCells)
		if !isAllowed {
			return nil, errCellCount
		}
		return replaceCells(pattern, cell, cell+1, slices.Repeat(spec.Pattern{edited}, copies))
	}
	return &panel.Form{Title: title, Commit: commit, Fields: []panel.Field{
		{Label: "Chance of a prize in each cycle (0 to 1, or p)", Value: rate},
		{Label: "Prize (negative for a penalty)", Value: spec.Format(pattern[cell].Prize)},
		{Label: "Cells like this here (0 removes it, 2 adds one)", Value: "1"},
	}}
}

// stretchForm edits several cells of a pattern, as the world key writes them.
func stretchForm(title string, pattern spec.Pattern, from, to int) *panel.Form {
	commit := func(values []string) ([]spec.Change, error) {
		if strings.TrimSpace(values[0]) == "" {
			return replaceCells(pattern, from, to, nil)
		}
		edited, err := spec.Spec{}.With(spec.World.To(values[0]))
		if err != nil {
			return nil, err
		}
		return replaceCells(pattern, from, to, spec.World.Of(edited))
	}
	return &panel.Form{Title: title, Commit: commit, Fields: []panel.Field{{
		Label: "Each cell's chance, and any prize but 1, as in 0.8, 0, 0.4x2",
		Value: pattern[from:to].String(),
	}}}
}

var errCellCount = spec.World.Refuse(fmt.Sprint(
	"the number of cells is a whole number that leaves the world 1 to ", world.MaxCells, " in all"))

func replaceCells(pattern spec.Pattern, from, to int, with spec.Pattern) ([]spec.Change, error) {
	next := slices.Concat(pattern[:from], with, pattern[to:])
	if len(next) == 0 || len(next) > world.MaxCells {
		return nil, errCellCount
	}
	return []spec.Change{spec.World.To(next.String())}, nil
}

// explain shows what the agents remember of the cell under the pointer.
func (l *placedWorld) explain(f *panel.Frame, cell int) {
	heading := l.theme.Wording("remembered mean (count)", "mean (count)")
	rows := [][]string{append([]string{heading}, world.ActionNames[:]...)}
	rows = append(rows, l.theme.AgentRows(l.Names, func(agent int) (cells []string) {
		for action := 0; action < len(world.ActionNames) && !l.IsHidden(agent); action++ {
			mean, count := l.cursor.States[agent].Belief(cell, action)
			text := plot.Fixed(mean, plot.Decimals(l.largestPrize))
			cells = append(cells, text+" ("+plot.Number(count, 3)+")")
		}
		return cells
	})...)
	title := cellsName(cell, cell+1)
	if !l.isSecret {
		title += ": " + l.offer(l.world.Cells[l.origin(cell, f.Cycle)])
		rows = append(rows, []string{"click to edit"})
	}
	f.Tooltip(title, rows...)
}
