// Package worker plays parts of long jobs, in a program that can be killed. The page runs one in
// each Web Worker, and the command runs one in each child process that plays users' code. It
// knows nothing of either: cmd/worker and cmd/internal/sandbox connect it.
package worker

import (
	"errors"
	"time"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/typed"
)

// TimeSlice is how long a worker should play before it reports, and reads its messages.
const TimeSlice = 25 * time.Millisecond

// Task is one part of a job. A worker makes the job itself, from the scene's spec.
type Task struct {
	ID   int // No two that a worker gets have the same.
	Spec string
	Job  string // which of the spec's jobs, as [model.SharedJob.Config] writes it
	Part int
}

// Report says how far a task has got.
type Report struct {
	Played     float64 // as a share of the task
	IsFinished bool
	Result     parallel.Result    // once it is finished
	Stopped    *agent.ScriptError // if a user's code has failed, which ends the task too
}

// Worker plays one task at a time.
type Worker struct {
	// Interpreter runs users' code. The engine uses this package too, and so it names none.
	Interpreter agent.Interpreter
	Heartbeat   Heartbeat // for the interpreter to call

	spec string                   // the last that it has read
	jobs map[string]*parallel.Job // of that spec, as in Task.Job

	taskID int
	part   *parallel.Part // nil between tasks
}

// Play plays a task for about so long. It goes on where it stopped, if the task is the
// same as in the last call.
func (w *Worker) Play(t Task, budget time.Duration) (Report, error) {
	start := time.Now()
	if w.part == nil || w.taskID != t.ID {
		job, err := w.jobOf(t)
		if err != nil {
			return Report{}, err
		}
		w.taskID, w.part = t.ID, job.Start(t.Part)
		w.Heartbeat.name = "" // Each task names its script afresh.
	}
	part := w.part
	for !part.Work() && part.Err() == nil {
		if time.Since(start) >= budget {
			return Report{Played: part.Progress()}, nil
		}
	}
	w.part = nil
	if err := part.Err(); err != nil {
		return reportFailure(err)
	}
	return Report{Played: 1, IsFinished: true, Result: part.Result()}, nil
}

// reportFailure returns the report of a script's error. Any other error stays one.
func reportFailure(err error) (Report, error) {
	cause, isOfScript := errors.AsType[*agent.ScriptError](err)
	failure, isOfRun := errors.AsType[*run.Error](err)
	if !isOfScript || !isOfRun {
		return Report{}, err
	}
	stopped := *cause
	stopped.Run = failure.Run + 1
	stopped.Cause = typed.OneLine(stopped.Cause) // It may quote the script's own text.
	return Report{Stopped: &stopped}, nil
}

// jobOf returns a task's job.
func (w *Worker) jobOf(t Task) (*parallel.Job, error) {
	if w.jobs == nil || t.Spec != w.spec {
		if err := w.read(t.Spec); err != nil {
			return nil, err
		}
	}
	if job, ok := w.jobs[t.Job]; ok && !job.IsRemote {
		return job, nil
	}
	return nil, errors.New("the spec has no such job")
}

// read makes the jobs of a spec.
func (w *Worker) read(link string) error {
	s, err := spec.Parse(link)
	if err != nil {
		return err
	}
	jobs, err := config.SharedJobs(s.RunBy(w.Interpreter))
	if err != nil {
		return err
	}
	w.spec, w.jobs = link, map[string]*parallel.Job{}
	for _, job := range jobs {
		w.jobs[job.Config()] = job.Job
	}
	return nil
}
