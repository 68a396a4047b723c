package table

import (
	"unicode"

	"github.com/infotrail/infotrail/scene/internal/writing"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/typed"
)

// maxNameLength is the most characters that are kept of a heading or a name.
const maxNameLength = 200

// cleanName returns a cell as a name: text on one line, of a bounded length.
func cleanName(text string) string {
	return Shorten(typed.OneLine(unescapeFormula(text)), maxNameLength)
}

func cleanNames(cells []string) []string { return xslices.Map(cells, cleanName) }

// Shorten cuts text to at most the given number of characters, the last of
// which is then an ellipsis. No letter is parted from its marks.
func Shorten(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		cut := len(string(runes[:longest-1]))
		text = string(runes) // in which any invalid byte has been replaced
		return text[:writing.ClusterStart(text, cut)] + "…"
	}
	return text
}

// quote shows a cell in a message.
func quote(text string) string { return typed.Quote(unescapeFormula(text)) }

func isFilled(text string) bool { return text != "" }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isSymbol reports whether a character is anything but a letter or a digit.
func isSymbol(r rune) bool { return !isAlphanumeric(r) }
