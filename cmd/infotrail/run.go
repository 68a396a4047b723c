package main

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/learn"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver/run"
)

type runCommand struct {
	specArgument
}

func (*runCommand) Help() string {
	return `The run is the one that the page shows for the same spec. With runs above 1 it prints every run, and a first column that says which. The output loads again as data.

Examples:

	infotrail run 'preset=paper&seed=7&cycles=100'
	infotrail run 'agents=max,ucb&runs=20' > rewards.csv`
}

func (r *runCommand) Run(c console) error {
	s, err := r.parse()
	if err != nil {
		return err
	}
	if s.View().Name != "learn" {
		return spec.ViewName.Refuse("only the learn view has a run; add view=learn")
	}
	runs := spec.Runs.Of(s)
	if err := run.CheckSize(len(spec.Agents.Of(s)), runs, spec.Cycles.Of(s)); err != nil {
		return err
	}
	if runs == 1 {
		t, err := everyCycle(s, spec.Run.Of(s))
		if err != nil {
			return err
		}
		return table.Write(c.out, t.Head, t.Rows)
	}
	t, err := everyCycle(s, 1)
	if err != nil {
		return err
	}
	written := table.Write(c.out, slices.Concat([]string{"run"}, t.Head), func(yield func([]any) bool) {
		for number := 1; err == nil; number++ {
			numbered := []any{number}
			for row := range t.Rows {
				if numbered = append(numbered[:1], row...); !yield(numbered) {
					return
				}
			}
			if number == runs {
				return
			}
			t, err = everyCycle(s, number+1)
		}
	})
	return cmp.Or(err, written)
}

// everyCycle returns the table of one run, counted from 1.
func everyCycle(s spec.Spec, number int) (view.Table, error) {
	s, err := s.With(spec.Runs.To("1"), spec.Run.To(strconv.Itoa(number)))
	if err != nil {
		return view.Table{}, err
	}
	opened, err := learn.New(view.Input{Spec: s})
	if err != nil {
		return view.Table{}, err
	}
	v := opened.(*learn.View)
	for v.Ready() < v.Cycles() {
		v.Work()
	}
	return v.EveryCycle(), nil
}
