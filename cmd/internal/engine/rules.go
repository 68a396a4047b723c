package engine

import (
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// Rules returns the rules, labels and limits that are the same for every scene. The shell gets
// them when the engine starts, and keeps no copy of its own.
func Rules() Object {
	controls := scene.Setting{
		Field: spec.Controls.Field, Label: spec.Controls.Label, Options: spec.Controls.Options,
	}
	return Object{
		"views":        listOf(spec.Views, viewOf),
		"pageKeys":     pageKeys(),
		"controls":     keyOf(controls, optionOf),
		"learners":     learnerRules(),
		"noColumn":     table.None,
		"maxFileBytes": table.MaxBytes,
		"keyNames": Object{
			"view":     spec.ViewName.Name,
			"lesson":   spec.Lesson.Name,
			"panels":   spec.Panels.Name,
			"theme":    spec.Theme.Name,
			"cycle":    spec.At.Name,
			"play":     spec.Play.Name,
			"learners": spec.Learners.Name,
		},
		"export": Object{
			"formats":    offeredFormats(),
			"sizes":      listOf(scene.Sizes, sizeOf),
			"frameRate":  scene.FrameRate,
			"seconds":    scene.DefaultSeconds,
			"maxSeconds": scene.MaxSeconds,
		},
	}
}

// pageKeys returns the names of the keys that belong to the page, and not to one view's scene.
func pageKeys() []any {
	var names []any
	for _, f := range spec.Views[0].Fields() {
		if f.Shared() {
			names = append(names, f.Name)
		}
	}
	return names
}

// offeredFormats describes the formats that users can ask for.
func offeredFormats() []any {
	var offered []any
	for _, f := range formats {
		if f.mediaType != "" {
			offered = append(offered, Object{
				"name": f.name, "label": f.label, "mediaType": f.mediaType, "kind": string(f.kind),
				"canBeTransparent": f.canBeTransparent,
			})
		}
	}
	return offered
}

func viewOf(view *spec.View) Object { return Object{"name": view.Name, "label": view.Label} }

func sizeOf(size scene.Size) Object {
	width, height := size.Sides()
	return Object{"name": size.Name, "label": size.Label, "width": width, "height": height}
}
