package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

// point returns the optimum that the flags pick. One whose β overflows is refused,
// since its printed β and measure would not have the information asked for.
func (s *solveCommand) point(f solver.Family) (solver.Point, error) {
	p, err := s.ask(f)
	if p.Status == solver.Overflowed {
		err = fmt.Errorf("the information %g needs a β too large for the computer's numbers, "+
			"though the mean there is %g to within rounding; ask for less information", p.Info, p.Mean)
	}
	return p, err
}

func (s *solveCommand) ask(f solver.Family) (solver.Point, error) {
	switch {
	case s.Info != nil && s.Branch == "lower":
		return f.AtInfo(float64(*s.Info), solver.Lower)
	case s.Info != nil:
		return f.AtInfo(float64(*s.Info), solver.Upper)
	case s.Branch == "lower":
		return solver.Point{}, errors.New("--branch goes with --info; a β or a mean picks its own branch")
	case s.Beta != nil:
		return f.AtBeta(float64(*s.Beta))
	case s.Mean != nil:
		return f.AtMean(float64(*s.Mean))
	}
	return solver.Point{}, errNoOptimum
}

// closedForm solves the binary, interval or Gaussian family.
func (s *solveCommand) closedForm(c console) error {
	centre, halfwidth := float64(s.Centre), float64(s.Halfwidth)
	var family solver.Family = solver.Gaussian{}
	shape := ""
	switch s.Family {
	case "binary":
		family, shape = solver.Binary{C: centre, D: halfwidth}, "centre halfwidth "
	case "interval":
		family, shape = solver.Interval{C: centre, D: halfwidth}, "centre halfwidth "
	}
	if s.Path != "" {
		return s.paths(c, family, shape)
	}
	continuous, hasDensity := family.(interface{ Density(beta, x float64) float64 })
	if hasDensity {
		shape += "density "
	}
	if err := s.only("the "+string(s.Family)+" family", optimumFlags+shape+"branch"); err != nil {
		return err
	}
	p, err := s.point(family)
	if err != nil {
		return err
	}
	var measure any
	if !hasDensity {
		pair, err := solver.NewFinite([]float64{-halfwidth, halfwidth}, nil)
		if err != nil {
			return err
		}
		measure = pair.Measure(nil, p.Beta)
	}
	a := pointAnswer(p, measure)
	if s.Density != nil {
		a = append(a, field{"density", continuous.Density(p.Beta, float64(*s.Density))})
	}
	return a.write(c.out, s.JSON)
}

// finite solves a list of outcomes.
func (s *solveCommand) finite(c console, utility, prior []float64) (err error) {
	var family solver.Discrete
	if s.Alpha != nil {
		family, err = solver.NewAlpha(utility, prior, float64(*s.Alpha))
	} else {
		family, err = solver.NewFinite(utility, prior)
	}
	switch {
	case err != nil:
		return err
	case s.Path != "":
		return s.paths(c, family, problemFlags+"alpha")
	case s.Measure != nil:
		return s.assess(c, family)
	}
	if err := s.only("an optimum on one list of utilities", problemFlags+optimumFlags+"alpha branch"); err != nil {
		return err
	}
	p, err := s.point(family)
	if err != nil {
		return err
	}
	return pointAnswer(p, family.Measure(nil, p.Beta)).write(c.out, s.JSON)
}

// assess places a measure against the optimal curve, and in the ball that
// reaches the optimum. Unless the flags pick one, that has the measure's information.
func (s *solveCommand) assess(c console, family solver.Discrete) error {
	if err := s.only("a measure", problemFlags+optimumFlags+"alpha branch measure from"); err != nil {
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
	p, err := s.point(family)
	if err != nil {
		return err
	}
	radius := p.Info
	if s.Info != nil {
		radius = float64(*s.Info) // which may be more than the optimum can use
	}
	a := append(pointAnswer(p, family.Measure(nil, p.Beta)), answer{
		{"given_mean", given.Mean}, {"given_info", given.Info}, {"bound", given.Bound}, {"shortfall", given.Shortfall}, {"waste", given.Waste},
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

func ballAnswer(family solver.Discrete, radius float64, measure, from []float64) (answer, error) {
	ball, err := family.Ball(radius)
	if err != nil {
		return nil, err
	}
	move := floats.SubTo(make([]float64, len(measure)), measure, family.Prior())
	support, err1 := ball.Support(family.Utility())
	gauge, err2 := ball.Gauge(move)
	there, err3 := ball.Distance(measure, from)
	back, err4 := ball.Distance(from, measure)
	a := answer{{"radius", radius}, {"support", support}, {"gauge", gauge}, {"distance_there", there}, {"distance_back", back}}
	// A ray that never leaves its set has no such point.
	if edge, _, err := ball.Boundary(nil, move); err == nil {
		a = append(a, field{"boundary", edge})
	}
	if edge, err := ball.Polar(nil, family.Utility()); err == nil {
		a = append(a, field{"polar", edge})
	}
	return a, cmp.Or(err1, err2, err3, err4)
}

// unnormalised gives the conjugate pair on measures of any mass.
func (s *solveCommand) unnormalised(c console, utility, prior []float64) error {
	if err := s.only("--unnormalised", problemFlags+"unnormalised beta measure"); err != nil {
		return err
	}
	if prior == nil {
		prior = slices.Repeat([]float64{1}, len(utility))
	}
	if s.Beta != nil {
		floats.Scale(float64(*s.Beta), utility)
	}
	conjugate, optimum, err := solver.RelativeConjugate(nil, utility, prior)
	if err != nil {
		return err
	}
	a := answer{{"conjugate", conjugate}, {"measure", optimum}}
	if s.Measure != nil {
		info, err := solver.RelativeInfo(slices.Concat(s.Measure...), prior)
		if err != nil {
			return fmt.Errorf("--measure: %w", err)
		}
		a = append(a, field{"given_info", info})
	}
	return a.write(c.out, s.JSON)
}
