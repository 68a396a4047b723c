package fonts

import (
	_ "embed" // for the table
	"strings"
	"sync"
	"unicode/utf8"
)

// compositionsFile has a line for each letter and combining accent that together
// make a letter of the typeface. That letter follows, after a space.
//
//go:embed compositions.txt
var compositionsFile string

var compositions = sync.OnceValue(func() map[[2]rune]rune {
	table := map[[2]rune]rune{}
	for line := range strings.Lines(compositionsFile) {
		runes := []rune(line)
		letter, accent, composed := runes[0], runes[1], runes[3]
		table[[2]rune{letter, accent}] = composed
	}
	return table
})

func isAccent(r rune) bool { return r >= 0x300 && r <= 0x36F }

// Compose replaces letters and their combining accents, in any order, by the single
// runes that the typeface has for them. Some keyboards and macOS's file names spell
// Vietnamese that way. The whole of Unicode's normalisation is too large for the engine.
func Compose(text string) string {
	if !strings.ContainsFunc(text, isAccent) {
		return text
	}
	runes := make([]rune, 0, utf8.RuneCountInString(text))
	for _, r := range text {
		if last := len(runes) - 1; last >= 0 {
			if composed, found := compositions()[[2]rune{runes[last], r}]; found {
				runes[last] = composed
				continue
			}
		}
		runes = append(runes, r)
	}
	return string(runes)
}
