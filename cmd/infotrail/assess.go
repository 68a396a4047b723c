package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

// assess compares the measure of --measure with an optimum, and places it in the
// information ball that reaches that optimum. Unless the flags pick another, the
// optimum is the one with the measure's own information.
func (s *solveCommand) assess(c console, family solver.Discrete) error {
	const ownFlags = "alpha branch measure from"
	if err := s.allowOnly("a measure", utilityFlags, pointFlags, ownFlags); err != nil {
		return err
	}
	measure, err := solver.Normalize(nil, slices.Concat(s.Measure...))
	if err != nil {
		return fmt.Errorf("--measure: %w", err)
	}
	given, err := family.Assess(measure)
	if err != nil {
		return fmt.Errorf("--measure: %w", err)
	}
	from := family.Prior()
	if s.From != nil {
		if from, err = solver.Normalize(nil, s.From); err != nil {
			return fmt.Errorf("--from: %w", err)
		}
	}
	if s.Beta == nil && s.Info == nil && s.Mean == nil {
		s.Info = new(number(given.Info))
	}
	p, err := s.optimum(family)
	if err != nil {
		return err
	}
	radius := p.Info
	if s.Info != nil {
		radius = float64(*s.Info) // which may be more than the optimum can use
	}
	a := append(pointAnswer(p, family.Measure(nil, p.Beta)), answer{
		{"given_mean", given.Mean}, {"given_info", given.Info},
		{"bound", given.Bound}, {"shortfall", given.Shortfall}, {"waste", given.Waste},
	}...)
	if !math.IsInf(radius, 0) {
		inBall, err := ballAnswer(family, radius, measure, from)
		if err != nil {
			return err
		}
		a = append(a, inBall...)
	}
	return a.write(c.out, s.JSON)
}

// ballAnswer uses the information ball of a radius as a yardstick. It gives the length of
// the move from the prior to measure, and the distance each way between measure and from.
func ballAnswer(family solver.Discrete, radius float64, measure, from []float64) (answer, error) {
	ball, err := family.Ball(radius)
	if err != nil {
		return nil, err
	}
	move := floats.SubTo(make([]float64, len(measure)), measure, family.Prior())
	support, supportErr := ball.Support(family.Utility())
	gauge, gaugeErr := ball.Gauge(move)
	there, thereErr := ball.Distance(measure, from)
	back, backErr := ball.Distance(from, measure)
	if err := cmp.Or(supportErr, gaugeErr, thereErr, backErr); err != nil {
		return nil, err
	}
	a := answer{
		{"radius", radius}, {"support", support}, {"gauge", gauge},
		{"distance_there", there}, {"distance_back", back},
	}
	// These are where a ray leaves the ball and its polar set. One that never does is left out.
	if edge, _, err := ball.Boundary(nil, move); err == nil {
		a = append(a, field{"boundary", edge})
	}
	if edge, err := ball.Polar(nil, family.Utility()); err == nil {
		a = append(a, field{"polar", edge})
	}
	return a, nil
}
