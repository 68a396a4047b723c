package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/solver/experiment"
)

// This file words paired comparisons and parameter studies.

// pair is a paired comparison with its words.
type pair struct {
	study.Margin
	title string // names both sides
	unit  unit

	// These are of the side that changes from row to row.
	agent            int
	name, widestName string
}

// margin writes the estimate and its interval.
func (p pair) margin() string {
	return p.unit.estimate(p.Comparison) + " (" + p.unit.interval(p.Comparison) + ")"
}

// pairs returns a study's comparisons at the followed p. Where they judge the tuning,
// there is a group for each untuned agent. Otherwise they are one group.
func (v *View) pairs(s study.Study) (groups [][]pair) {
	world, judgesTuning := v.plan.Followed(s), v.plan.JudgesTuning()
	margins := v.plan.Margins(s, world)
	for i, m := range margins {
		side, prefix := m.Of, ""
		if judgesTuning {
			side, prefix = m.Over, "vs "
		}
		p := pair{
			Margin: m,
			title:  v.entrantName(m.Of) + " against " + v.entrantName(m.Over),
			unit:   marginUnit(v.marginName(), m.Comparison),
			agent:  side.Agent,
			name:   prefix + v.entrantName(side),
		}
		// The best value changes as runs come in, and the columns must not move with it.
		names := xslices.Map(s.Curves(world)[side.Agent], v.entrantName)
		p.widestName = prefix + slices.MaxFunc(names, func(a, b string) int { return len(a) - len(b) })
		if i == 0 || judgesTuning && m.Of.Agent != margins[i-1].Of.Agent {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], p)
	}
	return groups
}

// entrantName adds to an agent's name the value of its varied parameter.
func (v *View) entrantName(r study.Result) string {
	if r.IsTuned() && r.Runs > 0 {
		return v.names[r.Agent] + " at " + threeDigits(r.Value)
	}
	return v.names[r.Agent]
}

// marginName says what a positive margin is.
func (v *View) marginName() string {
	if v.spec.OnBandit() {
		return "regret saved"
	}
	return "reward gained"
}

// marginUnit has enough decimals to show how far a comparison's interval reaches.
func marginUnit(name string, c experiment.Comparison) unit {
	const spareDigits = 2 // of the three that plot.Decimals allows for
	reach := cmp.Or(c.High-c.Estimate, math.Abs(c.Estimate))
	return unit{name: name, scale: 1, decimals: max(plot.Decimals(reach)-spareDigits, 1)}
}

// shortStanding writes a verdict's sign and a word or two.
func shortStanding(c experiment.Comparison) string {
	return verdictSigns[c.Verdict] + " " + strings.TrimSuffix(report.Standing(c), " to call")
}

func (v *View) pairsHeadings(s study.Study) []string {
	if v.plan.JudgesTuning() {
		return []string{"Untuned agents against the best tuning", "Against the best tuning"}
	}
	against := v.entrantName(s.Best(v.plan.Followed(s))[v.plan.Against])
	return []string{"Each agent against " + against, "Against " + against}
}

// tuningAnswer says how one untuned agent does against each tuned one at its best, or asks
// while that is not known. It also returns a text that is as long as any answer.
func (v *View) tuningAnswer(rows []pair, mayTell bool) (text, longest string) {
	subject := v.names[rows[0].Of.Agent]
	names := xslices.Map(rows, func(p pair) string { return v.names[p.Over.Agent] })
	sentence := func(verdicts []experiment.Verdict) string {
		return subject + " " + outcome(names, verdicts, func(some []string) string {
			return "the best " + prose.List(some)
		}) + "."
	}
	// The longest answer has every verdict that it can, starting with the wordiest.
	wordiest := [...]experiment.Verdict{experiment.TooClose, experiment.Fails, experiment.Holds}
	verdicts := make([]experiment.Verdict, len(rows))
	for i := range verdicts {
		verdicts[i] = wordiest[i%len(wordiest)]
	}
	longest = sentence(verdicts)
	for i, p := range rows {
		if !mayTell || !study.IsJudged(p.Comparison) {
			return "Does " + subject + " match the best tuning?", longest
		}
		verdicts[i] = p.Verdict
	}
	return sentence(verdicts), longest
}

// variedParams returns the parameters that some agent varies, in the order of the agents.
func (v *View) variedParams() (params []string) {
	for _, r := range v.plan.Studies[0].Best(0) {
		if r.IsTuned() && !slices.Contains(params, r.Param) {
			params = append(params, r.Param)
		}
	}
	return params
}

// either joins items as in "a, b or c".
func either(items []string) string { return strings.Replace(prose.List(items), " and ", " or ", 1) }

// studyHeadings asks the papers' question if all the untuned agents set β by information.
func (v *View) studyHeadings() []string {
	const tab = "Study"
	if !v.plan.JudgesTuning() {
		return []string{"Which " + either(v.variedParams()) + " is best?", "Which value is best?", tab}
	}
	for _, r := range v.plan.Studies[0].Best(0) {
		if name := r.Config.Kind().Name; !r.IsTuned() && name != "optimist" && name != "gibbs" {
			return []string{"Does an untuned agent match the best tuning?", "Tuned and untuned", tab}
		}
	}
	return []string{
		"Does β set by information match the best tuning?", "Information against tuning", tab,
	}
}

// studyNote warns of what a grid of values cannot show.
func (v *View) studyNote(t *plot.Theme) string {
	if !v.spec.IsStudy() {
		return ""
	}
	chosen := "Each best value"
	if v.showsPanel(studyName) {
		chosen += " (ringed)"
	}
	chosen += t.Say(
		" is chosen on these same runs, which flatters it; a finer grid may find a better one.",
		" is chosen on these runs, which flatters it; a finer grid may do better.")
	var atEdge []string
	for _, s := range v.plan.Studies {
		for _, agent := range v.plan.BestAtEdge(s, 0) {
			if v.Progress() == 1 && !slices.Contains(atEdge, v.names[agent]) {
				atEdge = append(atEdge, v.names[agent])
			}
		}
	}
	if atEdge == nil {
		return chosen
	}
	return chosen + " For " + prose.List(atEdge) + " it is at an end of the values, so try a wider range."
}

// describePairs gives the verdicts of the paired comparisons that the picture shows.
func (v *View) describePairs() string {
	const sentence = "%s: %s, with %s in %s paired runs of %s (95%% interval %s)."
	if !v.showsPairs() || !v.showsVerdicts() {
		return ""
	}
	var sentences []string
	for _, s := range v.plan.Studies {
		start := "With " + v.worldNames(s, v.followedRate(s))[0] + ", "
		for _, p := range slices.Concat(v.pairs(s)...) {
			if c := p.Comparison; study.IsJudged(c) {
				sentences = append(sentences, fmt.Sprintf(sentence, start+p.title, report.Standing(c),
					p.unit.name, plot.Count(c.Runs), p.unit.estimate(c), p.unit.interval(c)))
				start = ""
			}
		}
	}
	return prose.Sentences(sentences...)
}
