// Package assets holds the presets, the lesson and the glossary as text. The
// typeface is in the fonts subpackage.
package assets

import (
	"embed"
	"strings"
)

//go:embed presets/*.txt *.txt
var files embed.FS

// Preset is a named spec. Presets are part of the link format: a released one
// never changes what it shows.
type Preset struct{ Name, Label, Spec string }

// Presets returns the presets of a view. The first is its default.
func Presets(view string) []Preset {
	var presets []Preset
	for _, lines := range records("presets/"+view+".txt", 3) {
		presets = append(presets, Preset{Name: lines[0], Label: lines[1], Spec: lines[2]})
	}
	return presets
}

// Step is one step of the guided lesson: a scene, and one thing to say of it.
type Step struct{ Title, Spec, Text string }

// Lesson returns the steps in order.
func Lesson() []Step {
	var steps []Step
	for _, lines := range records("lesson.txt", 3) {
		steps = append(steps, Step{Title: lines[0], Spec: lines[1], Text: lines[2]})
	}
	return steps
}

// records reads a file of records. A file that does not exist has none.
func records(name string, length int) [][]string {
	text, err := files.ReadFile(name)
	if err != nil {
		return nil
	}
	return parseRecords(string(text), length)
}

// parseRecords splits a text into records, each of length lines, with blank lines between them.
// The last line may run on over further ones, which are joined to it. Lines may end as on Windows.
func parseRecords(text string, length int) [][]string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	var all [][]string
	for record := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		lines := strings.SplitN(record, "\n", length)
		lines[length-1] = strings.ReplaceAll(lines[length-1], "\n", " ")
		all = append(all, lines)
	}
	return all
}
