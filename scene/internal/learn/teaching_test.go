package learn_test

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// The links and answers are those of docs/teaching.md. The experiment view
// tests exercises 4 and 6.
func TestExercisesShowTheirAnswers(t *testing.T) {
	t.Parallel()
	for link, answers := range map[string][]string{
		"view=theory&beta=1":                                  {"U = 1.58", "0.266"},
		"view=theory&measure=0.2,0.8,0&info=0.598":            {"0.598", "1.82", "1.02"},
		"agents=uniform,max,randml&at=3000&play=0":            {"0.05 2,931", "0.97 2,433", "0.12 5,312"},
		"view=channel&utility=1,0;0,1&prior=0.3,0.7&info=0.2": {"63%", " 4%", "0.8567", "earns 0.7."},
	} {
		s := scenetest.Open(t, link)
		s.Must(s.Finish(t.Context(), nil))
		says(t, s.Words(), answers...)
	}
}

// docs/model.md gives these numbers for players who learn nothing. Each ends up
// against a wall, so in the long run its measure is that of the cell there.
func TestAFixedMoveHasInformationAndShortfall(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		move            string
		measure         []float64
		info, shortfall float64
	}{{"R", []float64{0.1, 0, 0.9}, 0.81, 0.11}, {"L", []float64{0.2, 0.8, 0}, 0.55, 0.98}} {
		s := scenetest.Open(t, "agents=you&cycles=60000&moves="+strings.Repeat(c.move, 60000))
		s.Must(s.Finish(t.Context(), nil))
		readout := s.Readout()
		if got := readout.Agents[0].Measure; !floats.EqualApprox(got, c.measure, 0.01) {
			t.Errorf("always %s gives %v, want %v", c.move, got, c.measure)
		}
		family, err := solver.NewFinite(readout.Utility, readout.Prior)
		s.Must(err)
		info := family.Info(c.measure)
		bound, err := family.AtInfo(info, solver.Upper)
		s.Must(err)
		if math.Abs(info-c.info) > 0.005 ||
			math.Abs(bound.Mean-family.Mean(c.measure)-c.shortfall) > 0.005 {
			t.Errorf("always %s has I = %v and the bound %v", c.move, info, bound.Mean)
		}
	}
}

func TestNoLessonStepHasATangentWithoutItsCurve(t *testing.T) {
	t.Parallel()
	for i, step := range assets.Lesson() {
		layers := spec.Layers.Of(scenetest.Open(t, step.Spec).Spec())
		if layers.Has("tangent") && !layers.Has("curve") {
			t.Errorf("step %d has the layers %v", i+1, layers)
		}
	}
}
