package main

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

// optimum returns the point that the flags pick. One whose β overflows is refused,
// since its printed β and measure would not have the information asked for.
func (s *solveCommand) optimum(f solver.Family) (solver.Point, error) {
	p, err := s.pointOf(f)
	if p.Status == solver.Overflowed {
		err = fmt.Errorf("the information %g needs a β too large for the computer's numbers, "+
			"though the mean there is %g to within rounding; ask for less information", p.Info, p.Mean)
	}
	return p, err
}

// pointOf solves a family at the β, the information or the mean that is given.
func (o optimumFlags) pointOf(f solver.Family) (solver.Point, error) {
	switch {
	case o.Info != nil && o.Branch == "lower":
		return f.AtInfo(float64(*o.Info), solver.Lower)
	case o.Info != nil:
		return f.AtInfo(float64(*o.Info), solver.Upper)
	case o.Branch == "lower":
		return solver.Point{}, errors.New("--branch goes with --info; a β or a mean picks its own branch")
	case o.Beta != nil:
		return f.AtBeta(float64(*o.Beta))
	case o.Mean != nil:
		return f.AtMean(float64(*o.Mean))
	}
	return solver.Point{}, errNoOptimum
}

// continuous is a family whose measures have a density.
type continuous interface {
	Density(beta, x float64) float64
}

// closedForm returns the binary, interval or Gaussian family, and the names of the
// flags that it is made from.
func (s *solveCommand) closedForm() (family solver.Family, flags string) {
	centre, halfwidth := float64(s.Centre), float64(s.Halfwidth)
	switch s.Family {
	case "binary":
		return solver.Binary{C: centre, D: halfwidth}, "centre halfwidth"
	case "interval":
		return solver.Interval{C: centre, D: halfwidth}, "centre halfwidth"
	}
	return solver.Gaussian{}, ""
}

// solveClosedForm solves the binary, interval or Gaussian family.
func (s *solveCommand) solveClosedForm(c console) error {
	family, flags := s.closedForm()
	if s.Path != "" {
		return s.printPathBounds(c, family, flags)
	}
	withDensity, isContinuous := family.(continuous)
	if isContinuous {
		flags += " density"
	}
	task := "the " + string(s.Family) + " family"
	if err := s.allowOnly(task, flags, pointFlags, "branch"); err != nil {
		return err
	}
	p, err := s.optimum(family)
	if err != nil {
		return err
	}
	var measure any
	if !isContinuous {
		// The binary family's measure is that of a list of its two outcomes, whatever the centre.
		pair, err := solver.NewFinite([]float64{-float64(s.Halfwidth), float64(s.Halfwidth)}, nil)
		if err != nil {
			return err
		}
		measure = pair.Measure(nil, p.Beta)
	}
	a := pointAnswer(p, measure)
	if s.Density != nil {
		a = append(a, field{"density", withDensity.Density(p.Beta, float64(*s.Density))})
	}
	return a.write(c.out, s.JSON)
}

// solveList solves a list of outcomes.
func (s *solveCommand) solveList(c console, utility, prior []float64) error {
	alpha := 1.0 // which is KL
	if s.Alpha != nil {
		alpha = float64(*s.Alpha)
	}
	family, err := solver.NewAlpha(utility, prior, alpha)
	switch {
	case err != nil:
		return err
	case s.Path != "":
		return s.printPathBounds(c, family, utilityFlags+" alpha")
	case s.Measure != nil:
		return s.assess(c, family)
	}
	const task = "an optimum on one list of utilities"
	if err := s.allowOnly(task, utilityFlags, pointFlags, "alpha branch"); err != nil {
		return err
	}
	p, err := s.optimum(family)
	if err != nil {
		return err
	}
	return pointAnswer(p, family.Measure(nil, p.Beta)).write(c.out, s.JSON)
}

// solveUnnormalised prints the conjugate F*(βx), and the information F of any given
// measure, for measures of any mass.
func (s *solveCommand) solveUnnormalised(c console, utility, prior []float64) error {
	if err := s.allowOnly("--unnormalised", utilityFlags, "unnormalised beta measure"); err != nil {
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
