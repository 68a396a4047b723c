package scene

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
)

// work is the state of the view's long work.
type work struct {
	mayAsk  bool          // a link began it, so it stops to ask the user if it proves long
	waiting bool          // it is held until Proceed
	spent   time.Duration // on it so far
	// gained is the progress made in that time. It counts the parts that workers dropped
	// unfinished, since they too show the pace.
	gained float64

	lastSliceEnd time.Time
	lastProgress float64
	wasLent      bool // others were playing some of it then
	isIdle       bool // see [Scene.IsIdle]
}

const (
	trialTime      = 400 * time.Millisecond // how long work runs before its length is judged
	secondsUnasked = 5                      // the most work that a link does without a click
)

// The least and the most time between two pictures of the work so far.
const (
	firstRedrawInterval = 250 * time.Millisecond
	lastRedrawInterval  = time.Second
)

// redrawInterval is the time until the picture shows the work so far again. A redraw slows the
// work, and each later run changes the picture less, so the wait grows with the work.
func (w *work) redrawInterval() time.Duration {
	return min(max(w.spent/2, firstRedrawInterval), lastRedrawInterval)
}

// workSlice is how long work runs between looks at whether it should go on.
const workSlice = 20 * time.Millisecond

// resumeWork sets the state of a new view's work. If the latest of the earlier scenes with the
// same work had it on hold, it stays on hold. Other work starts, but if the last scene's was on
// hold, it too stops to ask the user when it proves long.
func (s *Scene) resumeWork(earlier ...savedWork) {
	s.work = work{mayAsk: s.work.waiting, lastProgress: s.Progress()}
	for _, old := range earlier {
		if s.Progress() == 1 || !old.models.HasJobsOf(s.models) {
			continue
		}
		if old.work.waiting {
			s.work = old.work
		}
		return
	}
}

// playsReadyMade reports whether the scene is a run just as a preset or a step of the lesson
// has it. Its work is then modest, and keeps ahead of the playhead, so even a slow
// machine should get on with it and not ask.
func (s *Scene) playsReadyMade() bool {
	_, plays := s.view.(view.Timeline)
	return plays && s.spec.IsReadyMade()
}

// Progress returns the fraction of the view's long work that is done: 1 if
// none is left.
func (s *Scene) Progress() float64 {
	if job, ok := s.view.(model.Job); ok {
		return job.Progress()
	}
	return 1
}

// secondsLeft estimates the work left from the pace so far.
func (s *Scene) secondsLeft() float64 {
	const leastGain = 1e-6 // avoids a division by 0
	gained := max(s.work.gained, leastGain)
	return s.work.spent.Seconds() * (1 - s.Progress()) / gained
}

// Busy reports whether there is work for [Scene.Work] to do.
func (s *Scene) Busy() bool { return !s.work.waiting && s.Progress() < 1 }

// Behind reports whether the cycle under the playhead is still to be computed, or only a draft.
func (s *Scene) Behind() bool {
	drafted, canDraft := s.view.(view.Drafted)
	return s.shown() < s.clock.cycle || canDraft && drafted.IsDraft()
}

// Waiting describes the work that waits for [Scene.Proceed], or is empty.
func (s *Scene) Waiting() string {
	if !s.work.waiting {
		return ""
	}
	amount, unit := s.secondsLeft(), "seconds"
	const mostSeconds = 120
	if amount > mostSeconds {
		amount, unit = amount/60, "minutes"
	}
	amount = max(2, math.Ceil(amount)) // so that the unit is always plural
	return fmt.Sprintf("This scene needs about %.0f more %s of computing.", amount, unit)
}

// Proceed lets long work go ahead.
func (s *Scene) Proceed() { s.work.waiting, s.work.mayAsk = false, false }

// Cancel holds the work that is left, and keeps what is done.
func (s *Scene) Cancel() {
	s.work.waiting = s.Progress() < 1
	s.screen.stale = true
}

// Work does long work for about the given time, and reports whether the picture is due to be
// drawn again. It returns early if all that is left is lent to others: see [Scene.SharedJobs].
func (s *Scene) Work(budget time.Duration) (redraw bool) {
	if !s.Busy() {
		// Others may have finished the work since the last slice.
		redraw, s.work.wasLent = s.work.wasLent, false
		s.screen.stale = s.screen.stale || redraw
		return redraw
	}
	job := s.view.(model.Job)
	start := time.Now()
	s.work.wasLent = s.isLent()
	s.work.lastProgress = min(s.work.lastProgress, job.Progress()) // Parts may have been dropped.
	s.work.isIdle = false
	for job.Progress() < 1 && time.Since(start) < budget && !s.work.isIdle {
		before := job.Progress()
		job.Work()
		s.work.isIdle = s.work.wasLent && job.Progress() == before
	}
	s.countSlice(start, budget)
	if s.work.mayAsk && s.work.spent > trialTime && s.secondsLeft() > secondsUnasked {
		s.Cancel()
	}
	if job.Progress() == 1 || time.Since(s.screen.laidOutAt) > s.work.redrawInterval() {
		s.screen.stale = true
	}
	return s.screen.stale
}

// countSlice adds a slice that has just ended to the time spent and the progress gained. Work
// that is lent has gone on since the slice before, too.
func (s *Scene) countSlice(start time.Time, budget time.Duration) {
	longest := 2 * budget
	if s.work.wasLent && !s.work.lastSliceEnd.IsZero() {
		start, longest = s.work.lastSliceEnd, firstRedrawInterval
	}
	// Anything longer was held up by something else, and says little of the pace.
	s.work.spent += min(time.Since(start), longest)
	s.work.lastSliceEnd = time.Now()
	s.work.gained += s.Progress() - s.work.lastProgress
	s.work.lastProgress = s.Progress()
}

// SharedJobs returns the unfinished jobs that another program can help with, given only the
// scene's spec: see [config.SharedJobs]. There are none while the work is held.
func (s *Scene) SharedJobs() []model.SharedJob {
	if s.work.waiting || s.data != nil {
		return nil
	}
	return slices.DeleteFunc(s.models.Shared(), model.SharedJob.Done)
}

// IsIdle reports whether the last slice of work found nothing to do but wait for jobs that
// are lent.
func (s *Scene) IsIdle() bool { return s.work.isIdle && s.isLent() }

func (s *Scene) isLent() bool { return slices.ContainsFunc(s.SharedJobs(), model.SharedJob.IsLent) }

// Finish does all the work that is left, on every core, unless ctx ends first. It tells
// progress, which may be nil, the fraction done.
func (s *Scene) Finish(ctx context.Context, progress func(float64)) error {
	s.Proceed()
	tell := func() {
		if progress != nil {
			progress(s.Progress())
		}
	}
	if s.Busy() {
		s.screen.stale = true
		if err := s.finishShared(ctx, tell); err != nil {
			return err
		}
	}
	for s.Busy() {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.Work(workSlice)
		tell()
	}
	return nil
}

// finishShared finishes the jobs that other cores or a sandbox can take. It calls tell as they go.
func (s *Scene) finishShared(ctx context.Context, tell func()) error {
	var sandbox model.Sandbox
	if s.scripts.sandboxes != nil {
		sandbox = s.scripts.sandboxes(s.spec)
	}
	cores := runtime.GOMAXPROCS(0)
	for _, job := range s.models.Shared() {
		// A browser gives Go one core, and there goroutines would only keep the page waiting.
		if job.Done() || cores == 1 && !job.IsRemote {
			continue
		}
		if err := job.Finish(ctx, cores, sandbox, func(float64) { tell() }); err != nil {
			return NameLearner(err)
		}
	}
	return nil
}
