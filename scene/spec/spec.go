// Package spec reads and writes specs: the text after the # of a link, which
// says everything about a picture but its size and the contents of any imported file.
//
// A key's value is the one given, else the preset's, else the view's default,
// else the key's own default. Links are stored by their users, so all of these
// are part of format v=1.
package spec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/agent"
)

// Spec is a checked, unchangeable set of keys and values. Get one from [Parse].
type Spec struct {
	given  source // what the link says
	values source // with the preset and the defaults filled in

	interpreter agent.Interpreter // see RunBy
}

// source is the values that come from one place: the link, a preset, or the defaults.
type source map[*Field]value

// Parse reads a spec or a whole link. Empty text is the default scene.
func Parse(link string) (Spec, error) {
	changes, err := Changes(link)
	if err != nil {
		return Spec{}, err
	}
	return Spec{}.With(changes...)
}

// With returns s with the changes made. Three keys reach further than their
// own value: another view drops the keys of the old one, a preset drops those
// that belong to the old scene or to it, and a lesson step sets up its whole scene.
func (s Spec) With(changes ...Change) (Spec, error) {
	asked, err := read(changes)
	if err != nil {
		return Spec{}, err
	}
	given := source{}
	maps.Copy(given, s.given)
	view := asked[ViewName.Field].text
	preset, presetView := findPreset(asked[Preset.Field].text)
	if step, _ := asked[Lesson.Field].parsed.(int); step > 0 && view == "" {
		given.keepShared()
		given.merge(builtIn(assets.Lesson()[step-1].Spec))
	}
	view = cmp.Or(view, presetView)
	if view != "" && view != given.view().Name {
		given.keepShared()
	} else if preset != "" && s.values != nil && asked[Preset.Field].text != Preset.Text(s) {
		s.makeWayFor(preset, given)
	}
	if view != "" {
		given[ViewName.Field] = value{view, view}
	}
	given.merge(asked)
	return resolve(given)
}

// makeWayFor takes out of the given keys those that would spoil a new preset:
// what it sets, what the old preset or lesson step set, and what is tied to the old scene.
func (s Spec) makeWayFor(preset string, given source) {
	old, _ := findPreset(Preset.Text(s))
	scenes := []string{preset, old}
	if step := Lesson.Of(s); step > 0 {
		scenes = append(scenes, assets.Lesson()[step-1].Spec)
	}
	for _, text := range scenes {
		for f := range builtIn(text) {
			given.put(f, value{})
		}
	}
	maps.DeleteFunc(given, func(f *Field, _ value) bool { return f.tied })
}

// read parses the changes' values. An empty value stands for a key's removal.
func read(changes []Change) (source, error) {
	asked := source{}
	for _, c := range changes {
		f, text := c.Field, strings.TrimSpace(c.Text)
		if text == "" {
			asked[f] = value{}
			continue
		}
		v, err := f.read(text)
		if errors.Is(err, errNotAllowed) {
			err = fmt.Errorf("%s is not allowed", quote(text))
		}
		if _, isComplete := errors.AsType[completeError](err); isComplete {
			return nil, f.Refuse(err.Error())
		}
		if err != nil {
			return nil, f.Refuse(err.Error() + "; it takes " + f.Allowed)
		}
		for _, other := range fields {
			if f.Excludes(other) && asked[other].text != "" {
				return nil, f.Refuse("give only one of " + f.exclusive)
			}
		}
		asked[f] = v
	}
	return asked, nil
}

// builtIn reads a spec that ships with the product. The tests open every one.
func builtIn(text string) source {
	changes, _ := Changes(text)
	src, _ := read(changes)
	return src
}

// put sets or, with an empty value, removes a key, and removes the keys that it excludes.
func (src source) put(f *Field, v value) {
	if f.exclusive != "" {
		maps.DeleteFunc(src, func(other *Field, _ value) bool { return f.Excludes(other) })
	}
	delete(src, f)
	if v.text != "" {
		src[f] = v
	}
}

// merge lays another source over this one. A removal takes away only its own key.
func (src source) merge(over source) {
	for f, v := range over {
		if v.text == "" {
			delete(src, f)
		} else {
			src.put(f, v)
		}
	}
}

