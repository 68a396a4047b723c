package experiment

import (
	"fmt"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/experiment"
)

// Figure 2.2 ranks three learners and has no baseline. This file holds them
// against a random walk, which runs whether or not the charts show it.

// AddWalk gives the study a random walk alone in its worlds, where it meets the
// same arrivals as the study's agents. Finish the job that it returns.
func (s *Study) AddWalk() (*experiment.Job, error) {
	walk, err := agent.Parse(walkName)
	if err != nil {
		return nil, err
	}
	config := s.Config
	config.Agents = []agent.Config{walk}
	s.walk, err = experiment.New(config)
	return s.walk, err
}

// WalkClaims judges, for each of the paper's three learners, the claim that the
// study's walk collects more. It is empty if the study has no walk.
func (s *Study) WalkClaims() []experiment.Claim {
	ranking := s.Job.Claims(experiment.Rewards)
	if s.walk == nil || ranking == nil {
		return nil
	}
	var claims []experiment.Claim
	for _, learner := range [...]int{ranking[0].Better, ranking[1].Better, ranking[1].Worse} {
		claims = append(claims, experiment.Claim{
			Text: "A random walk collects more than " + s.Config.Agents[learner].Label(),
			Unit: ranking[0].Unit, Worse: learner,
			Comparison: experiment.CompareRewards(s.walk.Result(0, 0), s.Job.Result(0, learner)),
		})
	}
	return claims
}

// walkResult is how the random walk does against the paper's three learners.
type walkResult struct {
	learners []string
	margins  []experiment.Comparison // by how much the walk collects more than each
}

// walkAgainst returns the walk's result beside a study's claims, and whether
// they are those of Figure 2.2, which alone have one.
func (v *View) walkAgainst(claims []claim) (walkResult, bool) {
	var result walkResult
	if claims[0].figure.Figure != experiment.Rewards {
		return result, false
	}
	for _, c := range claims[0].study.WalkClaims() {
		result.learners = append(result.learners, v.names[c.Worse])
		result.margins = append(result.margins, c.Comparison)
	}
	return result, true
}

func (w walkResult) runs() int { return w.margins[0].Runs }

// judged reports whether enough runs are in for a verdict.
func (w walkResult) judged() bool { return w.runs() >= leastRuns }

// with returns the learners against which the walk's lead has a verdict.
func (w walkResult) with(verdict experiment.Verdict) (learners []string) {
	for i, margin := range w.margins {
		if margin.Verdict == verdict {
			learners = append(learners, w.learners[i])
		}
	}
	return learners
}

func (w walkResult) summary() string { return "A random walk " + w.outcome() }

// outcome names those that the walk beats, and those that it does not.
func (w walkResult) outcome() string {
	var clauses []string
	add := func(verb string, learners []string) {
		if len(learners) == len(w.learners) {
			clauses = append(clauses, verb+" all three learners")
		} else if len(learners) > 0 {
			clauses = append(clauses, verb+" "+strings.Join(learners, " and "))
		}
	}
	add("beats", w.with(experiment.Holds))
	add("loses to", w.with(experiment.Fails))
	add("is too close to call with", w.with(experiment.TooClose))
	return strings.Join(clauses, "; it ")
}

// brief is the summary for where that does not fit.
func (w walkResult) brief() string {
	count := [...]string{"none", "one", "two", "all"}[len(w.with(experiment.Holds))]
	return "A random walk beats " + count + " of the three"
}

// details gives the margin over each learner in words.
func (w walkResult) details() string {
	var margins []string
	for i, margin := range w.margins {
		estimate, interval := formatMargin(margin, 1, rewardDecimals)
		margins = append(margins, fmt.Sprintf("%s prizes over %s (95%% interval %s)", estimate, w.learners[i], interval))
	}
	return "its margin in " + plot.Count(w.runs()) + " runs is " + strings.Join(margins, ", ")
}

// walkRow is the walk's result on show.
type walkRow struct {
	walkResult
	box draw.Rect
}

func (b *board) drawWalk(row walkRow) {
	t := b.f.Theme
	at := draw.Pt(row.box.X, row.box.Y+b.line()/2)
	if !b.showsVerdicts() || !row.judged() {
		b.f.Back.Text(t.Plain(draw.Left), at, t.Text.Fit("And a random walk?", b.width))
		return
	}
	text := plot.First(t.Text, b.width, "Our baseline, a random walk, "+row.outcome(), row.summary(), row.brief())
	b.f.Back.Text(t.Plain(draw.Left), at, text)
	b.f.Add(panel.Handle{ID: fmt.Sprint("walk-", len(b.walkRows)), Label: row.summary(), Value: row.details(), Rect: row.box})
	b.walkRows = append(b.walkRows, row)
}

// explain shows the walk's margin over each learner.
func (row *walkRow) explain(f *panel.Frame) {
	if !f.Hover(row.box) {
		return
	}
	rows := [][]string{{"over", "prizes", "95% interval"}}
	for i, margin := range row.margins {
		estimate, interval := formatMargin(margin, 1, rewardDecimals)
		rows = append(rows, []string{f.Theme.Text.Fit(row.learners[i], 120), estimate, interval})
	}
	f.Tooltip("The walk's margin in "+plot.Count(row.runs())+" paired runs", rows...)
}
