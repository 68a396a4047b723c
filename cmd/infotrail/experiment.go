package main

import (
	"context"
	"errors"
	"runtime"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

type experimentCommand struct {
	specArgument
	Claims bool `xor:"table" help:"Print the paper's claims instead, with margins and verdicts."`
	Pairs  bool `xor:"table" help:"Print just the paired comparisons, tuned agents at their best."`
}

func (*experimentCommand) Help() string {
	return "It prints a row for each agent, and for each p or value of a varied parameter. " +
		"Each row is held against the first agent, or the one that the key against names, " +
		"by a paired 95% interval. " +
		"Unless the spec gives runs, there are 30 in a row of cells and 600 on a bandit. " +
		`It uses every core, and the numbers do not depend on how many there are.

Examples:

	infotrail experiment 'preset=paper&p=0.1,0.5&cycles=1000'
	infotrail experiment 'world=0.2,0,0.9x2&agents=max,ucb,thompson&runs=200'
	infotrail experiment preset=trajectory-fig3 --claims
	infotrail experiment 'view=bandit&arms=0.9,0.8&against=optimist'
	infotrail experiment 'agents=egreedy,gibbs&vary=epsilon&values=0,0.01,0.1,1'
	infotrail experiment preset=tuning --pairs`
}

func (e *experimentCommand) Run(ctx context.Context, c console) error {
	s, err := e.parseSimulation()
	if err != nil {
		return err
	}
	if s, err = config.AsExperiment(s); err != nil {
		return err
	}
	plan, err := e.plan(s)
	if err != nil {
		return err
	}
	if e.Claims && (s.OnBandit() || s.IsStudy()) {
		return errors.New("--claims: the paper says nothing of bandits or parameter studies; use --pairs")
	}
	if e.Pairs && len(plan.Common.Agents) == 1 {
		return errors.New("--pairs: a comparison needs two agents")
	}
	if e.Claims && !plan.Judges(plan.Claimed...) {
		return errors.New("--claims: the paper compares max, noisy and randml, " +
			"so all three must be among the agents")
	}
	if err := plan.Run(ctx, runtime.GOMAXPROCS(0), c.progress("Running")); err != nil {
		return err
	}
	var results report.Table
	switch {
	case e.Claims:
		results = report.ExperimentClaims(plan)
	case e.Pairs:
		results = report.ExperimentPairs(plan)
	default:
		results = report.Experiment(plan, s.AgentNames(report.ExperimentLabels(plan)), spec.Names.In(s))
	}
	return table.Write(c.out, results.Head, results.Rows)
}

// plan returns the experiment of a spec. Unlike the page, the command judges the
// paper's claims at any settings, but only on request.
func (e *experimentCommand) plan(s spec.Spec) (*study.Plan, error) {
	judging := study.Never
	if e.Claims {
		judging = study.AtAnySettings
	}
	c, err := config.Experiment(s, spec.Panels.Of(s), judging)
	if err != nil {
		return nil, err
	}
	return study.New(nil, c)
}
