package report

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/shannon"
)

// Channel returns a row for each point of the plane, and then one for each cell of
// the optimal and the Gibbs rule. A deterministic rule lists its action in each
// state, by number. Until all the work is done, the first row says "unfinished".
func Channel(m *channel.Model, states, actions []string) Table {
	head := []string{
		"series", "beta", "info", "mean", "gap", "state", "action", "prior", "utility", "probability",
	}
	return Table{Head: head, Rows: func(yield func([]any) bool) {
		blanks := slices.Repeat([]any{""}, len(head))
		wanted := true
		addRow := func(cells ...any) {
			wanted = wanted && yield(append(cells, blanks[len(cells):]...))
		}
		addRule := func(series string, rule shannon.Rule, gap any) {
			for s := 0; s < len(states) && wanted; s++ {
				for a, chance := range rule.Prob[s] {
					addRow(series, m.Rules.Beta, rule.Info, rule.Mean, gap,
						states[s], actions[a], m.Prior()[s], m.Utility()[s][a], chance)
				}
			}
		}
		channelPoints(m, addRow)
		if m.Rules != nil {
			addRule("optimal", m.Rules.Optimal, m.Result.Gap)
			addRule("gibbs", m.Rules.Gibbs, "")
		}
	}}
}

// channelPoints adds a row for each point of the plane that is known.
func channelPoints(m *channel.Model, addRow func(cells ...any)) {
	if m.Progress() < 1 {
		addRow("unfinished")
	}
	for _, p := range m.Curve.Points() {
		addRow("curve", p.Beta, p.Info, p.Mean, p.Gap)
	}
	for _, p := range m.GibbsPoints {
		addRow("gibbs curve", p.Beta, p.Info, p.Mean)
	}
	if m.Staircase != nil {
		for _, rule := range m.Staircase.Rules {
			addRow("deterministic", "", rule.Info, rule.Mean, "", "", ActionNumbers(rule))
		}
	}
}

// ActionNumbers lists a deterministic rule's action in each state, counted from 1
// and parted by commas.
func ActionNumbers(rule shannon.Choice) string {
	numbers := make([]float64, len(rule.Action))
	for state, action := range rule.Action {
		numbers[state] = float64(action + 1)
	}
	return spec.Format(numbers...)
}

// ChannelCurve returns a row for each point of a table's curve.
func ChannelCurve(t *channel.Table) Table {
	var rows [][]any
	for _, p := range t.Curve.Points() {
		rows = append(rows, []any{p.Beta, p.Psi, p.Mean, p.Info, p.Gap, p.Converged})
	}
	head := []string{"beta", "psi", "mean", "info", "gap", "converged"}
	return Table{Head: head, Rows: slices.Values(rows)}
}

// ChannelReadout returns the states' prior and, once it is solved, what the optimal
// rule earns in each state, with that rule as the one agent. Its measure is P(a).
func ChannelReadout(m *channel.Model) Readout {
	if m.Rules == nil {
		return Readout{Prior: m.Prior()}
	}
	rule := m.Rules.Optimal
	earned := make([]float64, m.States())
	for state, row := range m.Utility() {
		earned[state] = floats.Dot(rule.Prob[state], row)
	}
	own := Numbers{
		"optimum": ruleNumbers(m.Rules.Beta, rule), "gibbs": ruleNumbers(m.Rules.Beta, m.Rules.Gibbs),
	}
	return Readout{Prior: m.Prior(), Utility: earned, Own: own, Agents: []AgentReadout{{
		Agent: "optimal", Measure: rule.Marginal, Mean: rule.Mean, Info: rule.Info, Bound: rule.Mean,
	}}}
}
