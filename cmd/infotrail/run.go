package main

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"sync/atomic"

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
	t, err := everyCycle(s, spec.Run.Of(s))
	if err != nil {
		return err
	}
	if runs > 1 {
		t.Head = slices.Concat([]string{"run"}, t.Head)
		t.Rows = func(yield func([]any) bool) {
			for number := 1; number <= runs; number++ {
				var one view.Table
				if one, err = everyCycle(s, number); err != nil {
					return
				}
				numbered := []any{number}
				for row := range one.Rows {
					if numbered = append(numbered[:1], row...); !yield(numbered) {
						return
					}
				}
			}
		}
	}
	written := table.Write(c.out, t.Head, ahead(t))
	return cmp.Or(written, err)
}

// everyCycle returns the table of one run, counted from 1, which is simulated
// as its rows are read.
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
	t := v.EveryCycle()
	return view.Table{Head: t.Head, Rows: func(yield func([]any) bool) {
		v.Work()
		for row := range t.Rows {
			if !yield(row) {
				return
			}
			if row[0] == v.Ready() && v.Ready() < v.Cycles() {
				v.Work()
			}
		}
	}}, nil
}

// ahead computes a table's rows on another core, while earlier ones are printed.
func ahead(t view.Table) iter.Seq[[]any] {
	const batchRows = 1024
	return func(yield func([]any) bool) {
		batches := make(chan []any, 2)
		var stopped atomic.Bool
		go func() {
			defer close(batches)
			var batch []any
			for row := range t.Rows {
				if batch = append(batch, row...); len(batch) == batchRows*len(row) {
					batches <- batch
					batch = make([]any, 0, len(batch))
				}
				if stopped.Load() {
					return
				}
			}
			batches <- batch
		}()
		for batch := range batches {
			for row := range slices.Chunk(batch, len(t.Head)) {
				if stopped.Load() || !yield(row) {
					stopped.Store(true)
				}
			}
		}
	}
}
