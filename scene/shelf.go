package scene

import (
	"slices"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// shelf keeps the results of long work that the user has left, so that going
// back by a tab or by Undo does not start it again. It holds one scene for each view.
type shelf map[*spec.View]shelved

type shelved struct {
	spec   spec.Spec
	data   *table.Data
	view   view.View
	work   work
	models *model.Cache
}

// clockKeys say where a run stands, and not which run it is.
var clockKeys = []*spec.Field{spec.At.Field, spec.Play.Field}

// shows reports whether a spec and data describe this scene, apart from the
// clock and the keys that are the same in every view.
func (old shelved) shows(s spec.Spec, data *table.Data) bool {
	keys := slices.DeleteFunc(slices.Clone(s.View().Keys), func(f *spec.Field) bool { return slices.Contains(clockKeys, f) })
	return old.view != nil && old.data == data && old.spec.View() == s.View() && old.spec.Same(s, keys...)
}

// present returns the scene as the shelf would hold it.
func (s *Scene) present() shelved { return shelved{s.spec, s.data, s.view, s.work, s.models} }

// predecessor returns the scene whose results are most likely to serve a spec.
func (s *Scene) predecessor(next spec.Spec, data *table.Data) shelved {
	present, left := s.present(), s.shelf[next.View()]
	if !present.shows(next, data) && left.shows(next, data) {
		return left
	}
	return present
}

// shelve keeps the present scene, if it has long work and the next is another.
func (s *Scene) shelve(next spec.Spec, data *table.Data) {
	if _, works := s.view.(model.Job); !works || s.present().shows(next, data) {
		return
	}
	// Work that is given up for another edit does not push out work that is finished.
	left, isTaken := s.shelf[s.spec.View()].view.(model.Job)
	if isTaken && left.Progress() == 1 && s.Progress() < 1 && next.View() == s.spec.View() {
		return
	}
	if s.shelf == nil {
		s.shelf = shelf{}
	}
	s.shelf[s.spec.View()] = s.present()
}
