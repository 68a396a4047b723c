package view

import (
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

// Panels holds, under each name that the panels key allows in a view, the
// function that makes that panel from the view. Each panel's file adds its own.
type Panels[V any] map[string]func(v V, f *panel.Frame) panel.Panel

// Slots returns the panels that a spec shows, in the order of its view's list.
func (p Panels[V]) Slots(v V, f *panel.Frame, s spec.Spec) []layout.Slot {
	var slots []layout.Slot
	for _, option := range s.View().Panels {
		if spec.Panels.Of(s).Has(option.Value) {
			made := p[option.Value](v, f)
			slots = append(slots, layout.Slot{Name: option.Value, Label: option.Label, Panel: made})
		}
	}
	return slots
}
