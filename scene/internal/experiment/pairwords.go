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

// answersInWords reports whether each untuned agent of a study has a sentence, and a row
// for each tuned one. That is so while they take no more lines than a small picture has.
func (v *View) answersInWords() bool {
	const mostLines, sentenceLines = 10, 2
	tuned := len(xslices.Filter(v.plan.Studies[0].Best(0), study.Result.IsTuned))
	return v.plan.JudgesTuning() && (len(v.names)-tuned)*(tuned+sentenceLines) <= mostLines
}

// margins returns a study's comparisons at the followed p. If there are too many
// untuned and tuned agents to pair them all, it keeps those with the best of the tuned.
func (v *View) margins(s study.Study) []study.Margin {
	all := v.plan.Margins(s, v.plan.Followed(s))
	if !v.plan.JudgesTuning() || v.answersInWords() {
		return all
	}
	best := s.BestTuned(0)
	return xslices.Filter(all, func(m study.Margin) bool { return m.Over.Agent == best.Agent })
}

// pairs words those comparisons, in a group for each sentence or else in one.
func (v *View) pairs(s study.Study) (groups [][]pair) {
	world, margins, inWords := v.plan.Followed(s), v.margins(s), v.answersInWords()
	for i, m := range margins {
		side, prefix := m.Of, ""
		if inWords {
			side, prefix = m.Over, "vs "
		}
		p := pair{
			Margin: m,
			title:  v.entrantName(m.Of) + " against " + v.entrantName(m.Over),
			unit:   marginUnit(v.marginName(), m.Comparison),
			agent:  side.Agent,
			name:   prefix + v.bestName(side),
		}
		// The best value changes as runs come in, and the columns must not move with it.
		names := xslices.Map(s.Curve(world, side.Agent), v.entrantName)
		p.widestName = prefix + slices.MaxFunc(names, func(a, b string) int { return len(a) - len(b) })
		if i == 0 || inWords && m.Of.Agent != margins[i-1].Of.Agent {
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

// bestName does not give the best value away while verdicts are hidden.
func (v *View) bestName(best study.Result) string {
	if v.showsVerdicts() {
		return v.entrantName(best)
	}
	return v.names[best.Agent]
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
	against := v.bestName(v.margins(s)[0].Over)
	switch {
	case v.answersInWords():
		return []string{"Untuned agents against the best tuning", "Against the best tuning"}
	case v.plan.JudgesTuning():
		return []string{"Against the best tuning, " + against, "Against " + against}
	}
	return []string{"Each agent against " + against, "Against " + against}
}

// tuningAnswer says how one untuned agent does against each tuned one at its best, or asks
// while that is not known. It also returns a text that is as long as any answer.
func (v *View) tuningAnswer(t *plot.Theme, rows []pair) (text, longest string) {
	shortNames := plot.FitDistinct(t.Text, t.Pick(130, 56), v.names)
	subject := shortNames[rows[0].Of.Agent]
	names := xslices.Map(rows, func(p pair) string { return shortNames[p.Over.Agent] })
	sentence := func(verdicts []experiment.Verdict) string {
		return subject + " " + outcome(names, verdicts, func(some []string) string {
			return t.Wording("the best ", "tuned ") + prose.List(some)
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
		if !v.showsVerdicts() || !study.IsJudged(p.Comparison) {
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
	ringed := ""
	if v.showsPanel(studyName) {
		ringed = " (ringed)"
	}
	chosen := fmt.Sprintf(t.Wording(
		"Each best value%s is picked on these same runs, which flatters it, "+
			"but a finer grid may find a better one.",
		"Each best%s is picked on these same runs, from this grid only."), ringed)
	if v.Progress() == 1 && v.plan.HasBestAtEdge() {
		chosen += t.Wording(" A best lies at an end of the grid, so try a wider one.",
			" Try a wider one.")
	}
	return chosen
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
