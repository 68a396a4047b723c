package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/experiment"
)

// Experiment returns a plan's results so far, with a row for each world, p, agent and
// value of a varied parameter. Information is in nats, and runs is how many are done.
// The agents' names have a column if the user has given them.
func Experiment(p *study.Plan, names []string, areGiven bool) Table {
	columns := experimentColumns(p, names, areGiven)
	rows := xslices.Map(p.Rows(), columns.cells)
	return Table{Head: columns.head(), Rows: slices.Values(rows)}
}

// Marks is [Experiment] with two more columns: each agent's file, and why a script has failed.
// One that has failed has a single row, with no numbers.
func Marks(p *study.Plan, names []string, areGiven bool, files []string) Table {
	columns := experimentColumns(p, names, areGiven)
	head := columns.head()
	byAgent := make([][][]any, len(p.Common.Agents))
	for _, r := range p.Rows() {
		byAgent[r.Agent] = append(byAgent[r.Agent], append(columns.cells(r), files[r.Agent], ""))
	}
	for i, a := range p.Common.Agents {
		if err := p.Failure(i); err != nil {
			blanks := slices.Repeat([]any{""}, len(head)-1)
			byAgent[i] = [][]any{slices.Concat([]any{a.String()}, blanks, []any{files[i], err.Error()})}
		}
	}
	return Table{Head: append(head, "file", "error"), Rows: slices.Values(slices.Concat(byAgent...))}
}

func experimentColumns(p *study.Plan, names []string, areGiven bool) columnGroups {
	columns := []columnGroup{rowColumns(p)}
	if machines, ok := p.Bandit(); ok {
		columns = []columnGroup{banditColumns(p, machines)}
	}
	if len(p.Studies) > 1 {
		columns = append(columns, columnGroup{"world", func(r study.Row) []any {
			return []any{r.Notation}
		}})
	}
	if areGiven {
		columns = append(columns, columnGroup{"name", func(r study.Row) []any {
			return []any{names[r.Agent]}
		}})
	}
	if p.Tuning.IsOn() {
		columns = append(columns, columnGroup{"parameter value best", tuningCells})
	}
	return append(columns, columnGroup{marginHeadings, func(r study.Row) []any {
		if r.IsReference() {
			return []any{"", "", "", "", ""}
		}
		return marginCells(r.Margin)
	}})
}

// columnGroups are all the columns of an experiment's table.
type columnGroups []columnGroup

func (groups columnGroups) head() (head []string) {
	for _, group := range groups {
		head = append(head, strings.Fields(group.headings)...)
	}
	return head
}

func (groups columnGroups) cells(r study.Row) (cells []any) {
	for _, group := range groups {
		cells = append(cells, group.cells(r)...)
	}
	return cells
}

// columnGroup is some neighbouring columns of an experiment's table.
type columnGroup struct {
	headings string // separated by spaces
	cells    func(study.Row) []any
}

func rowColumns(p *study.Plan) columnGroup {
	const headings = "agent p runs cycles reward_mean reward_sd " +
		"percent_mean percent_sd info_mean info_sd"
	return columnGroup{headings, func(r study.Row) []any {
		return []any{
			r.Config.String(), rateCell(r.Result), r.Runs, p.Common.Cycles,
			r.Reward.Mean, r.Reward.SD, r.Percent.Mean, r.Percent.SD, r.Info.Mean, r.Info.SD,
		}
	}}
}

// rateCell is empty in a world without a p.
func rateCell(r study.Result) any {
	if len(r.Rates) == 0 {
		return ""
	}
	return r.Rates[0]
}

// banditColumns ends with U, what a pull is worth on average, and its bound U(I).
func banditColumns(p *study.Plan, machines bandit.Config) columnGroup {
	const headings = "agent runs cycles reward_mean reward_sd regret_mean regret_sd " +
		"knowledge mean bound"
	family, _ := machines.Family() // the plan has checked the bandit
	_, bestArm := family.Range()
	return columnGroup{headings, func(r study.Row) []any {
		knowledge := r.Stat(experiment.Knowledge).Mean
		return []any{
			r.Config.String(), r.Runs, p.Common.Cycles, r.Reward.Mean, r.Reward.SD,
			r.Regret.Mean, r.Regret.SD, knowledge,
			bestArm - r.Regret.Mean/float64(p.Common.Cycles),
			solver.Implied(family, knowledge, solver.Upper).Mean,
		}
	}}
}

