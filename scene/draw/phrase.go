package draw

import (
	"strings"

	"github.com/infotrail/infotrail/scene/draw/internal/shaper"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

// This file finds the phrases of a line, which are the parts that the typeface cannot
// set. They are as short as can be, so a name is shaped only once, whatever numbers
// come and go beside it.

// RunsRightToLeft reports whether a line as a whole runs from right to left.
func RunsRightToLeft(text string) bool { return writing.RunsRightToLeft(text) }

// IsRightToLeft reports whether r belongs to a script that runs from right to left.
func IsRightToLeft(r rune) bool { return writing.IsRightToLeft(r) }

// needsShaper reports whether the typeface cannot set r.
func needsShaper(r rune) bool { return !Covers(r) && !writing.IsSpace(r) && !isPassedOver(r) }

func wholePhrase(text string) shaper.Phrase {
	return shaper.Phrase{Text: text, RightToLeft: writing.RunsRightToLeft(text)}
}

// cutPhrase cuts text around its first phrase, which is empty if there is none. Any
// right-to-left letters must be in isolates, and such an isolate is one phrase. So is an
// emoji, which then has colours of its own.
func cutPhrase(text string) (before string, phrase shaper.Phrase, after string) {
	first := strings.IndexFunc(text, needsShaper)
	if first < 0 {
		return text, shaper.Phrase{}, ""
	}
	if start := strings.LastIndex(text[:first], writing.IsolateStart); start >= 0 {
		inside, rest, _ := strings.Cut(text[start+len(writing.IsolateStart):], writing.IsolateEnd)
		if writing.HasRightToLeft(inside) {
			return text[:start], wholePhrase(inside), rest
		}
	}

	start, end := writing.ClusterStart(text, first), writing.ClusterEnd(text, first)
	isEmoji := writing.IsEmoji(text[start:end])
	for end < len(text) && !isEmoji {
		next := text[end:writing.ClusterEnd(text, end)]
		if !strings.ContainsFunc(next, needsShaper) || writing.IsEmoji(next) {
			break
		}
		end += len(next)
	}
	return text[:start], shaper.Phrase{Text: text[start:end]}, text[end:]
}
