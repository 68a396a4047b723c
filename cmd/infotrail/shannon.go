package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/shannon"
)

// shannon solves a table of states and actions.
func (s *solveCommand) shannon(c console, m *table.Matrix) error {
	problem, err := shannon.New(m.Utility, m.Prior)
	if err != nil {
		return err
	}
	var a answer
	switch {
	case s.Curve:
		return s.curve(c, problem)
	case s.Deterministic:
		return s.deterministic(c, problem)
	case s.Gibbs || s.Measure != nil:
		a, err = s.rule(problem)
	default:
		a, err = s.optimalRule(problem)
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

func (s *solveCommand) optimalRule(problem *shannon.Problem) (answer, error) {
	var r shannon.Result
	err := s.only("a table", problemFlags+optimumFlags)
	switch {
	case err != nil:
	case s.Beta != nil:
		r, err = problem.AtBeta(float64(*s.Beta))
	case s.Info != nil:
		r, err = problem.AtInfo(float64(*s.Info))
	case s.Mean != nil:
		r, err = problem.AtMean(float64(*s.Mean))
	default:
		err = errNoOptimum
	}
	if err != nil {
		return nil, err
	}
	rule := r.Rule()
	joint := make([][]float64, len(rule))
	for state, choices := range rule {
		joint[state] = floats.ScaleTo(make([]float64, len(choices)), problem.Prior()[state], choices)
	}
	return append(pointAnswer(r.Point, joint), answer{
		{"rule", rule}, {"marginal", r.Marginal}, {"gap", r.Gap}, {"converged", r.Converged},
	}...), nil
}

// rule places the Gibbs rule, or a given one, against the curve.
func (s *solveCommand) rule(problem *shannon.Problem) (answer, error) {
	var (
		r   shannon.Rule
		err error
	)
	switch {
	case !s.Gibbs:
		r, err = problem.Evaluate(s.Measure)
		err = cmp.Or(s.only("a given rule", problemFlags+"measure"), err)
	case s.Beta == nil:
		err = errors.New("--gibbs needs --beta")
	default:
		r, err = problem.Gibbs(float64(*s.Beta))
		err = cmp.Or(s.only("--gibbs", problemFlags+"gibbs beta"), err)
	}
	if err != nil {
		return nil, err
	}
	best, err := problem.AtInfo(r.Info)
	return answer{
		{"mean", r.Mean}, {"info", r.Info}, {"rule", r.Prob}, {"marginal", r.Marginal},
		{"bound", best.Mean}, {"shortfall", max(0, best.Mean-r.Mean)}, {"converged", best.Converged},
	}, err
}

func (s *solveCommand) curve(c console, problem *shannon.Problem) error {
	if err := s.only("--curve", problemFlags+"curve"); err != nil {
		return err
	}
	curve, show := problem.NewCurve(), c.progress("Solving")
	for !curve.Step() {
		show(curve.Progress())
	}
	show(1)
	var points [][]any
	for _, p := range curve.Points() {
		points = append(points, []any{p.Beta, p.Psi, p.Mean, p.Info, p.Gap, p.Converged})
	}
	return writeRows(c.out, s.JSON, []string{"beta", "psi", "mean", "info", "gap", "converged"}, points)
}

func (s *solveCommand) deterministic(c console, problem *shannon.Problem) error {
	const most = 4096
	if err := s.only("--deterministic", problemFlags+"deterministic"); err != nil {
		return err
	}
	rules, all := problem.Deterministic(most, 1)
	if !all {
		c.note(fmt.Sprintf("There are more than %d deterministic rules, so this is a sample.", most))
	}
	points := make([][]any, len(rules))
	for i, rule := range rules {
		actions := make([]string, len(rule.Action))
		for state, action := range rule.Action {
			actions[state] = strconv.Itoa(action + 1)
		}
		points[i] = []any{rule.Mean, rule.Info, strings.Join(actions, " ")}
	}
	return writeRows(c.out, s.JSON, []string{"mean", "info", "actions"}, points)
}
