package writing

import "strings"

const (
	neverFirst = "!%),.:;?]}’”…‥、。，．：；？！％）］｝〉》」』】〕〗〙〜～・ー々ゝゞヽヾ" +
		"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u3000\u00A0"
	neverLast = "([{‘“（［｛〈《「『【〔〖〘\u00A0"
)

// LastBreak returns the best place to end a line of which only the first n bytes
// fit, or 0 if there is none. The text must be longer than that.
func LastBreak(text string, n int) int {
	word := lastPlace(text, n, isBetweenWords)
	if word > n/2 {
		return word
	}
	// Thai and Lao have spaces only between phrases, which may leave too short a line.
	return max(word, lastPlace(text, n, isBetweenSyllables))
}

// lastPlace returns the last boundary, up to n, that suits, or 0.
func lastPlace(text string, n int, suits func(before, after rune) bool) int {
	for i := n; i > 0; i-- {
		if IsBoundary(text, i) && suits(around(text, i)) {
			return i
		}
	}
	return 0
}

func isBetweenWords(before, after rune) bool {
	if after == ' ' || before == zeroWidthSpace || before == '་' { // Tibetan's dot between syllables
		return true
	}
	return (standsAlone(before) || standsAlone(after)) &&
		!strings.ContainsRune(neverLast, before) && !strings.ContainsRune(neverFirst, after)
}

// standsAlone reports whether a line may end on either side of r, as in Chinese and Japanese.
func standsAlone(r rune) bool {
	return r >= 0x2E80 && r <= 0x9FFF || // ideographs, kana and their punctuation
		r >= 0xF900 && r <= 0xFAFF || // variant ideographs
		r >= 0xFF00 && r <= 0xFF9F || // full-width and half-width forms
		r >= 0x1F000 && r <= 0x3FFFF // emoji and rare ideographs
}

// isBetweenSyllables finds those places in Thai and Lao where a syllable is sure to
// start. To find the words would take a dictionary.
func isBetweenSyllables(before, after rune) bool {
	return isLeadingVowel(after) || before == 'ๆ' || before == 'ໆ' // the signs that repeat a word
}
