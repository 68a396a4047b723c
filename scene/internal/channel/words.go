package channel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/solver/shannon"
)

// unsolved is said of what is still to be worked out. That work may be under way, or cancelled.
const unsolved = "not yet solved"

// mostSpelled is the most states, and actions, that are listed in words.
const mostSpelled = 8

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	const idea = "A rule picks actions knowing only so much about the state. " +
		"The curve is the most that it can earn. "
	if v.imported {
		return idea + "Drag the point along the curve."
	}
	return idea + "Drag the point or the prior, or click a number."
}

// Describe gives the curve's ends and the point in words, and the first cells
// of the table with both rules.
func (v *View) Describe(int) (string, report.Table) {
	t, m := view.Units(v.spec), v.model
	text := fmt.Sprintf("A table of %d states by %d actions. "+
		"With no information the best action earns %s; knowing the state earns %s.",
		m.States(), m.Actions(), utilityText(m, m.Blind), utilityText(m, m.Informed))
	var rows [][]any
	if r := m.Rules; r != nil {
		text += fmt.Sprintf(" At %s the optimal rule uses %s and earns %s (%s). "+
			"The Gibbs rule uses %s and earns %s.", betaText(r),
			infoText(t, r.Optimal.Info), utilityText(m, r.Optimal.Mean), statusOf(t, m).wordings[0],
			infoText(t, r.Gibbs.Info), utilityText(m, r.Gibbs.Mean))
		for _, wordings := range conclusions(t, m, true) {
			text += " " + wordings[0]
		}
		for s := range min(m.States(), mostSpelled) {
			for a := range min(m.Actions(), mostSpelled) {
				rows = append(rows, []any{
					v.states.long(s), m.Prior()[s], v.actions.long(a), m.Utility()[s][a],
					r.Optimal.Prob[s][a], r.Gibbs.Prob[s][a],
				})
			}
		}
	}
	if m.Progress() < 1 {
		text += " The work is unfinished, and what is not yet solved is left out."
	}
	if rows != nil && len(rows) < m.Cells() {
		text += fmt.Sprintf(
			" The table here stops at %d states and actions; the CSV export has them all.", mostSpelled)
	}
	head := []string{
		"State", "Prior", "Action", "Utility", "Optimal rule's chance", "Gibbs rule's chance",
	}
	return text, report.Table{Head: head, Rows: slices.Values(rows)}
}

// conclusions says what the point's information is worth and, if asked, what
// randomising gains there. Each comes at length and in short, once it is known.
func conclusions(t *plot.Theme, m *channel.Model, withGain bool) [][]string {
	if m.Result == nil {
		return nil
	}
	if m.Height() <= 0 {
		return [][]string{{
			"One action is best in every state, so information is worth nothing here.",
			"Here information is worth nothing.",
		}}
	}
	worth := utilityText(m, m.Advantage(m.Result.Mean, m.Blind))
	sentences := []string{
		fmt.Sprintf("Information of %s is worth U(I) − U(0) = %s: it raises U from %s to %s.",
			infoText(t, m.Result.Info), worth, utilityText(m, m.Blind), utilityText(m, m.Result.Mean)),
		fmt.Sprintf("Information is worth U(I) − U(0) = %s.", worth),
	}
	if !withGain || m.Staircase == nil {
		return [][]string{sentences}
	}
	return [][]string{sentences, gainSentences(m)}
}

// gainSentences says what randomising gains at the point, at length and in short.
func gainSentences(m *channel.Model) []string {
	random, fixed := utilityText(m, m.Result.Mean), utilityText(m, m.BestDeterministic())
	switch {
	case m.Gain() == 0:
		return []string{
			fmt.Sprintf("With that information, a deterministic rule does as well as any: %s.", fixed),
			"Here a deterministic rule does as well as any.",
		}
	case m.Staircase.Exact:
		return []string{
			fmt.Sprintf("Randomising earns %s; the best deterministic rule earns %s.", random, fixed),
			fmt.Sprintf("Randomising earns %s; deterministic, %s.", random, fixed),
		}
	}
	return []string{
		fmt.Sprintf("The best deterministic rule found earns %s; a better one may exist.", fixed),
		fmt.Sprintf("The best deterministic rule earns %s or more.", fixed),
	}
}

// gainText labels the line from the optimum down to the best deterministic rule.
func gainText(m *channel.Model) string {
	if m.Staircase.Exact {
		return "+" + utilityText(m, m.Gain())
	}
	return "at most +" + utilityText(m, m.Gain())
}

