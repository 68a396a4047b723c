package draw

import (
	"sort"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/writing"
)

// prefix returns the length in bytes of the longest start of text that fits in width.
// That ends with a whole cluster.
func (f Font) prefix(text string, width float64) int {
	c := f.cursor()
	if n, isPlain := c.passPlain(text, width); isPlain {
		return n
	}
	return f.shapedPrefix(text, width)
}

// shapedPrefix is prefix for text in other fonts. The width of a letter there depends
// on its neighbours, so each start that is tried is measured whole.
func (f Font) shapedPrefix(text string, width float64) int {
	if f.Width(text) <= width {
		return len(text)
	}
	lastThatFits := sort.Search(len(text), func(i int) bool {
		return f.Width(text[:writing.ClusterStart(text, i+1)]) > width
	})
	return writing.ClusterStart(text, lastThatFits)
}

// Fit returns text if it fits in width, and otherwise as much of it as fits
// with an ellipsis, or "" if not even that does.
func (f Font) Fit(text string, width float64) string {
	n := f.prefix(text, width)
	if n == len(text) {
		return text
	}
	for {
		short := writing.EndIsolate(strings.TrimRight(text[:n], " ") + "…")
		if f.Width(short) <= width {
			return short
		}
		if n == 0 {
			return ""
		}
		n = writing.ClusterStart(text, n-1)
	}
}

// Wrap breaks text into lines no longer than width, at newlines, at spaces, and where
// scripts without spaces allow. A word that is too long is split, and a line holds at
// least one cluster.
func (f Font) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		first := len(lines)
		rest := strings.Trim(paragraph, " \r\n")
		if rest == "" {
			lines = append(lines, "")
		}
		for rest != "" {
			n := f.firstLine(rest, width)
			lines = append(lines, strings.TrimRight(rest[:n], " "))
			rest = strings.TrimLeft(rest[n:], " ")
		}
		writing.KeepDirection(paragraph, lines[first:])
	}
	return lines
}

// firstLine returns the length in bytes of the first line of a paragraph.
func (f Font) firstLine(paragraph string, width float64) int {
	n := f.prefix(paragraph, width)
	if n == len(paragraph) {
		return n
	}
	if end := writing.LastBreak(paragraph, n); end > 0 {
		return end
	}
	return max(n, writing.ClusterEnd(paragraph, 0))
}
