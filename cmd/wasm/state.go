//go:build js && wasm

package main

import (
	"math"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// This file turns Go values into the objects that web/types.d.ts describes.

func stateOf(s *scene.Scene) object {
	sp := s.Spec()
	state := object{
		"spec": sp.String(), "view": sp.View().Name, "title": s.Title(), "caption": s.Caption(),
		"views":    array(spec.Views, func(v *spec.View) any { return object{"name": v.Name, "label": v.Label} }),
		"theme":    spec.Theme.Of(sp),
		"controls": array(spec.Controls.Of(sp), same),
		"you":      s.InGame(), "gameOver": s.GameOver(), "waiting": s.Waiting(), "cursor": s.Cursor(),
		"bar":      keysOf(s, s.Bar()),
		"handles":  array(s.Handles(), handleOf),
		"timeline": nil, "progress": nil, "data": nil, "missing": "", "lesson": nil,
	}
	if p, ok := s.Playback(); ok {
		state["timeline"] = object{"cycle": p.Cycle, "cycles": p.Cycles, "playing": p.Playing}
	}
	if s.Busy() {
		state["progress"] = s.Progress()
	}
	if data := s.Data(); data != nil {
		state["data"] = object{"name": data.Name, "summary": data.Reading.Summary}
	} else if s.Missing() != nil {
		state["missing"] = spec.Data.Of(sp)
	}
	if step := spec.Lesson.Of(sp); step > 0 {
		steps := assets.Lesson()
		state["lesson"] = object{"step": step, "steps": len(steps), "title": steps[step-1].Title, "text": steps[step-1].Text}
	}
	return state
}

func handleOf(h scene.Handle) any {
	kind := "info"
	switch {
	case h.Drag != nil:
		kind = "drag"
	case h.Edit != nil:
		kind = "edit"
	case h.Press != nil:
		kind = "press"
	}
	return object{"id": h.ID, "kind": kind, "label": h.Label, "value": h.Value, "x": h.Rect.X, "y": h.Rect.Y, "w": h.Rect.W, "h": h.Rect.H}
}

func keysOf(s *scene.Scene, settings []scene.Setting) []any {
	return array(settings, func(f scene.Setting) any { return keyOf(s.Spec().View(), f) })
}

func keyOf(v *spec.View, f scene.Setting) any {
	kind := f.Type
	if kind == spec.ListType {
		kind = spec.TextType
	}
	key := object{
		"name": f.Name, "label": f.Label, "help": f.Help, "group": f.Group, "type": string(kind),
		"value": f.Value, "isDefault": !f.Given, "hidden": f.Hidden, "slider": f.Slider != nil,
		"options": array(v.Options(f.Field), func(o spec.Option) any { return object{"value": o.Value, "label": o.Label, "help": o.Help} }),
	}
	switch {
	case f.Slider != nil:
		key["min"], key["max"], key["step"] = f.Slider.Min, f.Slider.Max, f.Slider.Step
	case (f.Type == spec.IntegerType || f.Type == spec.NumberType) && !math.IsInf(f.Max, 0):
		key["min"], key["max"] = f.Min, f.Max
	}
	return key
}

func formOf(form *scene.Form) object {
	return object{"title": form.Title, "fields": array(form.Fields, func(f scene.FormField) any {
		return object{"label": f.Label, "value": f.Value, "multiline": f.Multiline}
	})}
}

func descriptionOf(text string, table report.Table) object {
	rows := []any{}
	for row := range table.Rows {
		rows = append(rows, array(row, func(cell any) any {
			return scene.CellText(cell)
		}))
	}
	return object{"text": text, "head": array(table.Head, same), "rows": rows}
}

func readoutOf(r report.Readout) object {
	return object{
		"cycle": r.Cycle, "prior": array(r.Prior, same), "utility": array(r.Utility, same),
		"agents": array(r.Agents, func(a report.AgentReadout) any {
			return object{"agent": a.Agent, "reward": a.Reward, "measure": array(a.Measure, same), "mean": a.Mean, "info": a.Info, "bound": a.Bound}
		}),
	}
}

func readingOf(r table.Reading) object {
	c := r.Columns
	columns := object{"reward": c.Reward, "agent": c.Agent, "run": c.Run, "cycle": c.Cycle}
	if r.Kind == table.Utilities {
		columns = object{"reward": table.None, "names": c.Names}
	}
	return object{
		"headings": array(r.Headings, same), "columns": columns,
		"preview": array(r.Preview, func(row []string) any { return array(row, same) }),
	}
}

func sizeOf(s scene.Size) any {
	return object{"name": s.Name, "label": s.Label, "width": s.Width, "height": s.Height, "layoutWidth": s.LayoutWidth}
}
