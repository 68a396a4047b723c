package plot

import (
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
)

// FitDistinct cuts each name to a width, and keeps different names different.
// Names that would be cut alike lose the start that they share instead, so that
// "build large plant" and "build small plant" become "…large…" and "…small…".
func FitDistinct(font draw.Font, width float64, names []string) []string {
	const rounding = 0.01 // a width is often that of the longest name
	width += rounding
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
	}
	return fitted
}

// sharedStart returns how many letters a name shares with the most similar of the others.
func sharedStart(name string, others []string) (most int) {
	letters := []rune(name)
	for _, other := range others {
		shared := 0
		for _, letter := range other {
			if other == name || shared == len(letters) || letters[shared] != letter {
				break
			}
			shared++
		}
		most = max(most, shared)
	}
	return most
}

// fitFrom cuts a name so that it shows the first letter after a shared start.
func fitFrom(font draw.Font, width float64, name string, shared int) string {
	letters := []rune(name)
	shared = min(shared, max(len(letters)-1, 0))
	start := string(letters[:shared])
	word := strings.LastIndexByte(start, ' ') + 1
	// If all from that word on fits, the name's own start can have the rest of the room.
	end := name[word:]
	if head := font.Fit(name, width-font.Width(end)); head != "" && word > 0 {
		return head + end
	}
	if font.Width("…"+string(letters[:shared+1])[word:]+"…") > width {
		end = string(letters[shared:])
	}
	return font.Fit("…"+end, width)
}
