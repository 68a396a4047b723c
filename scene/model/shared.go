package model

import (
	"context"
	"fmt"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/parallel"
)

// Shared is a [Job] whose parts other cores can play. A model that embeds it is among
// the [Cache.Shared].
type Shared struct {
	Parts *parallel.Job
	Code  []agent.Code // the users' learners that play in them
}

// Share returns the model of a job in which some agents play.
func Share(parts *parallel.Job, agents []agent.Config) *Shared {
	s := &Shared{Parts: parts}
	for _, a := range agents {
		if code, isScript := a.Code(); isScript {
			s.Code = append(s.Code, code)
		}
	}
	return s
}

// Work plays about a millisecond of the parts, unless they are lent to others.
func (s *Shared) Work() { s.Parts.Work() }

// Progress returns the fraction of the parts that is played.
func (s *Shared) Progress() float64 { return s.Parts.Progress() }

// Job returns the work as other cores take it, given the configuration that it is cached under.
func (s *Shared) Job(config any) SharedJob { return SharedJob{s.Parts, s.Code, config} }

// SharedJob is the work of a [Shared] model in a cache.
type SharedJob struct {
	*parallel.Job
	Code   []agent.Code // as in [Shared]
	config any
}

// Config writes out the job's configuration. Two programs have the same job if they
// write the same.
func (j SharedJob) Config() string { return fmt.Sprintf("%#v", j.config) }

// Sandbox finishes a job in which users' code plays, somewhere that the code can be killed.
// If the code fails, the error is an [*agent.ScriptError].
type Sandbox func(ctx context.Context, job SharedJob, progress func(done float64)) error

// Finish finishes the job on some goroutines, or if it is remote in a sandbox, which may be nil.
func (j SharedJob) Finish(
	ctx context.Context, workers int, sandbox Sandbox, progress func(done float64),
) error {
	if j.IsRemote && sandbox != nil {
		return sandbox(ctx, j, progress)
	}
	return j.Run(ctx, workers, progress)
}

// Shared returns the jobs that other cores can help with, finished or not.
func (c *Cache) Shared() (jobs []SharedJob) {
	if c == nil {
		return nil
	}
	for _, e := range c.entries {
		if shared, ok := e.model.(interface{ Job(config any) SharedJob }); ok {
			jobs = append(jobs, shared.Job(e.config))
		}
	}
	return jobs
}