func (src source) remove(keys ...*Field) {
	for _, f := range keys {
		delete(src, f)
	}
}

func (src source) keepShared() {
	maps.DeleteFunc(src, func(f *Field, _ value) bool { return !f.shared })
}

func (src source) view() *View {
	isNamed := func(v *View) bool { return v.Name == src[ViewName.Field].text }
	return Views[max(0, slices.IndexFunc(Views, isNamed))]
}

// resolve fills in what the given keys leave open.
func resolve(given source) (Spec, error) {
	view := given.view()
	name := cmp.Or(given[Preset.Field].text, presets[view.Name][0].Name)
	preset, presetView := findPreset(name)
	values := maps.Clone(defaults())
	values.merge(builtIn("view=" + view.Name + "&preset=" + name + "&" + view.Defaults))
	fromPreset := builtIn(preset)
	if presetView != view.Name {
		fromPreset.remove(Panels.Field, Layers.Field) // they name another view's parts
		fromPreset.remove(view.NotBorrowed...)
	}
	for key, dependents := range view.Dependents {
		if given[key].text != "" {
			fromPreset.remove(dependents...)
		}
	}
	values.merge(fromPreset)
	values.merge(given)
	s := Spec{given: given, values: values}
	if !s.TakesLearners() {
		given.remove(Learners.Field)
		values.remove(Learners.Field)
	}
	if view == &experimentView {
		if err := s.settleExperiment(builtIn(preset)); err != nil {
			return Spec{}, err
		}
	}
	for _, key := range []Key[Set]{Panels, Layers, Controls} {
		if err := s.expandSet(key, s.Options(key.Field)); err != nil {
			return Spec{}, err
		}
	}
	if len(Panels.Of(s)) == 0 {
		all := strings.Join(optionValues(s.Options(Panels.Field)), ", ")
		return Spec{}, Panels.Refuse("keep at least one of " + all)
	}
	if len(s.String()) > MaxLength {
		return Spec{}, ErrTooLong
	}
	return s, nil
}

// expandSet replaces what is said of a set with those of some options that it means.
func (s Spec) expandSet(key Key[Set], options []Option) error {
	chosen, err := expand(key.Of(s), options)
	if err != nil {
		return key.Refuse(err.Error())
	}
	s.values[key.Field] = value{cmp.Or(strings.Join(chosen, ","), "none"), chosen}
	return nil
}

// Options returns the options of a choice or a set that suit the other keys of s.
func (s Spec) Options(f *Field) []Option {
	if s.View() == &experimentView {
		return s.experimentOptions(f)
	}
	return s.View().Options(f)
}

// View returns the view that s shows.
func (s Spec) View() *View { return s.values.view() }

// Unedited returns the preset of s, in its view and with no other key given.
func (s Spec) Unedited() Spec {
	// Both keys are valid, since they come from s.
	preset, _ := Spec{}.With(ViewName.To(s.View().Name), Preset.To(Preset.Text(s)))
	return preset
}

// Edited reports whether s has left its preset behind: it has another table,
// world or agents, and does not merely look at the same ones differently.
func (s Spec) Edited() bool {
	defining := xslices.Filter(s.View().Fields(), func(f *Field) bool { return f.defining })
	return !s.Same(s.Unedited(), defining...)
}

// IsReadyMade reports whether the view's own keys are those of the preset or the lesson
// step of s, apart from the luck and how it is played.
func (s Spec) IsReadyMade() bool {
	original := s.Unedited()
	if Lesson.In(s) {
		original, _ = Spec{}.With(Lesson.To(Lesson.Text(s))) // valid, since it comes from s
	}
	keys := xslices.Filter(s.View().Keys, func(f *Field) bool { return !f.Lasting && f != At.Field })
	return s.Same(original, keys...)
}

// Same reports whether s and other agree on the given keys.
func (s Spec) Same(other Spec, keys ...*Field) bool {
	return !slices.ContainsFunc(keys, func(f *Field) bool { return f.Text(s) != f.Text(other) })
}
