package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/infotrail/infotrail/cmd/internal/sandbox"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/agent"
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
		"With --learner it marks any number of files against the same luck. One that fails has " +
		"its message in the column error, and the others are still marked. " +
		`It uses every core, and the numbers do not depend on how many there are.

Examples:

	infotrail experiment 'preset=paper&p=0.1,0.5&cycles=1000'
	infotrail experiment 'world=0.2,0,0.9x2&agents=max,ucb,thompson&runs=200'
	infotrail experiment preset=trajectory-fig3 --claims
	infotrail experiment 'view=bandit&arms=0.9,0.8&against=optimist'
	infotrail experiment 'agents=egreedy,gibbs&vary=epsilon&values=0,0.01,0.1,1'
	infotrail experiment preset=tuning --pairs
	infotrail experiment 'view=bandit&agents=thompson&seed=7' --learner submissions`
}

func (e *experimentCommand) Run(ctx context.Context, c console) error {
	s, err := e.parseSimulation()
	if err != nil {
		return err
	}
	if s, err = config.AsExperiment(s); err != nil {
		return err
	}
	files, err := readSubmissions(c, e.Learner)
	if err != nil {
		return err
	}
	plan, err := e.plan(s, files)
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
	pool := sandbox.NewPool()
	defer pool.Close()
	if err := plan.Run(ctx, runtime.GOMAXPROCS(0), pool.For(s), c.progress("Running")); err != nil {
		return err
	}
	if err := plan.Failure(plan.Against); err != nil {
		return fmt.Errorf("nothing can be compared, since %w", scene.NameLearner(err))
	}
	for i, a := range plan.Common.Agents {
		if err := plan.Failure(i); err != nil {
			c.note(fmt.Sprintf("%s has no results: %s", a, forTerminal(err.Error())))
		}
	}
	results := e.results(s, plan, files)
	return table.Write(c.out, results.Head, results.Rows)
}

// results returns the table that the flags ask for.
func (e *experimentCommand) results(
	s spec.Spec, plan *study.Plan, files []submission,
) report.Table {
	names, areGiven := s.AgentNames(report.ExperimentLabels(plan)), spec.Names.In(s)
	switch {
	case e.Claims:
		return report.ExperimentClaims(plan)
	case e.Pairs:
		return report.ExperimentPairs(plan)
	case files == nil && spec.Learners.Of(s) == nil:
		return report.Experiment(plan, names, areGiven)
	}
	paths := make([]string, len(s.AllAgents())) // The spec's own agents have no file.
	for _, file := range files {
		paths = append(paths, forTerminal(file.path))
	}
	return report.Marks(plan, names, areGiven, paths)
}

// plan returns the experiment of a spec, with the learners in any number of files after its
// agents. Unlike the page, the command judges the paper's claims at any settings, but only on
// request.
func (e *experimentCommand) plan(s spec.Spec, files []submission) (*study.Plan, error) {
	judging := study.Never
	if e.Claims {
		judging = study.AtAnySettings
	}
	c, err := config.Experiment(s, spec.Panels.Of(s), judging)
	if err != nil {
		return nil, err
	}
	first := len(c.Common.Agents)
	for _, file := range files {
		c.Common.Agents = append(c.Common.Agents, agent.Script(file.code, nil))
	}
	plan, err := study.New(nil, c)
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		if file.err != nil {
			plan.Fail(first+i, file.err)
		}
	}
	return plan, nil
}
