package writing

import (
	"strings"
	"unicode"
)

// These invisible runes give a direction as a letter would.
const (
	leftToRightMark = '\u200E'
	rightToLeftMark = '\u200F'
	arabicMark      = '\u061C'
)

// An isolate is the text between these two invisible runes. It takes its direction from
// its own first letter, and does not disturb the order of what is around it.
const (
	IsolateStart = "\u2068"
	IsolateEnd   = "\u2069"
)

// IsRightToLeft reports whether r belongs to a script that runs from right to left.
func IsRightToLeft(r rune) bool {
	return r >= 0x590 && r <= 0x8FF || // Hebrew, Arabic, Syriac, Thaana, N'Ko
		r == rightToLeftMark ||
		r >= 0xFB1D && r <= 0xFDFF || r >= 0xFE70 && r <= 0xFEFC || // presentation forms
		r >= 0x10800 && r <= 0x10FFF || r >= 0x1E800 && r <= 0x1EFFF // old and rare scripts
}

// HasRightToLeft reports whether any of text runs from right to left.
func HasRightToLeft(text string) bool { return strings.ContainsFunc(text, IsRightToLeft) }

// Isolate prepares a user's name to stand in a sentence or beside a number. Otherwise
// "שלום 12" would have its number on the left, and two such names would change places.
// A name with no right-to-left letters stays as it is.
func Isolate(name string) string {
	if !HasRightToLeft(name) {
		return name
	}
	return IsolateStart + Bare(name) + IsolateEnd
}

// Bare undoes [Isolate], for a name that goes into a table of data.
func Bare(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, IsolateStart, ""), IsolateEnd, "")
}

// OutsideIsolates returns text without its isolates.
func OutsideIsolates(text string) string {
	before, rest, found := strings.Cut(text, IsolateStart)
	if !found {
		return text
	}
	_, after, _ := strings.Cut(rest, IsolateEnd)
	return before + OutsideIsolates(after)
}

// EndIsolate closes the isolate that a text was cut in, if any.
func EndIsolate(text string) string {
	if endsInIsolate(text) {
		return text + IsolateEnd
	}
	return text
}

func endsInIsolate(text string) bool {
	return strings.LastIndex(text, IsolateStart) > strings.LastIndex(text, IsolateEnd)
}

// RunsRightToLeft reports whether text as a whole runs from right to left, which its
// first letter outside any isolate decides.
func RunsRightToLeft(text string) bool {
	for _, r := range OutsideIsolates(text) {
		if unicode.IsLetter(r) || r == leftToRightMark || r == rightToLeftMark || r == arabicMark {
			return IsRightToLeft(r)
		}
	}
	return false
}

// KeepDirection changes the lines of a wrapped paragraph so that each, read alone, has
// the direction that it had in the paragraph.
func KeepDirection(paragraph string, lines []string) {
	if !HasRightToLeft(paragraph) {
		return
	}
	rightToLeft := RunsRightToLeft(paragraph)
	mark := string(leftToRightMark)
	if rightToLeft {
		mark = string(rightToLeftMark)
	}
	inIsolate := false
	for i, line := range lines {
		if inIsolate {
			line = IsolateStart + line
		}
		inIsolate = endsInIsolate(line)
		if RunsRightToLeft(line) != rightToLeft {
			line = mark + line
		}
		lines[i] = EndIsolate(line)
	}
}
