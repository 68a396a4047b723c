package main

import (
	"cmp"
	"io"
	"iter"
	"strconv"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/run"
)

type runCommand struct {
	specArgument
}

func (*runCommand) Help() string {
	return "The run is the one that the page shows for the same spec. With runs above 1 it prints " +
		"every run, and a first column that says which. In a bandit it prints one run, unless " +
		`the spec itself gives runs. The output loads again as data.

Examples:

	infotrail run 'preset=paper&seed=7&cycles=100'
	infotrail run 'view=bandit&cycles=20'
	infotrail run 'agents=max,ucb&runs=20' > rewards.csv`
}

func (r *runCommand) Run(c console) error {
	s, err := r.parseSimulation()
	if err != nil {
		return err
	}
	if !s.View().Has(spec.Run.Field) {
		return spec.ViewName.Refuse("only the learn and bandit views have a run; add view=learn")
	}
	runs := spec.Runs.Of(s)
	if isBandit(s) && !spec.Runs.Given(s) { // A bandit's default runs are meant for its average.
		runs = 1
	}
	if err := run.CheckSize(len(spec.Agents.Of(s)), runs, spec.Cycles.Of(s)); err != nil {
		return err
	}
	followed, err := reportRun(s, spec.Run.Of(s))
	if err != nil {
		return err
	}
	if runs == 1 {
		return table.WriteLong(c.out, followed.Head(), followed.EveryCycle())
	}
	return writeEveryRun(c.out, s, followed.Head())
}

func isBandit(s spec.Spec) bool { return s.View().Has(spec.Arms.Field) }

// writeEveryRun writes the runs of a spec in turn, with a first column that says which.
func writeEveryRun(w io.Writer, s spec.Spec, head []string) error {
	var runErr error
	rows := func(yield func([]any, []float64) bool) {
		for number := 1; number <= spec.Runs.Of(s); number++ {
			var one runReport
			if one, runErr = reportRun(s, number); runErr != nil {
				return
			}
			row := []any{number}
			for cells, numbers := range one.EveryCycle() {
				row = append(row[:1], cells...) // after the run's number
				if !yield(row, numbers) {
					return
				}
			}
		}
	}
	writeErr := table.WriteLong(w, append([]string{"run"}, head...), rows)
	return cmp.Or(writeErr, runErr)
}

// runReport is the table of every cycle of one run.
type runReport interface {
	Head() []string
	EveryCycle() iter.Seq2[[]any, []float64]
}

// reportRun returns the report of one run of a spec, counted from 1.
func reportRun(s spec.Spec, number int) (runReport, error) {
	s, err := s.With(spec.Runs.To("1"), spec.Run.To(strconv.Itoa(number)))
	if err != nil {
		return nil, err
	}
	names, withNames := config.AgentNames(s), spec.Names.In(s)
	if isBandit(s) {
		m, err := config.Bandit(s, nil)
		return report.Bandit{Model: m, Names: names, WithNames: withNames}, err
	}
	m, err := learnModel(s)
	return report.Learn{Model: m, Names: names, WithNames: withNames}, err
}

// learnModel returns the simulation of a spec of the learn view, with nothing computed yet.
func learnModel(s spec.Spec) (*forage.Model, error) {
	c, err := config.Learn(s, nil)
	if err != nil {
		return nil, err
	}
	return forage.New(nil, c)
}
