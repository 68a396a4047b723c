package learn

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// Describe says where the agents stand after a cycle.
func (v *View) Describe(cycle int) (string, report.Table) {
	m := v.model
	cursor, last := m.At(cycle), m.Trace.Cycles()
	if m.MidGame { // the trace has only the moves so far
		last = m.Simulation.Cycles
	}
	when := "Cycle " + plot.Count(cycle) + " of " + plot.Count(last)
	if m.Cloud != nil {
		when += ", in run " + plot.Count(spec.Run.Of(v.spec))
	}
	text := []string{when + "."}
	if v.isGameOver() {
		text = append(text, v.gameResult())
	}
	for agent := range v.names {
		text = append(text, v.describeAgent(cursor, agent))
	}
	text = append(text, v.describeYardsticks(cycle))
	record := v.counted()
	if m.UsesChoiceLens() {
		record += fmt.Sprint(" in cell ", m.ChosenCell()+1)
	}
	text = append(text, v.gapsNote(),
		"Each record is of "+record+", and its information is its "+v.distance()+".")
	if v.showsDots() {
		text = append(text, v.dotsNote())
	}
	return prose.Sentences(text...), v.standings(cursor.Positions)
}

func (v *View) describeAgent(cursor *forage.Cursor, agent int) string {
	m, p := v.model, &cursor.Positions[agent]
	if p.Absent {
		return ""
	}
	name, has, is, where := v.names[agent], "has", "is", ""
	if player, _ := m.Player(); agent == player {
		state := cursor.States[agent]
		name, has, is = "You", "have", "are"
		where = fmt.Sprintf("You are in cell %d of %d, where you just got %s.",
			state.Cell+1, len(m.Row().Cells), plot.Total(state.Gain))
	}
	text := name + " " + has + " collected " + plot.Total(p.Reward)
	switch {
	case !p.Blank:
		text += ", and " + is + " " + plot.Number(p.Shortfall(), 3) + " below the bound"
	case !m.IsHidden(agent):
		text += fmt.Sprint(", and ", has, " no choices on record in cell ", m.ChosenCell()+1)
	}
	return prose.Sentences(where, text+".")
}

// standings returns the table of the description.
func (v *View) standings(positions []model.Position) report.Table {
	t, shares := view.Units(v.spec), v.report().Shares()
	head := []string{
		"Agent", "Reward", "Expected utility U", "Information I (" + t.InfoUnit + ")",
		"Bound U(I)", "Shortfall",
	}
	for _, name := range v.model.Outcomes.Names[:shares] {
		head = append(head, "Share of "+name)
	}
	var rows [][]any
	for agent, p := range positions {
		row := []any{v.names[agent], p.Reward, p.Mean, p.Info * t.PerNat, p.Bound.Mean, p.Shortfall()}
		row = report.AppendCells(row, p.Measure[:shares])
		switch {
		case p.Absent:
			continue
		case p.Blank && v.model.IsHidden(agent):
			copy(row[2:], slices.Repeat([]any{noValue}, len(row)))
		case p.Blank:
			row[0] = v.names[agent] + " (no choices, so only the prior)"
		}
		rows = append(rows, row)
	}
	return report.Table{Head: head, Rows: slices.Values(rows)}
}
