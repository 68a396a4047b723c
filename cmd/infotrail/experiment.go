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
	Claims bool `help:"Print the paper's claims instead, with margins, 95% intervals and verdicts."`
}

func (*experimentCommand) Help() string {
	return "It prints a row for each agent, and for each p where p is a list. " +
		"There are 30 runs unless the spec gives runs. " +
		`It uses every core, and the numbers do not depend on how many there are.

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
	if s, err = config.AsExperiment(s); err != nil {
		return err
	}
	plan, err := e.plan(s)
	if err != nil {
		return err
	}
	if e.Claims && !plan.Judges(plan.Claimed...) {
		return errors.New("--claims: the paper compares max, noisy and randml, " +
			"so all three must be among the agents")
	}
	if err := plan.Run(ctx, runtime.GOMAXPROCS(0), c.progress("Running")); err != nil {
		return err
	}
	names := s.AgentNames(report.ExperimentLabels(plan))
	results := report.Experiment(plan, names, spec.Names.In(s))
	if e.Claims {
		results = report.ExperimentClaims(plan)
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
