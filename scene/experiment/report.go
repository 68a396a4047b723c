package experiment

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver/experiment"
)

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	text := "One run can be lucky, so each agent forages many times."
	if len(v.figures) == 1 {
		text += [...]string{
			" The steeper its line, the faster it collects.",
			" 100% is what the cells would offer on average if they were never full.",
			" I(x; y) is how much the cell y where it stands says about its next reward x.",
		}[v.figures[0].Figure]
	}
	if _, why := v.claims(); why == "" && spec.Panels.Of(v.spec).Has("claims") {
		text += " These runs judge the paper's claims."
	}
	return text
}

// Describe gives the verdicts, and each agent's results in each world.
func (v *View) Describe(int) (string, view.Table) {
	var text strings.Builder
	t := view.Units(v.spec)
	fmt.Fprintf(&text, "%s of %s runs of %s cycles. %s",
		plot.Count(v.runs()), plot.Count(v.plan[0].Config.Runs), plot.Count(v.plan[0].Config.Cycles), v.rules(false))
	if blocks, why := v.claims(); spec.Panels.Of(v.spec).Has("claims") && v.verdicts {
		if why != "" {
			text.WriteString(" " + why)
		}
		for _, c := range slices.Concat(blocks...) {
			if c.judged() {
				estimate, interval := c.margin(c.Comparison, t.PerNat)
				fmt.Fprintf(&text, " In cells %s, the claim “%s”: %s, with a margin of %s %s (95%% interval %s).",
					c.study.Pattern, c.Text, c.Verdict, estimate, c.unit(t.InfoUnit), interval)
			}
		}
	}
	spread := func(s experiment.Stat, unit float64) string {
		return plot.Number(s.Mean*unit, 3) + " ± " + plot.Number(s.SD*unit, 2)
	}
	var rows [][]any
	for _, study := range v.plan {
		for w := range study.Config.Worlds {
			world := study.Pattern.String()
			if study.Rates != nil {
				world += " with p = " + rate(study.Rates[w])
			}
			for a, name := range v.names {
				if r := study.Job.Result(w, a); r.Runs > 0 {
					rows = append(rows, []any{name, world, spread(r.Reward, 1), spread(r.Percent, 1), spread(r.Info, t.PerNat)})
				}
			}
		}
	}
	return text.String(), view.Table{Head: []string{"Agent", "Cells", "Reward", "Percentage collected", "I(x; y) (" + t.InfoUnit + ")"}, Rows: slices.Values(rows)}
}

// Data returns the plan's table.
func (v *View) Data(int) view.Table { return v.plan.Table() }
