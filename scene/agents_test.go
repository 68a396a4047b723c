package scene_test

import (
	"slices"
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
)

func TestTheMenuOffersJustTheAgentsThatAViewTakes(t *testing.T) {
	t.Parallel()
	for _, view := range []string{"learn", "bandit", "experiment", "experiment&kind=bandit"} {
		s := open(t, "cycles=10&runs=2&view="+view)
		offered := setting(t, s, "agents").Options
		for _, kind := range spec.Agents.Options {
			err := s.Edit("agents", kind.Value)
			isKind := func(o spec.Option) bool { return o.Value == kind.Value }
			if isOffered := slices.ContainsFunc(offered, isKind); isOffered != (err == nil) {
				t.Errorf("%s: %s is offered: %v. Choosing it gives %v", view, kind.Value, isOffered, err)
			}
		}
	}
}
