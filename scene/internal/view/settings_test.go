package view_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// picture returns what a scene paints at its end. Its operations outlive the next change.
func picture(t *testing.T, s scenetest.Scene) []draw.Op {
	t.Helper()
	s.Must(s.Finish(t.Context(), nil))
	s.Pause()
	s.Seek(spec.MaxCycles)
	p, _ := s.Frame()
	ops := slices.Concat(p.Back.Ops, p.Front.Ops)
	for i := range ops {
		ops[i].Points, ops[i].Colors = slices.Clone(ops[i].Points), slices.Clone(ops[i].Colors)
	}
	return ops
}

func TestAKeyIsOfferedJustWhereItChangesThePicture(t *testing.T) {
	t.Parallel()
	const rewards = "reward\n0\n1\n2\n2\n1\n2\n"
	learn := []string{
		"p=0.3",
		"horizon=2",
		"prior=flat",
		"cell=1",
		"triangle=right",
		"axes=3,-1,5",
		"seed=5",
		"strength=3",
		"ends=ring",
	}
	theory := []string{
		"alpha=2",
		"centre=1",
		"halfwidth=2",
		"measure=flat",
		"branch=lower",
		"triangle=right",
	}
	experiment := []string{"levels=0,3", "ends=ring", "against=noisy", "values=0.1,0.7", "p=0.3"}
	for _, c := range []struct {
		link, data string
		changes    []string
	}{
		{"cycles=200", "", learn}, {"cycles=200&lens=joint", "", learn},
		{"cycles=200&preset=choices&panels=simplex", "", learn},
		{"zoom=off", rewards, learn},
		{"preset=three", "", theory}, {"preset=die&info=0.2", "", theory}, {"preset=binary", "", theory},
		{"preset=interval&info=0.2", "", theory}, {"preset=gaussian", "", theory},
		{"view=experiment&runs=2&cycles=50", "", []string{"p=0.3", "follow=1"}},
		{"preset=trajectory-fig3&runs=2&cycles=50&panels=reward", "", []string{"p=0.3", "follow=1"}},
		{"view=experiment&runs=2&cycles=50&world=0.5,0", "", []string{"p=0.3"}},
		{"view=experiment&runs=2&cycles=50", "", experiment},
		{"preset=learners&runs=10&cycles=50&agents=max,noisy&bars=sd", "", experiment},
		{"preset=learners&runs=10&cycles=50&panels=pairs", "", []string{"bars=sd", "against=ucb"}},
		{"view=experiment&runs=10&cycles=50&vary=forget&bars=sd", "", experiment},
		{"view=channel", "", []string{"axes=3,-1,5"}},
		{"view=channel&panels=table", "", []string{"axes=3,-1,5"}},
	} {
		for _, change := range c.changes {
			s := scenetest.Open(t, c.link)
			if c.data != "" {
				_, err := s.Import("rewards.csv", strings.NewReader(c.data), table.Columns{})
				s.Must(err)
			}
			offered := func() bool {
				return slices.ContainsFunc(
					view.Settings(s.View(), s.Spec()),
					func(key *spec.Field) bool { return strings.HasPrefix(change, key.Name+"=") },
				)
			}
			before, was := picture(t, s), offered()
			if err := s.Set(change); err != nil {
				if was || c.data == "" {
					t.Errorf("%s refuses %s: %v", c.link, change, err)
				}
				continue // imported rewards refuse the keys of a simulation
			}
			// Imported rewards have a flat prior already.
			if changed := !reflect.DeepEqual(
				picture(t, s),
				before,
			); changed != was &&
				(c.data == "" || change != "prior=flat") {
				t.Errorf("%s: %s changes the picture: %v; is offered: %v", c.link, change, changed, was)
			}
			if !offered() {
				t.Errorf("%s cannot be cleared from %s", change, s.Spec())
			}
		}
	}
}
