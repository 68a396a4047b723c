package main

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"github.com/infotrail/infotrail/scene/experiment"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	paper "github.com/infotrail/infotrail/solver/experiment"
)

type experimentCommand struct {
	specArgument
	Claims bool `help:"Print the paper's claims instead, each with its margin, 95% interval and verdict."`
}

func (*experimentCommand) Help() string {
	return `It prints a row for each agent, and for each p where p is a list. There are 30 runs unless the spec gives runs. It uses every core, and the numbers do not depend on how many there are.

Examples:

	infotrail experiment 'preset=paper&p=0.1,0.5&cycles=1000'
	infotrail experiment 'world=0.2,0,0.9x2&agents=max,ucb,thompson&runs=200'
	infotrail experiment preset=trajectory-fig3 --claims`
}

func (e *experimentCommand) Run(ctx context.Context, c console) error {
	s, err := e.parseSimulation()
	if err != nil {
		return err
	}
	plan, err := experiment.NewPlan(s)
	if err != nil {
		return err
	}
	if e.Claims && plan[0].Job.Claims(paper.Rewards) == nil {
		return errors.New("--claims: the paper compares max, noisy and randml, so all three must be among the agents")
	}
	var jobs []*paper.Job
	for i, study := range plan {
		jobs = append(jobs, study.Job)
		// Figure 2.2 has one rate, and its verdicts include a random walk's.
		if e.Claims && isClaimed(s, paper.Rewards) && len(study.Config.Worlds) == 1 {
			walk, err := plan[i].AddWalk()
			if err != nil {
				return err
			}
			jobs = append(jobs, walk)
		}
	}
	show := c.progress("Running")
	for i, job := range jobs {
		progress := func(done float64) { show((float64(i) + done) / float64(len(jobs))) }
		if err := job.Run(ctx, runtime.GOMAXPROCS(0), progress); err != nil {
			return err
		}
	}
	show(1)
	t := plan.Table()
	if e.Claims {
		t = claims(s, plan)
	}
	return table.Write(c.out, t.Head, t.Rows)
}

// charts names the panel of each of the paper's figures.
var charts = []string{paper.Rewards: "reward", paper.Percentages: "percent", paper.Information: "info"}

// isClaimed reports whether a figure's chart is among the spec's panels. If none is, all are.
func isClaimed(s spec.Spec, figure paper.Figure) bool {
	shown := spec.Panels.Of(s).Has
	return s.View().Name != "experiment" || !slices.ContainsFunc(charts, shown) || shown(charts[figure])
}

// claims judges what the paper says of the figures that the spec asks for.
func claims(s spec.Spec, plan experiment.Plan) report.Table {
	var rows [][]any
	for figure := range paper.Figure(len(charts)) {
		if !isClaimed(s, figure) {
			continue
		}
		for _, study := range plan {
			judged := study.Job.Claims(figure)
			if figure == paper.Rewards {
				judged = append(judged, study.WalkClaims()...)
			}
			for _, c := range judged {
				rows = append(rows, []any{
					figure.String(), study.Pattern.String(), c.Runs, study.Config.Cycles,
					c.Text, c.Estimate, c.Low, c.High, c.Unit, c.Verdict.String(),
				})
			}
		}
	}
	head := []string{"figure", "world", "runs", "cycles", "claim", "margin", "low", "high", "unit", "verdict"}
	return report.Table{Head: head, Rows: slices.Values(rows)}
}
