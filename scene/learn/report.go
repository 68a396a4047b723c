package learn

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// Readout returns where every agent that has this run stands after a cycle.
func (v *View) Readout(cycle int) report.Readout {
	v.stand(cycle, 1)
	r := report.Readout{Cycle: cycle, Prior: v.outcomes.Prior, Utility: v.outcomes.Utility}
	for i := range v.agents {
		if v.lacksRun(i) {
			continue
		}
		a := &v.agents[i]
		r.Agents = append(r.Agents, report.AgentReadout{
			Agent: v.ids[i], Reward: a.reward, Measure: slices.Clone(a.measure), Mean: a.mean, Info: a.info, Bound: a.bound.Mean,
		})
	}
	return r
}

// Describe says where the agents stand after a cycle.
func (v *View) Describe(cycle int) (string, report.Table) {
	v.stand(cycle, 1)
	last := v.Cycles()
	if v.playing { // the trace has only the moves so far
		last = spec.Cycles.Of(v.spec)
	}
	when := "Cycle " + plot.Count(cycle) + " of " + plot.Count(last)
	if v.cloud != nil {
		when += ", in run " + plot.Count(spec.Run.Of(v.spec))
	}
	text := []string{when + "."}
	if v.hasPlayer() && !v.playing {
		text = append(text, v.gameResult())
	}
	for i := range v.agents {
		text = append(text, v.describeAgent(i))
	}
	record := v.counted()
	if v.cell >= 0 {
		record += fmt.Sprint(" in cell ", v.cell+1)
	}
	text = append(text, v.gapsNote(), "Each record is of "+record+", and its information is its "+v.distance()+".")
	if v.showsDots() {
		text = append(text, v.dotsNote())
	}
	return prose.Sentences(text...), v.standings()
}

func (v *View) describeAgent(agent int) string {
	if v.lacksRun(agent) {
		return ""
	}
	a, name := &v.agents[agent], v.names[agent]
	has, is, where := "has", "is", ""
	if agent == v.player() {
		name, has, is = "You", "have", "are"
		where = fmt.Sprintf("You are in cell %d of %d, where you just got %s.",
			a.state.Cell+1, len(spec.World.Of(v.spec)), total(a.state.Gain))
	}
	text := name + " " + has + " collected " + total(a.reward)
	switch {
	case !a.blank:
		text += ", and " + is + " " + plot.Number(a.gap(), 3) + " below the bound"
	case !v.hidden(agent):
		text += fmt.Sprint(", and ", has, " no choices on record in cell ", v.cell+1)
	}
	return prose.Sentences(where, text+".")
}

// standings returns the table of the description, once the agents stand at its cycle.
func (v *View) standings() report.Table {
	t := view.Units(v.spec)
	head := []string{"Agent", "Reward", "Expected utility U", "Information I (" + t.InfoUnit + ")", "Bound U(I)", "Shortfall"}
	for _, name := range v.outcomes.Names[:v.listed()] {
		head = append(head, "Share of "+name)
	}
	var rows [][]any
	for i := range v.agents {
		if v.lacksRun(i) {
			continue
		}
		a, name := &v.agents[i], v.names[i]
		secret := a.blank && v.hidden(i)
		if a.blank && !secret {
			name += " (no choices, so only the prior)"
		}
		row := []any{name, a.reward}
		for _, x := range append([]float64{a.mean, a.info * t.PerNat, a.bound.Mean, a.gap()}, a.measure[:v.listed()]...) {
			if secret {
				row = append(row, noValue)
			} else {
				row = append(row, x)
			}
		}
		rows = append(rows, row)
	}
	return report.Table{Head: head, Rows: slices.Values(rows)}
}

// listed returns how many outcomes have a column in a table: all if they are few, else none.
func (v *View) listed() int {
	if n := len(v.outcomes.Prior); n <= simplex.MaxCorners {
		return n
	}
	return 0
}
