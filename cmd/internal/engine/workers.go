package engine

import (
	"slices"

	"github.com/infotrail/infotrail/cmd/internal/worker"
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
// ready, and where there can be none, the engine plays the parts itself.
type workers struct {
	send func(message Object)

	count    int  // that are ready
	hasAsked bool // for them to be started, since they last had nothing to do

	spec       string // from which they make the jobs
	jobs       []lentJob
	tasks      []task // that are dealt and not finished
	lastTaskID int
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
	var cost float64
	for _, job := range jobs {
		cost += job.CostLeft()
	}
	switch {
	case len(jobs) == 0:
		w.hasAsked = false
	case w.count == 0 && cost > worthStarting && !w.hasAsked:
		w.hasAsked = true
		w.send(Object{"type": "start"})
	case w.count > 0 && cost > worthLending:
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
		if !job.IsLent() {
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

// setWorkers takes the number of workers that are ready. It is 0 once they have ended or failed.
func (e *Engine) setWorkers(args Arguments) (any, error) {
	count, err := wholeOr(args, "count", 0)
	if err != nil {
		return nil, err
	}
	w := &e.workers
	if count < w.count {
		w.recall()
		w.hasAsked = false
	}
	w.count = count
	e.shareWork()
	e.host.RequestWork()
	return nil, nil
}

// takeReport takes what a worker says of a task: its result, or else the share played.
func (e *Engine) takeReport(args Arguments) (any, error) {
	w := &e.workers
	id := int(numberOr(args, "task", 0))
	i := slices.IndexFunc(w.tasks, func(t task) bool { return t.id == id })
	if i < 0 {
		return nil, nil // It was recalled while its report was on the way.
	}
	t := &w.tasks[i]
	if numbers := args.Bytes("numbers"); numbers != nil {
		result, err := worker.DecodeResult(numbers, args.Texts("errors"))
		if err != nil {
			return nil, err
		}
		t.job.Finish(t.part, result)
		w.tasks = slices.Delete(w.tasks, i, i+1)
	} else {
		t.played = numberOr(args, "played", 0)
		t.job.Report(t.part, t.played)
	}
	w.deal()
	e.host.RequestWork()
	return nil, nil
}

// shareWork gives the workers what they can do of the scene's work.
func (e *Engine) shareWork() {
	if e.scene != nil {
		e.workers.share(e.scene.SharedJobs(), func() string { return e.scene.Spec().String() })
	}
}
