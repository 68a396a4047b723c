// Package writing knows where text in any script may be cut or wrapped, and which
// way it runs.
//
// Its rules are short forms of those in Unicode's annexes 9, 14 and 29, whose tables
// would be too large for the engine. The page and the command both use them, so
// they cut a text at the same places.
package writing

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	zeroWidthSpace = '\u200B'
	nonJoiner      = '\u200C'
	joiner         = '\u200D'
)

// linkers join the consonant after them to the one before: they are the viramas of the
// scripts of India, Sri Lanka and Myanmar that form conjuncts, and Khmer's coeng.
const linkers = "\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0CCD\u0D4D\u1039\u17D2"

// IsSpace reports whether r is drawn as a plain space if the typeface lacks it.
func IsSpace(r rune) bool {
	return r >= '\t' && r <= '\r' ||
		r >= 0x2000 && r <= 0x200A || // spaces of set widths
		r == 0x2028 || r == 0x2029 || // separators of lines and paragraphs
		r == 0x3000 // the ideographic space
}

// IsInvisible reports whether r has no look of its own. It may still change that of
// its neighbours.
func IsInvisible(r rune) bool {
	return r < ' ' || r >= 0x7F && r <= 0x9F || // controls
		r == 0xAD || // the soft hyphen
		r == 0x34F || // the grapheme joiner
		r == arabicMark ||
		r >= 0x180B && r <= 0x180F || // Mongolian variation selectors
		r >= 0x200B && r <= 0x200F || // joiners and marks of direction
		r >= 0x202A && r <= 0x202E || // overrides of direction
		r >= 0x2060 && r <= 0x206F || // invisible operators and isolates
		r >= 0xFE00 && r <= 0xFE0F || // variation selectors
		r == 0xFEFF || // the byte-order mark
		r >= 0xE0000 && r <= 0xE0FFF // the tags of flags, and more variation selectors
}

// IsBoundary reports whether text may be cut before its byte i without splitting a
// cluster: a letter with its marks, a conjunct, a syllable of Hangul or an emoji.
func IsBoundary(text string, i int) bool {
	if i == 0 || i == len(text) || text[i] < utf8.RuneSelf {
		return true
	}
	if !utf8.RuneStart(text[i]) {
		return false
	}
	before, after := around(text, i)
	switch {
	case extends(after), before == joiner:
		return false
	case strings.ContainsRune(linkers, before):
		return !unicode.IsLetter(after)
	case isHalfOfFlag(after):
		otherText := strings.TrimRightFunc(text[:i], isHalfOfFlag)
		return utf8.RuneCountInString(text[len(otherText):i])%2 == 0
	}
	return !isLeadingVowel(before)
}

// ClusterStart returns where the cluster that holds the byte i starts.
func ClusterStart(text string, i int) int {
	for !IsBoundary(text, i) {
		i--
	}
	return i
}

// ClusterEnd returns where the cluster that holds the byte i ends.
func ClusterEnd(text string, i int) int {
	i++
	for !IsBoundary(text, i) {
		i++
	}
	return i
}

// around returns the runes on both sides of a place in text.
func around(text string, i int) (before, after rune) {
	before, _ = utf8.DecodeLastRuneInString(text[:i])
	after, _ = utf8.DecodeRuneInString(text[i:])
	return before, after
}

// extends reports whether r belongs to the cluster before it.
func extends(r rune) bool {
	return unicode.IsMark(r) || r == joiner || r == nonJoiner ||
		r == 'ำ' || r == 'ຳ' || // the vowel am of Thai and Lao
		r >= 0x1160 && r <= 0x11FF || // the vowels and last consonants of Hangul
		r == 0xFF9E || r == 0xFF9F || // the voicing marks of half-width kana
		r >= 0x1F3FB && r <= 0x1F3FF || // skin tones
		r >= 0xE0020 && r <= 0xE007F // the tags of flags
}

// IsEmoji reports whether a cluster is a pictograph, or a sign that asks to be drawn as one.
func IsEmoji(cluster string) bool {
	const emojiSelector, keycap = '\uFE0F', '\u20E3'
	return strings.ContainsFunc(cluster, func(r rune) bool {
		return r >= 0x1F000 && r <= 0x1FAFF || r == emojiSelector || r == keycap
	})
}

// isHalfOfFlag reports whether r is a regional indicator, of which two make a flag.
func isHalfOfFlag(r rune) bool { return r >= 0x1F1E6 && r <= 0x1F1FF }

// isLeadingVowel reports whether r is a vowel of Thai or Lao that is written before
// its consonant.
func isLeadingVowel(r rune) bool { return r >= 'เ' && r <= 'ไ' || r >= 'ເ' && r <= 'ໄ' }