// gainKey explains the shade between the curve and the staircase.
func gainKey(t *plot.Theme, stairs *shannon.Staircase) string {
	if stairs.Exact {
		return "gain from randomising"
	}
	return t.Wording("the most that randomising can gain", "gain, at most")
}

// deterministicKey says which deterministic rules are on the chart.
func deterministicKey(t *plot.Theme, stairs *shannon.Staircase, someAreBelow bool) string {
	count, below := plot.Count(len(stairs.Rules)), ""
	if someAreBelow {
		below = t.Wording(", some below the chart", ", some below")
	}
	switch {
	case len(stairs.Rules) == 1:
		return "the one deterministic rule"
	case stairs.All:
		return t.Wording("all ", "") + count + " deterministic rules" + below
	case stairs.Exact:
		return t.Wording("deterministic rules: the best, and a sample"+below, "deterministic (some)")
	}
	return t.Wording("a sample of "+count+" deterministic rules"+below, "deterministic (a sample)")
}

// deterministicName says, for screen readers, what a rule does in its first states.
func deterministicName(g *grid, rule shannon.Choice) string {
	var parts []string
	for state, action := range rule.Action[:min(len(rule.Action), mostSpelled)] {
		parts = append(parts, g.states.long(state)+" → "+g.actions.long(action))
	}
	if len(rule.Action) > mostSpelled {
		parts = append(parts, "…")
	}
	return "Deterministic rule: " + strings.Join(parts, "; ")
}

// nickname names a deterministic rule that is blind, or has only two states to cover.
// Any other has no name.
func nickname(g *grid, rule shannon.Choice) string {
	first := g.actions.long(rule.Action[0])
	switch {
	case slices.Min(rule.Action) == slices.Max(rule.Action):
		return "always " + first
	case len(rule.Action) == 2:
		return fmt.Sprintf("%s if %s, else %s", first, g.states.long(0), g.actions.long(rule.Action[1]))
	}
	return ""
}

// statusOf gives the duality gap, which bounds how far from optimal the results are.
func statusOf(t *plot.Theme, m *channel.Model) status {
	const noise = 1e-12 // smaller gaps are rounding, and would flicker during a drag
	if m.Result == nil {
		return status{wordings: []string{unsolved}}
	}
	gap, converged := m.Curve.Gap(*m.Result)
	if !converged {
		const failed = "✗ did not converge"
		return status{wordings: []string{failed + ": duality gap " + t.Info(gap), failed}, failed: true}
	}
	size := plot.Number(gap*t.PerNat, 1)
	if gap*t.PerNat < noise {
		size = "< 10⁻¹²"
	}
	wordings := []string{"converged: duality gap " + size, "duality gap " + size, "gap " + size}
	return status{wordings: wordings}
}

// optimalNotes says what the optimal rule's cells hold and, if asked, at which β.
func optimalNotes(m *channel.Model, withBeta bool) []string {
	const short = "chance of each action"
	switch {
	case m.Rules == nil:
		return waitingNotes(m)
	case withBeta:
		return []string{short + ", at " + betaText(m.Rules), betaText(m.Rules)}
	}
	return []string{"chance of each action in each state, P(a|s)", short, "P(a|s)"}
}

// gibbsNotes says what the Gibbs rule's cells hold.
func gibbsNotes(m *channel.Model) []string {
	if m.Rules == nil {
		return waitingNotes(m)
	}
	beta := betaText(m.Rules)
	return []string{"chances in proportion to exp(βx), at " + beta, "exp(βx), at " + beta, beta}
}

// waitingNotes says what a rule's cells hold while the present point is being solved.
func waitingNotes(m *channel.Model) []string {
	if m.Latest == nil {
		return []string{unsolved}
	}
	return []string{"at the last point solved, " + betaText(m.Latest), "at " + betaText(m.Latest)}
}

func betaText(rules *channel.Rules) string { return "β = " + plot.Number(rules.Beta, 3) }

// utilityText writes a mean utility, or a difference between two.
func utilityText(m *channel.Model, x float64) string { return plot.InRange(x, m.Height()) }

// infoText writes an amount of information, as 0 where it is only rounding.
func infoText(t *plot.Theme, nats float64) string {
	const noise = 1e-12
	if nats < noise {
		return t.Info(0)
	}
	return t.Info(nats)
}

// aboutUnless returns what goes before a number: a sign if it is read off the
// curve's chords, and nothing if it is solved exactly.
func aboutUnless(exact bool) string {
	if exact {
		return ""
	}
	return "≈ "
}

// unsolvedText qualifies the text of the point's β, I or U while that is not solved.
func unsolvedText(m *channel.Model, text string) string {
	if m.Traced {
		return aboutUnless(false) + text
	}
	return "?"
}
