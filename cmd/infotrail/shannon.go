package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/shannon"
)

// maxDeterministicRules is how many rules --deterministic prints before it takes a
// sample, which is always drawn from sampleSeed.
const (
	maxDeterministicRules = 4096
	sampleSeed            = 1
)

// solveTable solves Shannon's problem, for a table of states and actions.
func (s *solveCommand) solveTable(c console, m *table.Matrix) error {
	t, err := channel.NewTable(channel.TableConfig{Utility: m.Utility, Weights: m.Prior})
	if err != nil {
		return err
	}
	var a answer
	switch {
	case s.Curve:
		return s.printCurve(c, t)
	case s.Deterministic:
		return s.printDeterministic(c, t.Problem)
	case s.Gibbs || s.Measure != nil:
		a, err = s.assessRule(t.Problem)
	default:
		a, err = s.optimalRule(t.Problem)
	}
	if err != nil {
		return err
	}
	if m.States != nil {
		a = append(a, field{"states", m.States})
	}
	if m.Actions != nil {
		a = append(a, field{"actions", m.Actions})
	}
	return a.write(c.out, s.JSON)
}

// resultOf solves a table at the β, the information or the mean that is given.
func (o optimumFlags) resultOf(problem *shannon.Problem) (shannon.Result, error) {
	switch {
	case o.Beta != nil:
		return problem.AtBeta(float64(*o.Beta))
	case o.Info != nil:
		return problem.AtInfo(float64(*o.Info))
	case o.Mean != nil:
		return problem.AtMean(float64(*o.Mean))
	}
	return shannon.Result{}, errNoOptimum
}

// optimalRule describes the optimum that the flags pick. Its measure is the joint
// probability of each state and action.
func (s *solveCommand) optimalRule(problem *shannon.Problem) (answer, error) {
	if err := s.allowOnly("a table", utilityFlags, pointFlags); err != nil {
		return nil, err
	}
	r, err := s.resultOf(problem)
	if err != nil {
		return nil, err
	}
	rule := r.Rule()
	joint := make([][]float64, len(rule))
	for state, row := range rule {
		joint[state] = floats.ScaleTo(make([]float64, len(row)), problem.Prior()[state], row)
	}
	return append(pointAnswer(r.Point, joint), answer{
		{"rule", rule}, {"marginal", r.Marginal}, {"gap", r.Gap}, {"converged", r.Converged},
	}...), nil
}

// givenRule returns the rule of --gibbs or of --measure.
func (s *solveCommand) givenRule(problem *shannon.Problem) (shannon.Rule, error) {
	if !s.Gibbs {
		if err := s.allowOnly("a given rule", utilityFlags, "measure"); err != nil {
			return shannon.Rule{}, err
		}
		return problem.Evaluate(s.Measure)
	}
	if s.Beta == nil {
		return shannon.Rule{}, errors.New("--gibbs needs --beta")
	}
	if err := s.allowOnly("--gibbs", utilityFlags, "gibbs beta"); err != nil {
		return shannon.Rule{}, err
	}
	return problem.Gibbs(float64(*s.Beta))
}

// assessRule compares the Gibbs rule, or a given one, with the best rule that has the
// same information.
func (s *solveCommand) assessRule(problem *shannon.Problem) (answer, error) {
	r, err := s.givenRule(problem)
	if err != nil {
		return nil, err
	}
	best, err := problem.AtInfo(r.Info)
	return answer{
		{"mean", r.Mean}, {"info", r.Info}, {"rule", r.Prob}, {"marginal", r.Marginal},
		{"bound", best.Mean}, {"shortfall", max(0, best.Mean-r.Mean)}, {"converged", best.Converged},
	}, err
}

func (s *solveCommand) printCurve(c console, t *channel.Table) error {
	if err := s.allowOnly("--curve", utilityFlags, "curve"); err != nil {
		return err
	}
	show := c.progress("Solving")
	for !t.Curve.Step() {
		show(t.Curve.Progress())
	}
	show(1)
	curve := report.ChannelCurve(t)
	return writeRows(c.out, s.JSON, curve.Head, slices.Collect(curve.Rows))
}

func (s *solveCommand) printDeterministic(c console, problem *shannon.Problem) error {
	if err := s.allowOnly("--deterministic", utilityFlags, "deterministic"); err != nil {
		return err
	}
	rules, all := problem.Deterministic(maxDeterministicRules, sampleSeed)
	if !all {
		c.note(fmt.Sprintf("There are more than %d deterministic rules, so this is a sample.",
			maxDeterministicRules))
	}
	points := make([][]any, len(rules))
	for i, rule := range rules {
		actions := strings.ReplaceAll(report.ActionNumbers(rule), ",", " ")
		points[i] = []any{rule.Mean, rule.Info, actions}
	}
	return writeRows(c.out, s.JSON, []string{"mean", "info", "actions"}, points)
}
