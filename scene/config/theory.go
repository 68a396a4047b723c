package config

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// Theory returns the model of a spec of the theory view. Only solving shows whether
// some values can be met, so it makes the model as well as its configuration. The
// cache may be nil.
func Theory(s spec.Spec, models *model.Cache) (*theory.Model, error) {
	problem, err := theoryProblem(s, models)
	if err != nil {
		return nil, err
	}
	return theoryOptimum(s, models, problem)
}

// theoryOptimum returns the model of a problem, with the spec's optimum and free measure.
func theoryOptimum(
	s spec.Spec, models *model.Cache, problem *theory.Problem,
) (*theory.Model, error) {
	given, key := theoryConstraint(s)
	c := theory.Config{Problem: problem, Given: given}
	if problem.Discrete != nil {
		var err error
		if c.Free, err = theoryFree(s, models, problem); err != nil {
			return nil, err
		}
	}
	return getOrRefuse(models, c, theory.New, key.Field)
}

// getOrRefuse returns the model of a configuration, or its error under the name of a key.
func getOrRefuse[C, M any](
	models *model.Cache, c C, build func(C) (*M, error), key *spec.Field,
) (*M, error) {
	m, err := model.Get(models, c, build)
	if err != nil {
		return nil, key.Refuse(err.Error())
	}
	return m, nil
}

func theoryProblem(s spec.Spec, models *model.Cache) (*theory.Problem, error) {
	kind := theory.Kind(slices.Index(theory.KindNames, spec.Family.Of(s)))
	if kind == theory.Finite {
		return theoryFiniteProblem(s, models)
	}
	return getOrRefuse(models, theory.ProblemConfig{
		Kind: kind, Centre: spec.Centre.Of(s), HalfWidth: spec.HalfWidth.Of(s),
		Compare: spec.Layers.Of(s).Has("compare"),
	}, theory.NewProblem, spec.HalfWidth.Field)
}

// theoryFiniteProblem returns the problem of a spec's utilities, prior and α.
func theoryFiniteProblem(s spec.Spec, models *model.Cache) (*theory.Problem, error) {
	rows := spec.Utility.Of(s)
	if len(rows) > 1 && len(rows[0]) > 1 {
		return nil, spec.Utility.Refuse(
			"this view takes one list, not a table; the channel view takes tables")
	}
	// A row is not copied, so the cache sees at once that a long one is the same.
	c := theory.ProblemConfig{
		Utility: rows[0], Prior: spec.Prior.Of(s).Weights, Alpha: spec.Alpha.Of(s),
	}
	if len(rows) > 1 {
		c.Utility = slices.Concat(rows...)
	}
	if err := theoryCheckLength(spec.Prior.Field, c.Prior, len(c.Utility)); err != nil {
		return nil, err
	}
	if c.Alpha == 1 {
		return getOrRefuse(models, c, theory.NewProblem, spec.Utility.Field)
	}
	const mostOutcomes = 256 // a picture's hundred solves for any other α then fit in a frame
	if len(c.Utility) > mostOutcomes {
		return nil, spec.Alpha.Refuse(fmt.Sprintf(
			"the limit is %d utilities unless it is 1; infotrail solve takes more", mostOutcomes))
	}
	return getOrRefuse(models, c, theory.NewProblem, spec.Alpha.Field)
}

// theoryCheckLength refuses a key that gives weights, but not one for each outcome.
func theoryCheckLength(key *spec.Field, weights []float64, outcomes int) error {
	if weights == nil || len(weights) == outcomes {
		return nil
	}
	return key.Refuse(fmt.Sprintf(
		"%d weights for %d utilities; give one for each, or set %s to auto",
		len(weights), outcomes, key.Name))
}

// theoryConstraint returns what picks the optimum, and the key that gives it.
func theoryConstraint(s spec.Spec) (theory.Constraint, spec.Key[float64]) {
	switch {
	case spec.Info.In(s):
		c := theory.Constraint{Quantity: theory.Info, Value: spec.Info.Of(s)}
		if spec.Branch.Of(s) == "lower" {
			c.Branch = solver.Lower
		}
		return c, spec.Info
	case spec.Mean.In(s):
		return theory.Constraint{Quantity: theory.Mean, Value: spec.Mean.Of(s)}, spec.Mean
	}
	return theory.Constraint{Quantity: theory.Beta, Value: spec.Beta.Of(s)}, spec.Beta
}

// theoryFree reads the free measure, which must keep to the outcomes that have prior mass.
func theoryFree(s spec.Spec, models *model.Cache, problem *theory.Problem) (*theory.Free, error) {
	asked := spec.Measure.Of(s)
	c := theory.FreeConfig{Problem: problem, Weights: asked.Weights, Flat: asked.Flat}
	if err := theoryCheckLength(spec.Measure.Field, c.Weights, problem.Outcomes()); err != nil {
		return nil, err
	}
	for i, weight := range c.Weights {
		if weight > 0 && problem.Discrete.Prior()[i] == 0 {
			return nil, spec.Measure.Refuse(fmt.Sprintf(
				"outcome %d has weight here but none in the prior, which no information can buy", i+1))
		}
	}
	return getOrRefuse(models, c, theory.NewFree, spec.Measure.Field)
}
