package main

import (
	"cmp"
	"strconv"

	"github.com/infotrail/infotrail/scene/learn"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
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
	s, err := r.parseSimulation()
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
	v, err := openRun(s, spec.Run.Of(s))
	if err != nil {
		return err
	}
	if runs == 1 {
		return table.WriteLong(c.out, v.Head(), v.EveryCycle())
	}
	written := table.WriteLong(c.out, append([]string{"run"}, v.Head()...), func(yield func([]any, []float64) bool) {
		for number := 1; number <= runs; number++ {
			if v, err = openRun(s, number); err != nil {
				return
			}
			numbered := []any{number}
			for cells, numbers := range v.EveryCycle() {
				if numbered = append(numbered[:1], cells...); !yield(numbered, numbers) {
					return
				}
			}
		}
	})
	return cmp.Or(written, err)
}

// openRun returns the view of one run, counted from 1.
func openRun(s spec.Spec, number int) (*learn.View, error) {
	s, err := s.With(spec.Runs.To("1"), spec.Run.To(strconv.Itoa(number)))
	if err != nil {
		return nil, err
	}
	return learn.Open(s)
}
