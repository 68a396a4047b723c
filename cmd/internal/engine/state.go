package engine

import (
	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

// This file turns Go values into the objects that web/types.d.ts describes.

// Object becomes a JavaScript object. Each value is nil, a bool, an int, a float64, a string, a
// []byte, an Object, or a []any of these.
type Object = map[string]any

// listOf converts each item to a value that an [Object] may hold.
func listOf[T, V any](items []T, convert func(T) V) []any {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	return values
}

// list is [listOf] for items that need no converting.
func list[T string | float64](items []T) []any {
	return listOf(items, func(item T) T { return item })
}

func stateOf(s *scene.Scene) Object {
	shown := s.Spec()
	state := Object{
		"spec":      shown.String(),
		"view":      shown.View().Name,
		"title":     s.Title(),
		"caption":   s.Caption(),
		"theme":     spec.Theme.Of(shown),
		"controls":  list(spec.Controls.Of(shown)),
		"you":       s.InGame(),
		"game":      gameOf(s),
		"gameOver":  s.GameOver(),
		"waiting":   s.Waiting(),
		"cursor":    s.Cursor(),
		"bar":       keysOf(s, s.Bar()),
		"handles":   listOf(s.Handles(), handleOf),
		"minHeight": s.MinHeight(),
		"timeline":  nil,
		"progress":  nil,
		"data":      nil,
		"missing":   "",
		"lesson":    nil,
	}
	state["hasCostlyWork"] = s.HasCostlyWork()
	state["learners"], state["takesLearners"] = listOf(s.Learners(), learnerOf), shown.TakesLearners()
	state["canCompare"] = s.CanCompare()
	p, isRun := s.Playback()
	state["canRerun"] = isRun && s.Data() == nil
	if isRun {
		state["timeline"] = Object{"cycle": p.Cycle, "cycles": p.Cycles, "playing": p.Playing}
	}
	if s.Busy() {
		state["progress"] = s.Progress()
	}
	if data := s.Data(); data != nil {
		state["data"] = Object{"name": data.Name, "summary": data.Reading.Summary}
	} else if s.Missing() != nil {
		state["missing"] = spec.Data.Of(shown)
	}
	if step := spec.Lesson.Of(shown); step > 0 {
		state["lesson"] = lessonOf(step)
	}
	return state
}

func lessonOf(number int) Object {
	steps := assets.Lesson()
	step := steps[number-1]
	return Object{"step": number, "steps": len(steps), "title": step.Title, "text": step.Text}
}

func handleOf(h scene.Handle) Object {
	kind := "info"
	switch {
	case h.Drag != nil:
		kind = "drag"
	case h.Edit != nil:
		kind = "edit"
	case h.Press != nil:
		kind = "press"
	}
	return Object{
		"id": h.ID, "kind": kind, "label": h.Label, "value": h.Value,
		"x": h.Rect.X, "y": h.Rect.Y, "w": h.Rect.W, "h": h.Rect.H,
	}
}

// keysOf describes settings for the shell's controls. Each kind of agent brings its parameters.
func keysOf(s *scene.Scene, settings []scene.Setting) []any {
	kindOf := func(kind spec.Option) Object {
		option := optionOf(kind)
		option["parameters"] = listOf(s.Params(kind.Value), parameterOf)
		return option
	}
	return listOf(settings, func(setting scene.Setting) Object {
		if setting.Type == spec.AgentsType {
			return keyOf(setting, kindOf)
		}
		return keyOf(setting, optionOf)
	})
}

func keyOf(setting scene.Setting, convertOption func(spec.Option) Object) Object {
	control := setting.Type
	if control == spec.ListType { // A list is typed as text.
		control = spec.TextType
	}
	key := Object{
		"name":      setting.Name,
		"label":     setting.Label,
		"help":      setting.Help,
		"group":     setting.Group,
		"type":      string(control),
		"value":     setting.Value,
		"isDefault": !setting.Given,
		"hidden":    setting.Hidden,
		"options":   listOf(setting.Options, convertOption),
		"slider":    nil,
	}
	if slider := setting.Slider; slider != nil {
		key["slider"] = Object{"min": slider.Min, "max": slider.Max, "step": slider.Step}
	}
	return key
}

func optionOf(option spec.Option) Object {
	return Object{"value": option.Value, "label": option.Label, "help": option.Help}
}

func parameterOf(p agent.Param) Object {
	return Object{
		"name": p.Name, "label": p.Label, "help": p.Help, "default": spec.Format(p.Default),
		"stops": list(p.Stops()),
	}
}

func entryOf(entry assets.Entry) Object {
	return Object{"term": entry.Term, "meaning": entry.Meaning}
}

func formOf(form *scene.Form) Object {
	fields := listOf(form.Fields, func(field scene.FormField) Object {
		return Object{"label": field.Label, "value": field.Value, "multiline": field.Multiline}
	})
	return Object{"title": form.Title, "fields": fields}
}

func descriptionOf(text string, numbers report.Table) Object {
	rows := []any{}
	for row := range numbers.Rows {
		rows = append(rows, listOf(row, scene.CellText))
	}
	return Object{"text": text, "head": list(numbers.Head), "rows": rows}
}
