package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/follow"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// Set changes the keys that text gives, in the form of a spec.
func (s *Scene) Set(text string) error {
	changes, err := spec.Changes(text)
	if err != nil {
		return err
	}
	return s.Change(changes...)
}

// Change makes changes to the spec. Names and weights stay with the agents and
// rows that they belong to, and any other key that is left unusable is reset.
// [Scene.TakeNote] then says what else changed.
func (s *Scene) Change(changes ...spec.Change) error {
	return s.change(changes, nil)
}

// change makes the changes that the user asked for, and those that come with them.
func (s *Scene) change(asked, implied []spec.Change) error {
	before := s.Spec()
	changes := slices.Concat(implied, asked)
	if spec.Sets(changes, spec.Preset.Field) && s.ended() {
		// The run stopped by itself: nobody asked for the next one to be paused.
		changes = slices.Insert(changes, 0, spec.Play.To(""))
	}
	changes = slices.Concat(follow.Changes(before, changes), changes)
	if err := s.applyOrReset(s.data, changes); err != nil {
		return err
	}
	s.note = sideEffects(before, s.spec, asked)
	s.followMove(before)
	return nil
}

// applyOrReset makes changes, and resets each key that they leave unusable.
func (s *Scene) applyOrReset(data *table.Data, changes []spec.Change) error {
	for {
		err := s.apply(s.Spec(), data, changes)
		refused, isRefusal := errors.AsType[*spec.Error](err)
		if !isRefusal {
			return err
		}
		fallback, exists := spec.Fallback(refused.Key)
		wasAsked := slices.ContainsFunc(changes, func(c spec.Change) bool {
			return c.Field.Name == refused.Key || c.Field == fallback.Field
		})
		if !exists || wasAsked {
			return err
		}
		changes = append(slices.Clip(changes), fallback)
	}
}

// RemoveAgent takes one agent, counted from 0, and its name out of the scene.
func (s *Scene) RemoveAgent(index int) error {
	changes, err := follow.RemoveAgent(s.spec, index)
	if err != nil {
		return err
	}
	return s.Change(changes...)
}

// TakeNote returns, once, what the user should be told of the last change: what
// it altered beyond the keys that it named, or how a file was read. It may be empty.
func (s *Scene) TakeNote() string {
	note := s.note
	s.note = ""
	return note
}

// sideEffects describes the settings that differ between two specs although no
// change asked for that.
func sideEffects(before, after spec.Spec, asked []spec.Change) string {
	if before.View() != after.View() || spec.Sets(asked, spec.Lesson.Field) {
		return "" // plainly another scene
	}
	newPreset := spec.Touches(asked, spec.Preset.Field)
	var labels []string
	for _, f := range before.View().Fields() {
		isSetting := f.Group != "" || f == before.MovesKey().Field || f == spec.Data.Field
		changed := isSetting && f.In(before) && !spec.Touches(asked, f) && !before.Same(after, f)
		// A preset is expected to replace the last preset's values, but not the user's own.
		if changed && (!newPreset || f.Given(before)) {
			labels = append(labels, "“"+f.Label+"”")
		}
	}
	switch {
	case len(labels) == 0:
		return ""
	case newPreset:
		return fmt.Sprintf("The preset replaced your %s.", prose.List(labels))
	}
	return fmt.Sprintf("%s changed too, to fit.", prose.List(labels))
}
