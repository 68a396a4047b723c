// Package worker plays parts of the page's long jobs. One runs in each Web Worker, and the
// engine deals the parts out. It knows nothing of the browser: cmd/worker connects it.
package worker

import (
	"errors"
	"time"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/parallel"
)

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
	Result     parallel.Result // once it is finished
}

// Worker plays one task at a time. Its zero value is ready for use.
type Worker struct {
	jobs map[string]*parallel.Job // of the last spec that it has read, as in Task.Job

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
	}
	for !w.part.Work() {
		if time.Since(start) >= budget {
			return Report{Played: w.part.Progress()}, nil
		}
	}
	result := w.part.Result()
	w.part = nil
	return Report{Played: 1, IsFinished: true, Result: result}, nil
}

// jobOf returns a task's job. It reads the spec only for a job that it does not have.
func (w *Worker) jobOf(t Task) (*parallel.Job, error) {
	if job, ok := w.jobs[t.Job]; ok {
		return job, nil
	}
	s, err := spec.Parse(t.Spec)
	if err != nil {
		return nil, err
	}
	jobs, err := config.SharedJobs(s)
	if err != nil {
		return nil, err
	}
	w.jobs = map[string]*parallel.Job{}
	for _, job := range jobs {
		w.jobs[job.Config()] = job.Job
	}
	if job, ok := w.jobs[t.Job]; ok {
		return job, nil
	}
	return nil, errors.New("the spec has no such job")
}
