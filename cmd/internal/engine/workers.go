package engine

import (
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/parallel"
)

// Amounts of work, in the nanoseconds of [parallel.Job.CostLeft].
const (
	// worthStarting is the least work for which the workers are downloaded and started.
	worthStarting = 500e6
	// worthLending is the least work that is given to workers that are running.
	worthLending = 50e6
	// fullQueue is how much work a worker has in hand, so that it can go on while the
	// page is busy with a frame.
	fullQueue = 100e6
)

// workers deals the parts of the scene's long jobs to the page's Web Workers. Until some are
// ready, and where there can be none, the engine plays the parts itself. A job with users' code
// in it waits for them.
type workers struct {
	send func(message Object)

	count    int  // that are ready
	askedFor need // when they were last asked to start, since they last had nothing to do

	spec       string // from which they make the jobs
	jobs       []lentJob
	tasks      []task // that are dealt and not finished
	lastTaskID int
}

// need says how much some jobs need the workers.
type need int

const (
	noNeed need = iota
	forSpeed
	forCode // Users' code runs nowhere else.
)

// needOf returns the need of some jobs, which are worth help if they have more work than some.
func needOf(jobs []model.SharedJob, worthHelp float64) need {
	var cost float64
	for _, job := range jobs {
		if job.IsRemote {
			return forCode
		}
		cost += job.CostLeft()
	}
	if cost > worthHelp {
		return forSpeed
	}
	return noNeed
}

type lentJob struct {
	*parallel.Job
	config string // which names it to a worker
}

// task is a part of a job that a worker has.
type task struct {
	id, worker int
	job        *parallel.Job
	part       int
	played     float64
}

// share has the workers help with some jobs, and stops their work on any other. spec
// returns the spec of the jobs' scene.
func (w *workers) share(jobs []model.SharedJob, spec func() string) {
	if w.hasOtherJobThan(jobs) {
		w.recall()
	}
	switch {
	case len(jobs) == 0:
		w.askedFor = noNeed
	case w.count == 0 && needOf(jobs, worthStarting) > w.askedFor:
		w.askedFor = needOf(jobs, worthStarting)
		w.send(Object{"type": "start"})
	case w.count > 0 && needOf(jobs, worthLending) > noNeed:
		w.lend(jobs, spec)
	}
	w.deal()
}

// hasOtherJobThan reports whether an unfinished job is lent that is not among some.
func (w *workers) hasOtherJobThan(jobs []model.SharedJob) bool {
	w.jobs = slices.DeleteFunc(w.jobs, lentJob.Done)
	return slices.ContainsFunc(w.jobs, func(lent lentJob) bool {
		return !slices.ContainsFunc(jobs, func(j model.SharedJob) bool { return j.Job == lent.Job })
	})
}

// lend adds the jobs that are not lent yet.
func (w *workers) lend(jobs []model.SharedJob, spec func() string) {
	before := len(w.jobs)
	for _, job := range jobs {
		if !slices.ContainsFunc(w.jobs, func(lent lentJob) bool { return lent.Job == job.Job }) {
			job.Lend(true)
			w.jobs = append(w.jobs, lentJob{job.Job, job.Config()})
		}
	}
	if len(w.jobs) > before {
		w.spec = spec()
	}
}

// recall takes back all the jobs, and has the workers drop what they are playing.
func (w *workers) recall() {
	for _, t := range w.tasks {
		t.job.Release(t.part)
	}
	for _, job := range w.jobs {
		job.Lend(false)
	}
	if len(w.tasks) > 0 {
		w.send(Object{"type": "drop"})
	}
	w.jobs, w.tasks = nil, nil
}

// deal gives parts to the workers until each has a full queue, or none is left.
func (w *workers) deal() {
	if len(w.jobs) == 0 {
		return
	}
	queued := make([]float64, w.count)
	for _, t := range w.tasks {
		queued[t.worker] += (1 - t.played) * t.job.Cost(t.part)
	}
	for slices.Min(queued) < fullQueue {
		job, part, ok := w.claim()
		if !ok {
			return
		}
		w.lastTaskID++
		t := task{
			id: w.lastTaskID, worker: slices.Index(queued, slices.Min(queued)), job: job.Job, part: part,
		}
		w.tasks = append(w.tasks, t)
		queued[t.worker] += job.Cost(part)
		w.send(Object{
			"type": "play", "worker": t.worker, "task": t.id,
			"spec": w.spec, "job": job.config, "part": part,
		})
	}
}

// claim claims a part of each job in turn, so that their results fill in side by side.
func (w *workers) claim() (job lentJob, part int, ok bool) {
	for range w.jobs {
		job = w.jobs[0]
		w.jobs = append(w.jobs[1:], job)
		if part, ok = job.Claim(); ok {
			break
		}
	}
	return job, part, ok
}

// shareWork gives the workers what they can do of the scene's work.
func (e *Engine) shareWork() {
	if e.scene != nil {
		e.workers.share(e.scene.SharedJobs(), func() string { return e.scene.Spec().String() })
	}
}
