// Package assets holds the presets and the lesson as text. The typeface is in
// the fonts subpackage.
package assets

import (
	"embed"
	"strings"
)

//go:embed presets/*.txt lesson.txt
var files embed.FS

// Preset is a named spec. Presets are part of the link format: a released one
// never changes what it shows.
type Preset struct{ Name, Label, Spec string }

// Presets returns the presets of a view. The first is its default.
func Presets(view string) []Preset {
	var presets []Preset
	for _, r := range records("presets/" + view + ".txt") {
		presets = append(presets, Preset{Name: r[0], Label: r[1], Spec: r[2]})
	}
	return presets
}

// Step is one step of the guided lesson: a scene, and one thing to say of it.
type Step struct{ Title, Spec, Text string }

// Lesson returns the steps in order.
func Lesson() []Step {
	var steps []Step
	for _, r := range records("lesson.txt") {
		steps = append(steps, Step{Title: r[0], Spec: r[1], Text: r[2]})
	}
	return steps
}

// records reads a file of three-line records with blank lines between them.
// The last field may run on over further lines.
func records(name string) [][]string {
	text, err := files.ReadFile(name)
	if err != nil {
		return nil
	}
	var all [][]string
	for record := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
		fields := strings.SplitN(record, "\n", 3)
		fields[2] = strings.ReplaceAll(fields[2], "\n", " ")
		all = append(all, fields)
	}
	return all
}
