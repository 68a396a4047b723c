package scene

import (
	"fmt"

	"github.com/infotrail/infotrail/scene/internal/view"
)

// openForm is the form that the user was last given.
type openForm struct {
	id   string
	view view.View
	form *Form
}

// Form returns the form of a handle that can be edited.
func (s *Scene) Form(id string) (*Form, error) {
	h, err := s.handle(id)
	if err != nil {
		return nil, err
	}
	if h.Edit == nil {
		return nil, fmt.Errorf("%s cannot be edited", h.Label)
	}
	s.edited = openForm{id, s.view, h.Edit}
	return h.Edit, nil
}

// Commit sends the values of a handle's form. That is the form that the user
// saw, even if the run has since played on and put another in its place.
func (s *Scene) Commit(id string, values []string) error {
	if s.edited.id != id || s.edited.view != s.view {
		if _, err := s.Form(id); err != nil {
			return err
		}
	}
	form := s.edited.form
	if len(values) != len(form.Fields) {
		return fmt.Errorf("%s takes %d values, not %d", form.Title, len(form.Fields), len(values))
	}
	changes, err := form.Commit(values)
	if err != nil {
		return err
	}
	return s.Change(changes...)
}
