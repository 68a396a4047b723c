// Package prose joins the parts of captions, notes and messages.
package prose

import (
	"slices"
	"strings"
)

// Sentences joins those that are not empty.
func Sentences(all ...string) string {
	isEmpty := func(sentence string) bool { return sentence == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(all), isEmpty), " ")
}

// List joins items as in "a, b and c".
func List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
