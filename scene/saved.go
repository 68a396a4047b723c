package scene

import (
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
)

// savedByView keeps the long work that the user has left, so that going back by a tab
// or by Undo does not start it again. It holds the work of one scene for each view.
type savedByView map[*spec.View]savedWork

type savedWork struct {
	models   *model.Cache
	work     work
	finished bool
}

// presentWork returns the scene's work as it would be saved.
func (s *Scene) presentWork() savedWork {
	return savedWork{models: s.models, work: s.work, finished: s.Progress() == 1}
}

// saveWork keeps the present work, unless the next scene's models carry on with all of it.
func (s *Scene) saveWork(next spec.Spec, models *model.Cache) {
	present, view := s.presentWork(), s.spec.View()
	// Work that is given up for another edit does not push out work that is finished.
	isGivenUp := !present.finished && next.View() == view
	if models.HasJobsOf(s.models) || isGivenUp && s.saved[view].finished {
		return
	}
	if s.saved == nil {
		s.saved = savedByView{}
	}
	s.saved[view] = present
}
