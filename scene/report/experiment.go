package report

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/experiment"
)

// Experiment returns a plan's results so far, with a row for each world, p and agent.
// Information is in nats, runs is how many are done, and p is empty in a world
// without one. A plan of two worlds adds a column that says which. If the user has
// named the agents, their names are the last column.
func Experiment(p *study.Plan, names []string, areGiven bool) Table {
	head := []string{
		"agent", "p", "runs", "cycles", "reward_mean", "reward_sd",
		"percent_mean", "percent_sd", "info_mean", "info_sd",
	}
	if len(p.Studies) > 1 {
		head = append(head, "world")
	}
	if areGiven {
		head = append(head, "name")
	}
	var rows [][]any
	for _, r := range p.Results() {
		var rate any = ""
		if len(r.Rates) > 0 {
			rate = r.Rates[0]
		}
		row := []any{
			p.Common.Agents[r.Agent].String(), rate, r.Runs, p.Common.Cycles,
			r.Reward.Mean, r.Reward.SD, r.Percent.Mean, r.Percent.SD, r.Info.Mean, r.Info.SD,
		}
		if len(p.Studies) > 1 {
			row = append(row, r.Notation)
		}
		if areGiven {
			row = append(row, names[r.Agent])
		}
		rows = append(rows, row)
	}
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

// ExperimentLabels returns the usual names of a plan's agents.
func ExperimentLabels(p *study.Plan) []string {
	return xslices.Map(p.Common.Agents, agent.Config.Label)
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
