package typed

import (
	"strings"
	"unicode"
)

// OneLine returns valid text on one line, with single spaces between its words.
func OneLine(text string) string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), blank), " ")
}

// Quote shows a user's text in a message, cut short if it is long.
func Quote(text string) string {
	const longest = 40
	runes := []rune(OneLine(text))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	return "“" + string(runes) + "”"
}
