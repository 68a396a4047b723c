package widget_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// painted returns a copy of what a scene paints.
func painted(s scenetest.Scene) []draw.Op {
	picture, _ := s.Frame()
	ops := slices.Clone(picture.Back.Ops)
	for i := range ops {
		ops[i].Points, ops[i].Colors = slices.Clone(ops[i].Points), slices.Clone(ops[i].Colors)
	}
	return ops
}

func TestEveryPanelOffersJustTheKeysThatItUses(t *testing.T) {
	t.Parallel()
	theory := []string{"beta=0.3", "branch=lower", "triangle=right"}
	with := func(more ...string) []string { return slices.Concat(theory, more) }
	for link, changes := range map[string][]string{
		"preset=three&info=0.2": with("measure=1,2,9", "prior=1,2,9", "utility=0,3,4", "centre=1"),

		"preset=three&info=0.2&layers=curve":   {"beta=-1", "branch=lower", "measure=1,2,9"},
		"preset=three&info=0.2&layers=tangent": theory,

		"preset=die&info=0.2":      with("measure=flat"),
		"preset=binary&info=0.2":   with("measure=1,9", "alpha=2", "prior=1,9"),
		"preset=gaussian&info=0.2": {"beta=0.3", "triangle=right", "measure=flat", "centre=1"},
		"view=duality&layers=sets": {"measure=1,2,9"},

		"view=duality": {"measure=1,2,9", "triangle=right", "alpha=2", "info=0.4", "prior=1,2,9"},
		"view=channel": {
			"beta=3", "info=0.1", "mean=0.95", "layers=none", "axes=3,-1,5", "prior=1,9", "states=a,b",
		},
	} {
		for _, panel := range scenetest.Open(t, link).Spec().View().Panels {
			for _, change := range changes {
				s := scenetest.Open(t, link+"&panels="+panel.Value)
				parsed, err := spec.Changes(change)
				s.Must(err)
				offered, before := s.View().(view.Selective).Uses(parsed[0].Field), painted(s)
				s.Must(s.Set(change))
				if used := !reflect.DeepEqual(painted(s), before); used != offered {
					key, _, _ := strings.Cut(change, "=")
					t.Errorf("%s, panel %s: %s is used: %v; is offered: %v",
						link, panel.Value, key, used, offered)
				}
			}
		}
	}
}
