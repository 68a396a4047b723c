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
	m, err := theoryOptimum(s, models, problem)
	if err != nil {
		return nil, err
	}
	c := duality.Config{Family: m.Discrete, Radius: m.Point.Info, Measure: m.Free.Measure}
	if m.Given.Quantity == theory.Info {
		c.Radius = m.Given.Value // the ball grows on after this utility's optimum has saturated
	}
	return getOrRefuse(models, c, duality.New, spec.Info.Field)
}
