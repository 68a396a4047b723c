package main

import (
	"cmp"
	"context"
	"io"
	"iter"
	"runtime"
	"strconv"

	"github.com/infotrail/infotrail/cmd/internal/sandbox"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model"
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
	infotrail run 'view=bandit&cycles=20' --learner mine.py
	infotrail run 'agents=max,ucb&runs=20' > rewards.csv`
}

func (r *runCommand) Run(ctx context.Context, c console) error {
	s, err := r.parseSimulation()
	if err != nil {
		return err
	}
	if !s.View().Has(spec.Run.Field) {
		return spec.ViewName.Refuse("only the learn and bandit views have a run; add view=learn")
	}
	if s, err = r.addLearners(c, s); err != nil {
		return err
	}
	runs := spec.Runs.Of(s)
	if isBandit(s) && !spec.Runs.Given(s) { // A bandit's default runs are meant for its average.
		runs = 1
	}
	if err := run.CheckSize(len(s.AllAgents()), runs, spec.Cycles.Of(s)); err != nil {
		return err
	}
	pool := sandbox.NewPool()
	defer pool.Close()
	reportOf := func(number int) (runReport, error) {
		one, err := reportRun(ctx, s, number, pool)
		return one, c.noteFailure(err)
	}
	followed, err := reportOf(spec.Run.Of(s))
	if err != nil {
		return err
	}
	for _, code := range spec.Learners.Of(s) {
		c.notePrinted(code.Name, followed.models.Printed(code))
	}
	if runs == 1 {
		return table.WriteLong(c.out, followed.Head(), followed.EveryCycle())
	}
	return writeEveryRun(c.out, runs, followed.Head(), reportOf)
}

func isBandit(s spec.Spec) bool { return s.View().Has(spec.Arms.Field) }

// writeEveryRun writes some runs in turn, with a first column that says which.
func writeEveryRun(
	w io.Writer, runs int, head []string, reportOf func(number int) (runReport, error),
) error {
	var runErr error
	rows := func(yield func([]any, []float64) bool) {
		for number := 1; number <= runs; number++ {
			var one runReport
			if one, runErr = reportOf(number); runErr != nil {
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

// cycleTable is the table of every cycle of one run.
type cycleTable interface {
	Head() []string
	EveryCycle() iter.Seq2[[]any, []float64]
}

// runReport is that table with the models behind it.
type runReport struct {
	cycleTable
	models *model.Cache
}

// reportRun returns the report of one run of a spec, counted from 1. Any learners have made
// their moves, and the rest is computed as it is read.
func reportRun(
	ctx context.Context, s spec.Spec, number int, pool *sandbox.Pool,
) (runReport, error) {
	s, err := s.With(spec.Runs.To("1"), spec.Run.To(strconv.Itoa(number)))
	if err != nil {
		return runReport{}, err
	}
	models := model.NewCache()
	cycles, err := newCycleTable(s, models)
	if err != nil {
		return runReport{}, err
	}
	err = models.FindMoves(ctx, runtime.GOMAXPROCS(0), pool.For(s))
	return runReport{cycles, models}, scene.NameLearner(err)
}

func newCycleTable(s spec.Spec, models *model.Cache) (cycleTable, error) {
	names, withNames := config.AgentNames(s), spec.Names.In(s)
	if isBandit(s) {
		m, err := config.Bandit(s, models)
		return report.Bandit{Model: m, Names: names, WithNames: withNames}, err
	}
	m, err := learnModel(s, models)
	return report.Learn{Model: m, Names: names, WithNames: withNames}, err
}

// learnModel returns the simulation of a spec of the learn view, with nothing computed yet.
// The cache may be nil.
func learnModel(s spec.Spec, models *model.Cache) (*forage.Model, error) {
	c, err := config.Learn(s, nil)
	if err != nil {
		return nil, err
	}
	return forage.New(models, c)
}