func tuningCells(r study.Row) []any {
	switch {
	case !r.IsTuned():
		return []any{"", "", ""}
	case r.IsBest:
		return []any{r.Param, r.Value, 1}
	}
	return []any{r.Param, r.Value, 0}
}

const marginHeadings = "against margin margin_low margin_high verdict"

// marginCells leaves out an interval that has no ends yet.
func marginCells(m study.Margin) []any {
	var low, high any = m.Low, m.High
	if m.Runs < 2 {
		low, high = "", ""
	}
	return []any{m.Over.Config.String(), m.Estimate, low, high, Standing(m.Comparison)}
}

// Standing says in plain words how one agent has done against another.
func Standing(c experiment.Comparison) string {
	if !study.IsJudged(c) {
		return "too few runs"
	}
	return [...]string{
		experiment.Holds:    "better",
		experiment.Fails:    "worse",
		experiment.TooClose: Verdicts[experiment.TooClose],
	}[c.Verdict]
}

// ExperimentPairs returns a row for each of a plan's paired comparisons, in every world.
func ExperimentPairs(p *study.Plan) Table {
	var rows [][]any
	for _, s := range p.Studies {
		for world := range s.Worlds {
			for _, m := range p.Margins(s, world) {
				if p.Failure(m.Of.Agent) != nil {
					continue
				}
				start := []any{s.Notation, rateCell(m.Of), m.Runs, p.Common.Cycles, m.Of.Config.String()}
				rows = append(rows, append(start, marginCells(m)...))
			}
		}
	}
	head := strings.Fields("world p runs cycles agent " + marginHeadings)
	return Table{Head: head, Rows: slices.Values(rows)}
}

// ExperimentClaims returns a row for each claim that a plan judges, with the agents
// under their usual names.
func ExperimentClaims(p *study.Plan) Table {
	units := [...]string{
		experiment.Reward: "reward", experiment.Percent: "percentage points", experiment.Info: "nats",
	}
	names := ExperimentLabels(p)
	var rows [][]any
	for _, q := range p.Claimed {
		for _, s := range p.Studies {
			add := func(claim string, c experiment.Comparison) {
				rows = append(rows, []any{
					PaperFigures[q], s.Notation, c.Runs, p.Common.Cycles,
					claim, c.Estimate, c.Low, c.High, units[q], Verdicts[c.Verdict],
				})
			}
			found := p.Findings(s, q)
			for _, c := range found.Claims {
				add(Claim(c, names), c.Comparison)
			}
			for _, margin := range found.Walk {
				add("A random walk collects more than "+names[margin.Learner], margin.Comparison)
			}
		}
	}
	return Table{Rows: slices.Values(rows), Head: []string{
		"figure", "world", "runs", "cycles", "claim", "margin", "low", "high", "unit", "verdict",
	}}
}

// ExperimentLabels returns the usual names of a plan's agents, without any varied parameter.
func ExperimentLabels(p *study.Plan) []string {
	return xslices.Map(p.Common.Agents, func(a agent.Config) string {
		varied, _ := p.Tuning.ParamOf(a)
		return a.Untuned(varied.Name).Label()
	})
}

// PaperFigures names the paper's figure of each quantity.
var PaperFigures = [...]string{
	experiment.Reward:  "Figure 2.2",
	experiment.Percent: "Figure 2.3",
	experiment.Info:    "Figure 2.4",
}

// Verdicts has the words for each verdict.
var Verdicts = [...]string{
	experiment.Holds:    "holds",
	experiment.Fails:    "fails",
	experiment.TooClose: "too close to call",
}

// Claim words one of the paper's claims, given the names of all the agents.
func Claim(c experiment.Claim, names []string) string {
	if c.Quantity == experiment.Info {
		return claimOnInformation(c, names)
	}
	sentence := "%s collects more than %s"
	if c.Quantity == experiment.Percent {
		sentence = "%s collects a larger share than %s"
	}
	if len(c.Worlds) > 1 {
		sentence += ", on average over p"
	}
	return fmt.Sprintf(sentence, names[c.Better], names[c.Worse])
}

func claimOnInformation(c experiment.Claim, names []string) string {
	const paperAgents = 3
	subject := "The best collector"
	if len(names) > paperAgents {
		subject += " of the paper's three" // another agent may collect more
	}
	if c.OnlyRare {
		subject += fmt.Sprintf(" for p from %v to %v", experiment.RareLow, experiment.RareHigh)
	}
	const sentence = "%s, %s, needs less information than %s"
	return fmt.Sprintf(sentence, subject, names[c.Better], names[c.Worse])
}
