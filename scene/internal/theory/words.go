package theory

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// tabLabels names panels on a tab, where their labels in the settings would be too long.
func tabLabels(m *theory.Model) map[string]string {
	labels := map[string]string{
		"simplex": "Measures", "split": "Waste", "tracks": "Sliders", "psi": "Ψ(β)", "phi": "Φ(T)",
		"levels": "Equal U", "contours": "Equal I", "trajectory": "Trajectory",
	}
	if m.Discrete == nil {
		labels["simplex"] = "Density"
		labels["split"] = "Formulas"
	}
	return labels
}

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	const follow = " Any one of β, I and U fixes the other two."
	const points = "Each point is a probability measure. "
	const touches = points + "Of those with the same information, the best lies where "
	m, firstPanel := v.model, spec.Panels.Of(v.spec)[0]
	switch {
	case m.Compared != nil:
		return "Two equally likely utilities, against a whole interval of them between the same " +
			"ends. Both reach the best utility only as β grows without limit, and the interval " +
			"needs unlimited information for it."
	case m.Kind == theory.Gaussian:
		return "When utility is minus the squared error, the best law for a given information " +
			"is Gaussian." + follow
	case m.Kind == theory.Interval:
		return "Every utility in an interval starts equally likely. Information tilts the " +
			"density towards the high end." + follow
	case !m.Varies():
		return "All the outcomes that can happen are worth the same, so the prior is already " +
			"optimal and any information is wasted."
	case firstPanel == "levels" || firstPanel == "contours":
		return points + "Those with the same expected utility lie on a straight line, and those " +
			"with the same information on a ring round the prior."
	case m.Outcomes() == 3:
		return touches + "a level line of utility just touches them." + follow
	case m.Outcomes() == 4:
		return touches + "a plane of equal utility just touches them." + follow
	}
	return "The best measure for a given information is the prior, tilted towards high utility." +
		follow
}

// Describe says in words, and in a short table, what is shown.
func (v *View) Describe(int) (string, report.Table) {
	t, m := view.Units(v.spec), v.model
	rows := xslices.Map(pointRows(t, m, m.Point), func(row []string) []any {
		return []any{row[0], row[1]}
	})
	if m.Free != nil && m.Outcomes() <= theory.FewOutcomes {
		rows = append(rows,
			[]any{"prior ν", widget.Shares(m.Discrete.Prior())},
			[]any{pointName(m), widget.Shares(m.Optimum)},
			[]any{"free measure μ", widget.Shares(m.Free.Measure)})
	}
	table := report.Table{Head: []string{"Quantity", "Value"}, Rows: slices.Values(rows)}
	return description(t, m), table
}

func description(t *plot.Theme, m *theory.Model) string {
	text := fmt.Sprintf("The %s family.", m.Kind)
	if m.Kind == theory.Finite {
		text = fmt.Sprintf("%s outcomes with utilities from %s to %s.",
			plot.Count(m.Outcomes()), utilityText(m, m.Lo), utilityText(m, m.Hi))
	}
	text += fmt.Sprintf(" At β = %s, information of %s gives at %s an expected utility of %s.",
		plot.Number(m.Point.Beta, 3), t.Info(m.Point.Info),
		byBranch(m, "best", "worst"), utilityText(m, m.Point.Mean))
	if m.Kind.HasPrior() && m.Point.Beta >= 0 {
		text += fmt.Sprintf(" The prior gives %s, so that information is worth %s.",
			utilityText(m, m.PriorMean), utilityText(m, m.Point.Mean-m.PriorMean))
	}
	if m.Point.Status == solver.Saturated {
		text += " The family is saturated: more information would change nothing."
	}
	if free := m.Free; free != nil {
		text += fmt.Sprintf(" The free measure has utility %s and %s of information, "+
			"of which %s is wasted. Its shortfall is %s.", utilityText(m, free.Mean),
			t.Info(free.Info), t.Info(free.Waste), plot.Number(free.Shortfall, 3))
	}
	return text
}

// pointRows returns a point's numbers, each after its name.
func pointRows(t *plot.Theme, m *theory.Model, point solver.Point) [][]string {
	return [][]string{
		{"inverse temperature β", plot.Number(point.Beta, 3)},
		{"information I", t.Info(point.Info)},
		{"expected utility U", utilityText(m, point.Mean)},
		{"potential Ψ", t.Info(point.Psi)},
		{"free energy Φ", utilityText(m, point.Phi())},
	}
}

// utilityText writes a utility with enough digits to place it in the problem's range.
func utilityText(m *theory.Model, x float64) string { return plot.InRange(x, m.Span()) }

// byBranch returns the words for the best branch or the worst, whichever the point is on.
func byBranch(m *theory.Model, best, worst string) string {
	if m.Point.Beta < 0 {
		return worst
	}
	return best
}

// pointName names the point that β, I or U picks.
func pointName(m *theory.Model) string { return byBranch(m, "optimum", "worst measure") }
