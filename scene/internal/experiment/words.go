package experiment

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	does := "forages %s, alone and blind to the prizes."
	if v.spec.OnBandit() {
		does = "plays the machines %s, and is not told what they pay."
	}
	runs := "One run can be lucky, so each agent " + fmt.Sprintf(does, "many times")
	if v.plan.Common.Runs == 1 {
		runs = "Each agent " + fmt.Sprintf(does, "once") + " One run can be lucky, so try more."
	}
	var claims string
	if v.showsClaims() && v.plan.Judges(v.plan.Claimed...) {
		claims = "These runs judge the paper's claims."
	}
	return prose.Sentences(runs, v.chartCaption(), claims)
}

// chartCaption says how to read the charts, where one sentence can.
func (v *View) chartCaption() string {
	switch {
	case v.showsPanel(studyName) && v.plan.JudgesTuning():
		return "A curve is an agent tuned by hand, and a level line one left as it is."
	case v.showsPanel(studyName):
		return "Each curve tries one agent at many values of a parameter."
	case v.charts(experiment.Regret):
		return "Regret is what it loses by not always pulling the best."
	case len(v.charted) != 1:
		return ""
	case v.charts(experiment.Percent):
		return v.fullShare()
	case v.charts(experiment.Info):
		return "I(x; y) is how much the cell y where it stands says about its next reward x."
	case v.charts(experiment.Knowledge):
		return "Knowledge is how far its pulls, over all the runs, are from an even split."
	}
	return "The steeper its line, the faster it collects."
}

// fullShare says what the percentages are of.
func (v *View) fullShare() string {
	text := "100% is what the cells would offer on average if never full"
	if spec.Avoid.Of(v.spec) > 0 {
		text += ", at their starting rates"
	}
	for _, pattern := range v.plan.Patterns {
		if prizes, penalties := pattern.Offers(); prizes && penalties {
			return text + ", without the penalties."
		}
	}
	return text + "."
}

// note explains the marks and the rules.
func (v *View) note(t *plot.Theme) string {
	var missing string
	switch {
	case v.pairsReplaceClaims():
		missing = "No verdicts on the paper: " + v.obstacle() + "."
	case v.showsPairs() && v.plan.Common.Runs < study.LeastRuns:
		missing = fmt.Sprintf("A verdict needs %d runs.", study.LeastRuns)
	}
	return prose.Sentences(missing, v.marksNote(t), v.biasNote(), v.studyNote(t), t.Wording(v.rules()))
}

// marksNote says how many runs are behind the marks, and what the error bars are.
func (v *View) marksNote(t *plot.Theme) string {
	runs := v.runsDone()
	if v.spec.IsStudy() { // no axis shows the cycles
		runs += " of " + plot.Count(v.plan.Common.Cycles) + " cycles"
	}
	marks := t.Wording(
		"Means of "+runs+", with bars of one standard deviation each way.",
		"Mean ± standard deviation, "+runs+".")
	if v.plan.ShowsIntervals {
		marks = t.Wording(
			"Means of "+runs+", with bars for the 95% interval of each mean.",
			"Mean and its 95% interval, "+runs+".")
	}
	switch {
	case v.hasChart() && v.plan.Common.Runs == 1:
		return "Only " + runs + ", so no error bars."
	case !v.hasErrorBars():
		return "From " + runs + "."
	case v.charts(experiment.Knowledge):
		return marks + t.Wording(" Knowledge is of all the runs together, so it has none.", "")
	}
	return marks
}

// biasNote warns where there are too few runs for knowledge to be trusted. Over K arms,
// luck can add about (K − 1)/(2·runs) nats.
func (v *View) biasNote() string {
	const visibleBias = 0.05
	machines, _ := v.plan.Bandit()
	bias := float64(len(machines.Arms)-1) / float64(2*v.plan.Common.Runs)
	if v.charts(experiment.Knowledge) && bias > visibleBias {
		return "With so few runs, luck inflates knowledge."
	}
	return ""
}

// rules says, at two lengths, how the two rules that the paper leaves open are read.
// They are about rows of cells, so it says nothing of a bandit.
func (v *View) rules() (full, short string) {
	if v.spec.OnBandit() {
		return "", ""
	}
	full, short = "Prizes can appear under the agent", "Prizes under the agent"
	if !spec.Under.Of(v.spec) {
		full, short = "No prizes appear under the agent", "No prizes under the agent"
	}
	counts := "counts start empty."
	if memory := spec.Memory.Of(v.spec); memory > 0 {
		counts = "counts start at " + plot.Number(memory, 3) + "."
	}
	return full + ", and its " + counts, short + "; " + counts
}

// runsDone says how many runs the results have, as in "30 runs" or "12 of 30
// runs". Unfinished worlds may differ: "12 to 13 of 30 runs".
func (v *View) runsDone() string {
	all := plot.Count(v.plan.Common.Runs) + " runs"
	if v.plan.Common.Runs == 1 {
		all = "1 run"
	}
	least, most := v.plan.RunsDone()
	switch least {
	case v.plan.Common.Runs:
		return all
	case most:
		return plot.Count(least) + " of " + all
	}
	return plot.Count(least) + " to " + plot.Count(most) + " of " + all
}

func (v *View) noVerdicts() string { return "No verdicts: " + v.obstacle() + "." }

