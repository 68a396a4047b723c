package scene

import (
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
)

// shelf keeps the long work that the user has left, so that going back by a tab or
// by Undo does not start it again. It holds the work of one scene for each view.
type shelf map[*spec.View]shelved

type shelved struct {
	models   *model.Cache
	work     work
	finished bool
}

// present returns the scene's work as the shelf would hold it.
func (s *Scene) present() shelved { return shelved{s.models, s.work, s.Progress() == 1} }

// shelve keeps the present work, unless the next scene's models carry on with all of it.
func (s *Scene) shelve(next spec.Spec, models *model.Cache) {
	present, view := s.present(), s.spec.View()
	// Work that is given up for another edit does not push out work that is finished.
	isGivenUp := !present.finished && next.View() == view
	if models.HasJobsOf(s.models) || isGivenUp && s.shelf[view].finished {
		return
	}
	if s.shelf == nil {
		s.shelf = shelf{}
	}
	s.shelf[view] = present
}
