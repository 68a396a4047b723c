package experiment

import (
	"fmt"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/solver/experiment"
)

// This file words verdicts and margins, for both the claims panel and the description.

var verdictSigns = [...]string{
	experiment.Holds: "✓", experiment.Fails: "✗", experiment.TooClose: "≈",
}

// verdict writes a verdict's sign and its words.
func verdict(v experiment.Verdict) string { return verdictSigns[v] + " " + report.Verdicts[v] }

// unit is how the margins on a quantity are written.
type unit struct {
	name     string
	scale    float64 // how many of it make one of the model's units
	decimals int
}

var prizes = unit{name: "prizes", scale: 1, decimals: 1}

func unitOf(t *plot.Theme, q experiment.Quantity) unit {
	return [...]unit{
		experiment.Reward:  prizes,
		experiment.Percent: {name: "points", scale: 1, decimals: 1},
		experiment.Info:    {name: t.InfoUnit, scale: t.PerNat, decimals: 4},
	}[q]
}

func (u unit) signed(x float64) string {
	text := plot.Fixed(x*u.scale, u.decimals)
	if x > 0 {
		return "+" + text
	}
	return text
}

func (u unit) estimate(c experiment.Comparison) string { return u.signed(c.Estimate) }

func (u unit) interval(c experiment.Comparison) string {
	return u.signed(c.Low) + " to " + u.signed(c.High)
}

// claim is one of the paper's claims, with what it takes to word its margin.
type claim struct {
	experiment.Claim
	sentence string
	unit     unit
	rates    []float64 // of all the study's worlds
}

func newClaim(t *plot.Theme, c experiment.Claim, s study.Study, names []string) claim {
	return claim{Claim: c, sentence: claimText(c, names), unit: unitOf(t, c.Quantity), rates: s.Rates}
}

// claimText does not name the best collector while too few runs say which it is.
func claimText(c experiment.Claim, names []string) string {
	if c.Quantity == experiment.Info && !study.IsJudged(c.Comparison) {
		return "The best collector needs less information than another of the paper's agents"
	}
	return report.Claim(c, names)
}

// rate writes the p of one of the comparisons in Each.
func (c claim) rate(i int) string { return rate(c.rates[c.Worlds[i]]) }

// margin writes by how much the claim holds.
func (c claim) margin() string { return c.unit.estimate(c.Comparison) + " " + c.unit.name }

// margins returns the margin with its interval in several wordings, the fullest first.
func (c claim) margins() []string {
	interval := c.unit.interval(c.Comparison)
	full := c.margin() + " (95%: " + interval + ")"
	short := c.margin() + " (" + interval + ")"
	but := c.exceptions()
	return []string{full + but, short + but, full, short, interval}
}

// exceptions says, after a semicolon, at which rates the opposite of the verdict is
// found. It is empty if there are none.
func (c claim) exceptions() string {
	opposite := experiment.Fails
	if c.Verdict == experiment.Fails {
		opposite = experiment.Holds
	}
	var rates []string
	for i, each := range c.Each {
		if each.Verdict == opposite {
			rates = append(rates, c.rate(i))
		}
	}
	if len(rates) == 0 {
		return ""
	}
	return "; " + report.Verdicts[opposite] + " at p = " + strings.Join(rates, ", ")
}

// walk is how a random walk does against the paper's three learners.
type walk struct {
	margins []study.WalkMargin // none, except beside the claims of Figure 2.2
	names   []string           // of all the agents
}

func (w walk) runs() int { return w.margins[0].Runs }

func (w walk) isJudged() bool {
	return len(w.margins) > 0 && study.IsJudged(w.margins[0].Comparison)
}

func (w walk) verdicts() []experiment.Verdict {
	return xslices.Map(w.margins, func(m study.WalkMargin) experiment.Verdict { return m.Verdict })
}

func (w walk) summary() string { return "A random walk " + w.outcome() }

// outcome names those that the walk beats, and those that it does not.
func (w walk) outcome() string {
	learners := xslices.Map(w.margins, func(m study.WalkMargin) string { return w.names[m.Learner] })
	return outcome(learners, w.verdicts(), func(some []string) string {
		if len(some) == len(learners) {
			return "all three learners"
		}
		return prose.List(some)
	})
}

// outcome completes a sentence about an agent that has a verdict against each of some
// others. The function list words those that share a verdict.
func outcome(others []string, verdicts []experiment.Verdict, list func([]string) string) string {
	var clauses []string
	add := func(verb string, v experiment.Verdict) {
		var some []string
		for i, other := range others {
			if verdicts[i] == v {
				some = append(some, other)
			}
		}
		if some != nil {
			clauses = append(clauses, verb+" "+list(some))
		}
	}
	add("beats", experiment.Holds)
	add("loses to", experiment.Fails)
	add("is too close to call with", experiment.TooClose)
	return strings.Join(clauses, "; it ")
}

// brief is the summary for where that does not fit.
func (w walk) brief() string {
	isWin := func(v experiment.Verdict) bool { return v == experiment.Holds }
	count := [...]string{"none", "one", "two", "all"}[len(xslices.Filter(w.verdicts(), isWin))]
	return "A random walk beats " + count + " of the three"
}

// details gives the margin over each learner.
func (w walk) details() string {
	margins := xslices.Map(w.margins, func(m study.WalkMargin) string {
		return fmt.Sprintf("%s prizes over %s (95%% interval %s)",
			prizes.estimate(m.Comparison), w.names[m.Learner], prizes.interval(m.Comparison))
	})
	return "its margin in " + plot.Count(w.runs()) + " runs is " + strings.Join(margins, ", ")
}
