package model

import (
	"fmt"

	"github.com/infotrail/infotrail/solver/parallel"
)

// Shared is a [Job] whose parts other cores can play. A model that embeds it is among
// the [Cache.Shared].
type Shared struct{ Parts *parallel.Job }

// Work plays about a millisecond of the parts, unless they are lent to others.
func (s Shared) Work() { s.Parts.Work() }

// Progress returns the fraction of the parts that is played.
func (s Shared) Progress() float64 { return s.Parts.Progress() }

func (s Shared) parts() *parallel.Job { return s.Parts }

// SharedJob is the work of a [Shared] model in a cache.
type SharedJob struct {
	*parallel.Job
	config any
}

// Config writes out the job's configuration. Two programs have the same job if they
// write the same.
func (j SharedJob) Config() string { return fmt.Sprint(j.config) }

// Shared returns the jobs that other cores can help with, finished or not.
func (c *Cache) Shared() (jobs []SharedJob) {
	if c == nil {
		return nil
	}
	for _, e := range c.entries {
		if shared, ok := e.model.(interface{ parts() *parallel.Job }); ok {
			jobs = append(jobs, SharedJob{shared.parts(), e.config})
		}
	}
	return jobs
}
