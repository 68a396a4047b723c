package experiment

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// leastRuns is the fewest runs that get a verdict. Rewards are far from normal,
// so with fewer Student's interval cannot be trusted.
const leastRuns = 10

var paperPatterns = []string{"p,0,p,0,p", "p,0,0,0,p"}

// comparatives word each figure's claims without their conditions.
var comparatives = [...]string{" collects more than ", " collects more than ", " needs less information than "}

// claim is one of the paper's claims in one world.
type claim struct {
	experiment.Claim
	brief  string // for where Text does not fit
	figure figure
	study  Study
}

// claims returns the claims that each study can judge, or else why there are none.
func (v *View) claims() (byStudy [][]claim, why string) {
	var pairs []string
	for a, label := range v.labels {
		if symbol := v.plan[0].Config.Agents[a].Kind().Symbol; symbol != "" {
			pairs = append(pairs, label, v.names[a])
		}
	}
	rename := strings.NewReplacer(pairs...)
	for _, study := range v.plan {
		var claims []claim
		for _, fig := range v.claimed {
			if obstacle := v.obstacle(fig, study); obstacle != "" {
				why = "No verdicts: " + obstacle + "."
				continue
			}
			for _, c := range study.Job.Claims(fig.Figure) {
				short := v.names[c.Better] + comparatives[fig.Figure] + v.names[c.Worse]
				c.Text = rename.Replace(c.Text)
				if fig.Figure == experiment.Information && c.Runs < leastRuns {
					short = "The best collector needs less information" // too few runs say which it is
					c.Text = short + " than another of the paper's agents"
				}
				claims = append(claims, claim{c, short, fig, study})
			}
		}
		if claims != nil {
			byStudy = append(byStudy, claims)
		}
	}
	if byStudy != nil {
		why = ""
	}
	return byStudy, why
}

// obstacle says why a study cannot judge a figure's claims, or is empty. The
// rules that the paper leaves open may be read either way.
func (v *View) obstacle(fig figure, s Study) string {
	switch {
	case !slices.Contains(paperPatterns, s.Pattern.String()):
		return "the paper's claims are about the cells " + strings.Join(paperPatterns, " and ")
	case spec.Avoid.Of(v.spec) > 0 || spec.Flip.Of(v.spec) > 0 || s.Config.Forget > 0:
		return "the paper's world does not change, and its agents do not forget"
	case s.Job.Claims(fig.Figure) == nil:
		return "the paper's claims compare Greedy, Noisy and Sampling, so all three must run"
	case s.Config.Cycles != fig.cycles || !slices.Equal(slices.Sorted(slices.Values(s.Rates)), fig.rates):
		return fmt.Sprintf("%v has %s cycles and p = %s", fig.Figure, plot.Count(fig.cycles), strings.ReplaceAll(spec.Format(fig.rates...), ",", ", "))
	case s.Config.Runs < leastRuns:
		return fmt.Sprintf("a confidence interval needs at least %d runs", leastRuns)
	}
	return ""
}

// judged reports whether enough runs are in for a verdict.
func (c *claim) judged() bool { return c.Runs >= leastRuns }

// showsVerdicts reports whether the layers and the reveal let verdicts be seen.
func (v *View) showsVerdicts() bool { return v.verdicts && v.reveal == 1 }

// symbols stand for the verdicts, beside their words.
var symbols = map[experiment.Verdict]string{experiment.Holds: "✓", experiment.Fails: "✗", experiment.TooClose: "≈"}

func verdict(c experiment.Comparison) string { return symbols[c.Verdict] + " " + c.Verdict.String() }

// margin writes by how much a claim holds, and the interval of that, with
// information multiplied by perNat.
func (c *claim) margin(of experiment.Comparison, perNat float64) (estimate, interval string) {
	if c.figure.Figure == experiment.Information {
		return formatMargin(of, perNat, infoDecimals)
	}
	return formatMargin(of, 1, rewardDecimals)
}

// The decimals of a margin in prizes or percentage points, and of one in information.
const rewardDecimals, infoDecimals = 1, 4

func formatMargin(of experiment.Comparison, scale float64, decimals int) (estimate, interval string) {
	signed := func(x float64) string {
		if x > 0 {
			return "+" + plot.Fixed(x*scale, decimals)
		}
		return plot.Fixed(x*scale, decimals)
	}
	return signed(of.Estimate), signed(of.Low) + " to " + signed(of.High)
}

// unit returns the short name of the margin's unit.
func (c *claim) unit(infoUnit string) string {
	return [...]string{"prizes", "points", infoUnit}[c.figure.Figure]
}

// exceptions says at which rates the opposite of the verdict is found.
func (c *claim) exceptions() string {
	opposite := experiment.Fails
	if c.Verdict == experiment.Fails {
		opposite = experiment.Holds
	}
	var at []string
	for i, each := range c.Each {
		if each.Verdict == opposite {
			at = append(at, rate(c.study.Rates[c.Worlds[i]]))
		}
	}
	if at == nil {
		return ""
	}
	return opposite.String() + " at p = " + strings.Join(at, ", ")
}
