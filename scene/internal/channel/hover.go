package channel

import (
	"fmt"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// addChoiceHandles lets the keyboard reach the best deterministic rules.
func (p *plane) addChoiceHandles(f *panel.Frame) {
	const most = 8
	for i, rule := range p.choices.stairs[:min(len(p.choices.stairs), most)] {
		if at := p.chart.At(rule.Info, rule.Mean); p.holds(at) {
			f.Add(panel.Handle{
				ID: fmt.Sprint("deterministic-", i), Label: "Deterministic rule: " + p.spell(rule, most),
				Value: information(f.Theme, rule.Info) + ", utility " + p.utility(rule.Mean), Rect: draw.Around(at, 12),
			})
		}
	}
}

// spell writes what a deterministic rule does in its first states.
func (v *View) spell(rule shannon.Choice, most int) string {
	var parts []string
	for s, a := range rule.Action[:min(len(rule.Action), most)] {
		parts = append(parts, v.states.long(s)+" → "+v.actions.long(a))
	}
	if len(rule.Action) > most {
		parts = append(parts, "…")
	}
	return strings.Join(parts, "; ")
}

func (p *plane) rows(t *plot.Theme, info, mean float64) [][]string {
	return [][]string{{"information I", information(t, info)}, {"expected utility U", p.utility(mean)}}
}

// explain shows the rule under the pointer, or else the bound above it.
func (p *plane) explain(f *panel.Frame) {
	t := f.Theme
	if !f.Hover(p.chart.Area.Grow(8)) {
		return
	}
	gibbs, hasGibbs := p.gibbsAt()
	switch {
	case !p.traced:
	case p.showOptimum && f.Hover(draw.Around(p.at(p.place()), 10)):
		p.explainOptimum(f, "Optimal rule", p.place(), p.point.solved())
	case p.showGibbs && hasGibbs && f.Hover(draw.Around(gibbs, 9)):
		rule := &p.point.gibbs
		f.Tooltip("Gibbs rule at the same β", append(p.rows(t, rule.Info, rule.Mean), p.shortfall(rule.Info, rule.Mean))...)
	case p.explainChoice(f):
	case p.showCurve:
		info, _ := p.chart.Values(p.chart.Clamp(f.Pointer))
		at, exact := p.optimumAt(info)
		t.Ring(t.Ink).Draw(&f.Front, p.chart.Clamp(p.at(at)))
		p.explainOptimum(f, "Value of information", at, exact)
	}
}

// explainOptimum shows the numbers of a point of the curve.
func (p *plane) explainOptimum(f *panel.Frame, title string, at solver.Point, exact bool) {
	t := f.Theme
	rows := append(p.rows(t, at.Info, at.Mean),
		[]string{"worth U(I) − U(0)", p.utility(at.Mean - p.blind)},
		[]string{"β", plot.Number(at.Beta, 3)},
		[]string{"utility per " + strings.TrimSuffix(t.InfoUnit, "s"), plot.Number(1/at.Beta/t.PerNat, 3)})
	if !exact {
		for _, row := range rows {
			row[1] = about + row[1]
		}
	}
	f.Tooltip(title, rows...)
}

// shortfall returns a tooltip's row for how far a rule is under the curve.
func (p *plane) shortfall(info, mean float64) []string {
	best, exact := p.optimumAt(info)
	text := p.utility(p.lead(best.Mean, mean))
	if !exact {
		text = about + text
	}
	return []string{"shortfall", text}
}

// explainChoice shows the deterministic rule under the pointer, on the tables
// too, and reports whether there is one.
func (p *plane) explainChoice(f *panel.Frame) bool {
	if !p.hasChoices() {
		return false
	}
	t, least := f.Theme, 9.0
	var found *shannon.Choice
	alike := 0
	for i := range p.choices.rules {
		rule := &p.choices.rules[i]
		at := p.chart.At(rule.Info, rule.Mean)
		switch d := at.Sub(f.Pointer).Len(); {
		case !p.holds(at):
		case d < least-1e-6:
			found, least, alike = rule, d, 0
		case found != nil && at.Sub(p.chart.At(found.Info, found.Mean)).Len() < 1e-6:
			alike++
		}
	}
	if found == nil {
		return false
	}
	t.Ring(t.Ink).Draw(&f.Front, p.chart.At(found.Info, found.Mean))
	for _, m := range p.matrices {
		for s, a := range found.Action {
			m.outline(f, s, a)
		}
	}
	var rows [][]string
	most := int(t.Pick(8, 4))
	for s, a := range found.Action[:min(len(found.Action), most)] {
		rows = append(rows, []string{t.Text.Fit(p.states.long(s), 130), "→ " + t.Text.Fit(p.actions.long(a), 130)})
	}
	if more := len(found.Action) - most; more > 0 {
		rows = append(rows, []string{"and " + plot.Count(more) + " more"})
	}
	title := "Deterministic rule"
	if alike > 0 {
		title += ", one of " + plot.Count(alike+1) + " here"
	}
	f.Tooltip(title, append(append(rows, p.rows(t, found.Info, found.Mean)...), p.shortfall(found.Info, found.Mean))...)
	return true
}
