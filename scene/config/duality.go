package config

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/duality"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/spec"
)

// Duality returns the model of a spec of the duality view. It reads the problem
// and the free measure as [Theory] does. The cache may be nil.
func Duality(s spec.Spec, models *model.Cache) (*duality.Model, error) {
	if n := len(slices.Concat(spec.Utility.Of(s)...)); n != duality.Outcomes {
		return nil, spec.Utility.Refuse(fmt.Sprintf(
			"the duality view takes 3 utilities, not %d; the theory view takes any number", n))
	}
	problem, err := theoryFiniteProblem(s, models)
	if err != nil {
		return nil, err
	}
	given, key := theoryConstraint(s)
	point, err := given.Solve(problem.Family)
	if err != nil {
		return nil, key.Refuse(err.Error())
	}
	c := duality.Config{Family: problem.Discrete, Radius: point.Info}
	if given.Quantity == theory.Info {
		c.Radius = given.Value // the ball grows on after this utility's optimum has saturated
	}
	free, err := theoryFree(s, problem)
	if err != nil {
		return nil, err
	}
	if c.Measure, err = free.Measure(); err != nil {
		return nil, spec.Measure.Refuse(err.Error())
	}
	return getOrRefuse(models, c, duality.New, key.Field)
}
