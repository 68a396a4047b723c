package plot

import (
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/writing"
	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// FitDistinct cuts each name to a width, and keeps different names different.
// Names that would be cut alike lose the start that they share instead, so that
// "build large plant" and "build small plant" become "…large…" and "…small…".
func FitDistinct(font draw.Font, width float64, given []string) []string {
	const rounding = 0.01 // a width is often that of the longest name
	width += rounding
	names := xslices.Map(given, writing.Bare) // A cut must not part the two ends of an isolate.
	fitted := make([]string, len(names))
	alike := map[string][]string{} // the different names that are cut to each text
	for i, name := range names {
		fitted[i] = font.Fit(name, width)
		if !slices.Contains(alike[fitted[i]], name) {
			alike[fitted[i]] = append(alike[fitted[i]], name)
		}
	}
	for i, name := range names {
		if group := alike[fitted[i]]; len(group) > 1 {
			fitted[i] = fitFrom(font, width, name, sharedStart(name, group))
		}
		if name != given[i] {
			fitted[i] = writing.Isolate(fitted[i])
		}
	}
	return fitted
}

// sharedStart returns how many bytes a name shares with the most similar of the others.
func sharedStart(name string, others []string) (most int) {
	for _, other := range others {
		shared := 0
		for other != name && shared < min(len(name), len(other)) && name[shared] == other[shared] {
			shared++
		}
		most = max(most, shared)
	}
	return most
}

// fitFrom cuts a name so that it shows the first letter after a shared start.
func fitFrom(font draw.Font, width float64, name string, shared int) string {
	if name == "" {
		return ""
	}
	letter := writing.ClusterStart(name, min(shared, len(name)-1))
	word := strings.LastIndexByte(name[:letter], ' ') + 1
	// If all from that word on fits, the name's own start can have the rest of the room.
	end := name[word:]
	if head := font.Fit(name, width-font.Width(end)); head != "" && word > 0 {
		return head + end
	}
	if font.Width("…"+name[word:writing.ClusterEnd(name, letter)]+"…") > width {
		end = name[letter:]
	}
	return font.Fit("…"+end, width)
}

// IsolateNames returns users' names as pictures and sentences need them: see [writing.Isolate].
func IsolateNames(names []string) []string { return xslices.Map(names, writing.Isolate) }

// BareNames undoes [IsolateNames], for a table of data.
func BareNames(names []string) []string { return xslices.Map(names, writing.Bare) }
