package view

import (
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
)

// Selective is a view that does not always read all its keys.
type Selective interface {
	// Uses reports whether a key can change the picture, as the other keys stand.
	Uses(key *spec.Field) bool
}

// Settings returns the keys to offer for a view of a spec: those that it uses,
// and any that the spec gives, so that they can be cleared.
func Settings(v View, s spec.Spec) []*spec.Field {
	selective, ok := v.(Selective)
	return slices.DeleteFunc(s.View().Fields(), func(key *spec.Field) bool {
		return ok && !key.Given(s) && !selective.Uses(key)
	})
}
