package channel

import (
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// hoverReach is how near to a mark the pointer must be to ask about it.
const hoverReach = 9

// explain shows the rule under the pointer, or else the bound above it.
func (p *planePanel) explain(f *panel.Frame) {
	t, m := f.Theme, p.model
	gibbs, hasGibbs := p.gibbsAt()
	rules := p.deterministicNear(f.Pointer)
	switch {
	case p.shows.optimum && f.Hover(draw.Around(p.optimumAt(), hoverReach)):
		p.explainOptimum(f, "Optimal rule", m.Point(), m.Result != nil)
	case p.shows.gibbs && hasGibbs && f.Hover(draw.Around(gibbs, hoverReach)):
		f.Tooltip("Gibbs rule at the same β", p.ruleRows(t, m.Rules.Gibbs.Info, m.Rules.Gibbs.Mean)...)
	case p.shows.deterministic && rules != nil:
		p.explainDeterministic(f, rules)
	case p.shows.curve:
		info, _ := p.chart.Values(p.chart.Clamp(f.Pointer))
		point, exact := m.OptimumAt(info)
		t.Ring(t.Ink).Draw(&f.Front, p.chart.Clamp(p.chart.At(point.Info, point.Mean)))
		p.explainOptimum(f, "Value of information", point, exact)
	}
}

// explainOptimum shows the numbers of a point of the curve.
func (p *planePanel) explainOptimum(f *panel.Frame, title string, at solver.Point, exact bool) {
	t, m, about := f.Theme, p.model, aboutUnless(exact)
	unit := strings.TrimSuffix(t.InfoUnit, "s")
	f.Tooltip(title,
		[]string{"information I", about + infoText(t, at.Info)},
		[]string{"expected utility U", about + utilityText(m, at.Mean)},
		[]string{"worth U(I) − U(0)", about + utilityText(m, at.Mean-m.Blind)},
		[]string{"β", about + plot.Number(at.Beta, 3)},
		[]string{"utility per " + unit, about + plot.Number(1/at.Beta/t.PerNat, 3)})
}

// ruleRows returns a tooltip's rows for where a rule is, and how far under the curve.
func (p *planePanel) ruleRows(t *plot.Theme, info, mean float64) [][]string {
	m := p.model
	best, exact := m.OptimumAt(info)
	return [][]string{
		{"information I", infoText(t, info)},
		{"expected utility U", utilityText(m, mean)},
		{"shortfall", aboutUnless(exact) + utilityText(m, m.Advantage(best.Mean, mean))},
	}
}

// deterministicNear returns the deterministic rules that share the place nearest to a
// point, if that is within reach.
func (p *planePanel) deterministicNear(point draw.Point) (nearest []shannon.Choice) {
	const samePlace = 1e-6
	least := float64(hoverReach)
	for _, rule := range p.staircase().Rules {
		at := p.place(rule)
		if distance := at.Sub(point).Len(); distance < least-samePlace && p.chart.Holds(at) {
			nearest, least = []shannon.Choice{rule}, distance
		} else if nearest != nil && at.Sub(p.place(nearest[0])).Len() < samePlace {
			nearest = append(nearest, rule)
		}
	}
	return nearest
}

// explainDeterministic shows the first of some rules that share a place, in the heat maps too.
func (p *planePanel) explainDeterministic(f *panel.Frame, rules []shannon.Choice) {
	const nameWidth = 130
	t, g, rule := f.Theme, p.grid, rules[0]
	t.Ring(t.Ink).Draw(&f.Front, p.place(rule))
	listed := int(t.Pick(8, 4))
	var rows [][]string
	for state, action := range rule.Action {
		g.outline(f, state, action)
		if state < listed {
			rows = append(rows, []string{
				t.Text.Fit(g.states.long(state), nameWidth),
				"→ " + t.Text.Fit(g.actions.long(action), nameWidth),
			})
		}
	}
	if more := len(rule.Action) - listed; more > 0 {
		rows = append(rows, []string{"and " + plot.Count(more) + " more"})
	}
	title := "Deterministic rule"
	if len(rules) > 1 {
		title += ", one of " + plot.Count(len(rules)) + " here"
	}
	f.Tooltip(title, slices.Concat(rows, p.ruleRows(t, rule.Info, rule.Mean))...)
}