// obstacle says why no claim is judged. There may be several reasons, and it gives
// that of the last quantity in the last world.
func (v *View) obstacle() string {
	q := v.plan.Claimed[len(v.plan.Claimed)-1]
	paper := study.PaperSettings[q]
	setting := fmt.Sprintf("%s has %s cycles and p = %s",
		report.PaperFigures[q], plot.Count(paper.Cycles), spaced(spec.Format(paper.Rates...)))
	reasons := map[study.Obstacle]string{
		study.OtherCells: "the paper's claims are about the cells " + prose.List(study.PaperPatterns),
		study.OtherRules: "the paper's world does not change, and its agents do not forget",
		study.MissingAgents: "the paper's claims compare Greedy, Noisy and Sampling, " +
			"so all three must run",
		study.OtherSetting: setting,
		study.TooFewRuns:   fmt.Sprintf("a confidence interval needs at least %d runs", study.LeastRuns),
	}
	last := v.plan.Studies[len(v.plan.Studies)-1]
	return reasons[v.plan.Obstacle(last, q)]
}

// Describe gives the verdicts, and each agent's results in each world.
func (v *View) Describe(int) (string, report.Table) {
	t := view.Units(v.spec)
	size := v.runsDone() + " of " + plot.Count(v.plan.Common.Cycles) + " cycles."
	rules, _ := v.rules()
	return prose.Sentences(size, rules, v.describeClaims(t), v.describePairs()), v.describeResults(t)
}

// describeClaims gives the verdicts that the picture shows.
func (v *View) describeClaims(t *plot.Theme) string {
	const sentence = "In cells %s, the claim “%s”: %s, " +
		"with a margin in %s runs of %s (95%% interval %s)."
	if !v.showsClaims() || !v.showsVerdicts() || v.pairsReplaceClaims() {
		return ""
	}
	if !v.plan.Judges(v.plan.Claimed...) {
		return v.noVerdicts()
	}
	var sentences []string
	for i, found := range v.findings() {
		s := v.plan.Studies[i]
		for _, judged := range found.Claims {
			if c := newClaim(t, judged, s, v.names); study.IsJudged(c.Comparison) {
				sentences = append(sentences, fmt.Sprintf(sentence, s.Notation, c.sentence,
					report.Verdicts[c.Verdict], plot.Count(c.Runs), c.margin(), c.unit.interval(c.Comparison)))
			}
		}
		if w := (walk{found.Walk, v.names}); w.isJudged() {
			sentences = append(sentences, w.summary()+": "+w.details()+".")
		}
	}
	return prose.Sentences(sentences...)
}

// describeResults gives each agent's rounded results in each world.
func (v *View) describeResults(t *plot.Theme) report.Table {
	if v.spec.OnBandit() {
		return v.describeBandit(t)
	}
	rows := xslices.Map(v.plan.Rows(), func(r study.Row) []any {
		return []any{
			v.entrantName(r.Result), worldName(r.Notation, r.Rates),
			meanAndSpread(r.Reward, r.Runs, 1),
			meanAndSpread(r.Percent, r.Runs, 1),
			meanAndSpread(r.Info, r.Runs, t.PerNat),
		}
	})
	head := []string{"Agent", "Cells", "Reward", "Percentage collected", infoLabel(t)}
	return report.Table{Head: head, Rows: slices.Values(rows)}
}

func (v *View) describeBandit(t *plot.Theme) report.Table {
	rows := xslices.Map(v.plan.Rows(), func(r study.Row) []any {
		return []any{
			v.entrantName(r.Result),
			meanAndSpread(r.Regret, r.Runs, 1),
			threeDigits(r.Stat(experiment.Knowledge).Mean * t.PerNat),
			meanAndSpread(r.Reward, r.Runs, 1),
		}
	})
	head := []string{"Agent", "Regret", "Knowledge (" + t.InfoUnit + ")", "Reward"}
	return report.Table{Head: head, Rows: slices.Values(rows)}
}

func threeDigits(x float64) string { return plot.Number(x, 3) }

// meanAndSpread writes a statistic of some runs, multiplied by a scale.
func meanAndSpread(s experiment.Stat, runs int, scale float64) string {
	mean := plot.Number(s.Mean*scale, 3)
	if runs == 1 {
		return mean
	}
	return mean + " ± " + plot.Number(s.SD*scale, 2)
}

func infoLabel(t *plot.Theme) string { return "I(x; y) (" + t.InfoUnit + ")" }

func knowledgeLabel(t *plot.Theme) string { return "knowledge (" + t.InfoUnit + ")" }

// worldNames returns the ways to name the world of a study at some rates, the fullest first.
func (v *View) worldNames(s study.Study, rates []float64) []string {
	machines, isBandit := v.plan.Bandit()
	if !isBandit {
		cells := worldName(spaced(s.Notation), rates)
		return []string{"cells " + cells, cells}
	}
	const mostListed = 4
	count := plot.Count(len(machines.Arms)) + " arms"
	switch {
	case len(machines.Arms) == 1:
		return []string{"1 arm"}
	case len(machines.Arms) > mostListed || spec.Arms.Of(v.spec).Chances == nil:
		return []string{count}
	}
	return []string{"arms " + spaced(s.Notation), count}
}

// worldName adds the rate p to some cells, if they have just one.
func worldName(cells string, rates []float64) string {
	if len(rates) == 1 {
		return cells + " with p = " + rate(rates[0])
	}
	return cells
}

// spaced writes a list from a spec, such as a pattern of cells, for a reader.
var spaced = strings.NewReplacer(",", ", ", "x", "×", "-", "−").Replace

// rate writes a p as the paper does, 1/20 for 0.05, where that is exact.
func rate(p float64) string {
	const largestDenominator = 1e4
	if n := math.Round(1 / p); n > 1 && n <= largestDenominator && p == 1/n {
		return "1/" + spec.Format(n)
	}
	return plot.Number(p, 3)
}
