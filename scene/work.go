package scene

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
)

// work is the state of the view's long work.
type work struct {
	mayAsk  bool          // a link began it, so it stops to ask the user if it proves long
	waiting bool          // it is held until Proceed
	spent   time.Duration // on it so far
	from    float64       // its progress before that time was spent
}

const (
	trialTime      = 400 * time.Millisecond // how long work runs before its length is judged
	secondsUnasked = 5                      // the most work that a link does without a click
)

// redrawInterval is how often the picture shows the work so far. To lay it out after every slice
// would slow the work, and the eye would gain nothing.
const redrawInterval = 250 * time.Millisecond

// workSlice is how long work runs between looks at whether it should go on.
const workSlice = 20 * time.Millisecond

// resumeWork sets the state of a new view's work. If an earlier scene had the same work
// on hold, it stays on hold. Other work starts, but if the last scene's was on hold, it too
// stops to ask the user when it proves long.
func (s *Scene) resumeWork(earlier ...savedWork) {
	s.work = work{mayAsk: s.work.waiting, from: s.Progress()}
	for _, old := range earlier {
		if old.work.waiting && s.Progress() < 1 && old.models.HasJobsOf(s.models) {
			s.work = old.work
			return
		}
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
	gained := max(s.Progress()-s.work.from, leastGain)
	return s.work.spent.Seconds() * (1 - s.Progress()) / gained
}

// Busy reports whether there is work for [Scene.Work] to do.
func (s *Scene) Busy() bool { return !s.work.waiting && s.Progress() < 1 }

// Behind reports whether the cycle under the playhead is still to be computed.
func (s *Scene) Behind() bool { return s.shown() < s.clock.cycle }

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
// drawn again.
func (s *Scene) Work(budget time.Duration) (redraw bool) {
	if !s.Busy() {
		return false
	}
	job := s.view.(model.Job)
	start := time.Now()
	for job.Progress() < 1 && time.Since(start) < budget {
		job.Work()
	}
	// A slice that overran was held up by something else, and says little of the pace.
	s.work.spent += min(time.Since(start), 2*budget)
	if s.work.mayAsk && s.work.spent > trialTime && s.secondsLeft() > secondsUnasked {
		s.Cancel()
	}
	if job.Progress() == 1 || time.Since(s.screen.laidOutAt) > redrawInterval {
		s.screen.stale = true
	}
	return s.screen.stale
}

// Finish does all the work that is left, unless ctx ends first. It tells
// progress, which may be nil, the fraction done.
func (s *Scene) Finish(ctx context.Context, progress func(float64)) error {
	s.Proceed()
	for s.Busy() {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.Work(workSlice)
		if progress != nil {
			progress(s.Progress())
		}
	}
	return nil
}
