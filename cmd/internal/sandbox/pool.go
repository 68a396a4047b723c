// Package sandbox runs users' code for the command. Starlark cannot limit a script's memory, or
// the time that one step takes. So scripts run in child processes, which can be killed. Each
// child is the command itself, and plays the same tasks as a worker of the page.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/infotrail/infotrail/cmd/internal/worker"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/parallel"
)

// Pool has up to one child for each core. It starts them as they are needed.
type Pool struct {
	idle chan *process // a nil one is still to be started
}

// NewPool returns a pool with no child yet. The caller must close it.
func NewPool() *Pool {
	p := &Pool{idle: make(chan *process, runtime.GOMAXPROCS(0))}
	for range cap(p.idle) {
		p.idle <- nil
	}
	return p
}

// Close ends the children, once their tasks are over.
func (p *Pool) Close() {
	for range cap(p.idle) {
		if child := <-p.idle; child != nil {
			child.end()
		}
	}
	close(p.idle)
}

// For returns the sandbox for the jobs of a spec. Each job brings its own learners, so the spec
// need not hold them, and there may be more than one spec could.
func (p *Pool) For(s spec.Spec) model.Sandbox {
	return func(ctx context.Context, job model.SharedJob, progress func(float64)) error {
		// The name of a file may be one that no spec can hold.
		learners := slices.Clone(job.Code)
		for i := range learners {
			learners[i].Name = spec.LearnerName(learners[i].Name, learners[:i])
		}
		own, err := s.With(spec.LearnersTo(learners), spec.Against.To(""), spec.Lesson.To(""))
		if err != nil {
			return err
		}
		link, config := own.String(), job.Config()
		play := func(ctx context.Context, part int, played func(float64)) (parallel.Result, error) {
			return p.play(ctx, worker.Task{Spec: link, Job: config, Part: part}, played)
		}
		return job.RunWith(ctx, cap(p.idle), play, progress)
	}
}

// play plays a task in a child that is free.
func (p *Pool) play(
	ctx context.Context, task worker.Task, progress func(float64),
) (result parallel.Result, err error) {
	child, isOpen := <-p.idle
	if !isOpen {
		return result, errors.New("the processes that run learners have been ended")
	}
	defer func() { p.idle <- child }()
	if child == nil || child.isEnded {
		if child, err = startProcess(); err != nil {
			return result, fmt.Errorf("cannot start a process to run learners: %w", err)
		}
	}
	report, err := child.play(ctx, task, progress)
	if report.Stopped != nil {
		return result, report.Stopped
	}
	return report.Result, err
}
