package channel

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	const idea = "A rule picks actions knowing only so much about the state. The curve is the most that it can earn. "
	if v.imported != nil {
		return idea + "Drag the point along the curve."
	}
	return idea + "Drag the point or the prior, or click a number."
}

// Readout returns the states' prior and, once it is solved, what the optimal
// rule earns in each state, with that rule as the one agent. Its measure is P(a).
func (v *View) Readout(int) report.Readout {
	r := report.Readout{Prior: v.problem.Prior()}
	if p := v.point; p.stage == finished {
		r.Utility = make([]float64, len(p.rule))
		for s, row := range p.rule {
			for a, chance := range row {
				r.Utility[s] += chance * v.problem.Utility()[s][a]
			}
		}
		r.Agents = []report.AgentReadout{{Agent: "optimal", Measure: p.result.Marginal, Mean: p.result.Mean, Info: p.result.Info, Bound: p.result.Mean}}
	}
	return r
}

// Describe gives the curve's ends and the point in words, and the first cells
// of the table with both rules.
func (v *View) Describe(int) (string, report.Table) {
	const most = 8 // states, and actions
	t, p := view.Units(v.spec), v.point
	text := fmt.Sprintf("A table of %d states by %d actions. With no information the best action earns %s; knowing the state earns %s.",
		v.problem.States(), v.problem.Actions(), v.utility(v.blind), v.utility(v.informed))
	var rows [][]any
	if p.stage == finished {
		gap, _ := v.gap(t)
		text += fmt.Sprintf(" At β = %s the optimal rule uses %s and earns %s (%s). The Gibbs rule uses %s and earns %s.",
			plot.Number(p.result.Beta, 3), information(t, p.result.Info), v.utility(p.result.Mean), gap[0], information(t, p.gibbs.Info), v.utility(p.gibbs.Mean))
		worth, _ := v.worth(t)
		text += " " + worth
		for s, row := range v.problem.Utility()[:min(v.problem.States(), most)] {
			for a, x := range row[:min(len(row), most)] {
				rows = append(rows, []any{v.states.long(s), v.problem.Prior()[s], v.actions.long(a), x, p.rule[s][a], p.gibbs.Prob[s][a]})
			}
		}
	}
	if p.stage == finished && v.choices != nil && v.height() > 0 {
		argument, _ := v.argument()
		text += " " + argument
	}
	if v.Progress() < 1 {
		text += " The work is unfinished, and what is " + unsolved + " is left out."
	}
	if rows != nil && max(v.problem.States(), v.problem.Actions()) > most {
		text += fmt.Sprintf(" The table here stops at %d states and actions; the CSV export has them all.", most)
	}
	return text, report.Table{Head: []string{"State", "Prior", "Action", "Utility", "Optimal rule's chance", "Gibbs rule's chance"}, Rows: slices.Values(rows)}
}

// Data returns a row for each point of the plane, and then one for each cell of
// the optimal and the Gibbs rule. A deterministic rule lists its action in each
// state, by number. Until all the work is done, the first row says "unfinished".
func (v *View) Data(int) report.Table {
	head := []string{"series", "beta", "info", "mean", "gap", "state", "action", "prior", "utility", "probability"}
	return report.Table{Head: head, Rows: func(yield func([]any) bool) {
		row, more := make([]any, len(head)), true
		put := func(cells ...any) {
			for i := copy(row, cells); i < len(row); i++ {
				row[i] = ""
			}
			more = more && yield(row)
		}
		if v.Progress() < 1 {
			put("unfinished")
		}
		for _, r := range v.curve.Points() {
			put("curve", r.Beta, r.Info, r.Mean, r.Gap)
		}
		for _, r := range v.gibbs.points {
			put("gibbs curve", r.Beta, r.Info, r.Mean)
		}
		for i := 0; v.choices != nil && i < len(v.choices.rules); i++ {
			rule := &v.choices.rules[i]
			numbers := make([]float64, len(rule.Action))
			for s, a := range rule.Action {
				numbers[s] = float64(a + 1)
			}
			put("deterministic", "", rule.Info, rule.Mean, "", "", spec.Format(numbers...))
		}
		cells := func(series string, info, mean float64, gap any, prob [][]float64) {
			for s := 0; s < len(prob) && more; s++ {
				for a, chance := range prob[s] {
					put(series, v.point.result.Beta, info, mean, gap, v.states.short(s), v.actions.short(a), v.problem.Prior()[s], v.problem.Utility()[s][a], chance)
				}
			}
		}
		p := v.point
		cells("optimal", p.result.Info, p.result.Mean, p.result.Gap, p.rule)
		cells("gibbs", p.gibbs.Info, p.gibbs.Mean, "", p.gibbs.Prob)
	}}
}
