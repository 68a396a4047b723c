package experiment

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	text := "One run can be lucky, so each agent forages many times, alone and blind to the prizes."
	if v.plan[0].Config.Runs == 1 {
		text = "Each agent forages once, alone and blind to the prizes. One run can be lucky, so try more."
	}
	if len(v.figures) == 1 {
		text += [...]string{
			" The steeper its line, the faster it collects.",
			" 100% is what the cells would offer on average if never full" + v.offerCaveat() + ".",
			" I(x; y) is how much the cell y where it stands says about its next reward x.",
		}[v.figures[0].Figure]
	}
	if _, why := v.claims(); why == "" && spec.Panels.Of(v.spec).Has("claims") {
		text += " These runs judge the paper's claims."
	}
	return text
}

// offerCaveat says what the 100% of the percentages leaves out.
func (v *View) offerCaveat() (caveat string) {
	if spec.Avoid.Of(v.spec) > 0 {
		caveat = ", at their starting rates"
	}
	for _, study := range v.plan {
		if prizes, penalties := study.offers(); prizes && penalties {
			return caveat + ", without the penalties"
		}
	}
	return caveat
}

// describeClaims gives the verdicts that the picture shows, each after a space.
func (v *View) describeClaims(t *plot.Theme) string {
	if !spec.Panels.Of(v.spec).Has("claims") || !v.showsVerdicts() {
		return ""
	}
	blocks, why := v.claims()
	if why != "" {
		return " " + why
	}
	var text strings.Builder
	for _, block := range blocks {
		for _, c := range block {
			if c.judged() {
				estimate, interval := c.margin(c.Comparison, t.PerNat)
				fmt.Fprintf(&text, " In cells %s, the claim “%s”: %s, with a margin in %s runs of %s %s (95%% interval %s).",
					c.study.Pattern, c.Text, c.Verdict, plot.Count(c.Runs), estimate, c.unit(t.InfoUnit), interval)
			}
		}
		if walk, has := v.walkAgainst(block); has && walk.judged() {
			fmt.Fprintf(&text, " %s: %s.", walk.summary(), walk.details())
		}
	}
	return text.String()
}

// Describe gives the verdicts, and each agent's results in each world.
func (v *View) Describe(int) (string, report.Table) {
	t := view.Units(v.spec)
	text := v.runsDone() + " of " + plot.Count(v.plan[0].Config.Cycles) + " cycles. " + v.rules(false) + v.describeClaims(t)
	spread := func(r *experiment.Result, s experiment.Stat, unit float64) string {
		if r.Runs == 1 {
			return plot.Number(s.Mean*unit, 3)
		}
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
					rows = append(rows, []any{name, world, spread(r, r.Reward, 1), spread(r, r.Percent, 1), spread(r, r.Info, t.PerNat)})
				}
			}
		}
	}
	return text, report.Table{Head: []string{"Agent", "Cells", "Reward", "Percentage collected", "I(x; y) (" + t.InfoUnit + ")"}, Rows: slices.Values(rows)}
}

// Data returns the plan's table.
func (v *View) Data(int) report.Table { return v.plan.Table() }
