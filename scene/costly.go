package scene

import (
	"slices"

	"github.com/infotrail/infotrail/scene/model"
)

// HasCostlyWork reports whether the scene, or the last one of another view, has the results of
// work that once waited for [Scene.Proceed] and was then let go on. It knows only of the waits
// during which it was called.
func (s *Scene) HasCostlyWork() bool {
	var kept []model.Job
	if !s.work.waiting {
		kept = s.models.Jobs()
	}
	for view, saved := range s.saved {
		if view != s.spec.View() && !saved.work.waiting {
			kept = append(kept, saved.models.Jobs()...)
		}
	}
	s.noteHeldJobs()
	return slices.ContainsFunc(kept, func(job model.Job) bool { return s.heldJobs[job] })
}

// noteHeldJobs adds the jobs that are waiting to heldJobs, and drops those that the scene no
// longer has, so that their memory can be freed.
func (s *Scene) noteHeldJobs() {
	held := map[model.Job]bool{}
	for _, job := range s.models.Jobs() {
		held[job] = s.heldJobs[job] || s.work.waiting && job.Progress() < 1
	}
	for _, saved := range s.saved {
		for _, job := range saved.models.Jobs() {
			held[job] = held[job] || s.heldJobs[job]
		}
	}
	s.heldJobs = held
}
