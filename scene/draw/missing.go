package draw

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw/internal/shaper"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

// MissingLettersError says that no font of the browser or the system has some letters.
type MissingLettersError struct{ Letters []rune }

func (e *MissingLettersError) Error() string {
	const mostNamed = 8
	var names []string
	for _, r := range e.Letters[:min(len(e.Letters), mostNamed)] {
		if unicode.IsGraphic(r) {
			names = append(names, fmt.Sprintf("%c (%U)", r, r))
		} else {
			names = append(names, fmt.Sprintf("%U", r))
		}
	}
	list := strings.Join(names, ", ")
	if more := len(e.Letters) - len(names); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return "no font on this device has " + list + "; install one that does, or change the text"
}

// CheckLetters returns a [*MissingLettersError] if the texts have letters that cannot be drawn.
func CheckLetters(texts ...string) error {
	var missing []rune
	for _, text := range texts {
		missing = appendMissing(missing, text)
	}
	if missing == nil {
		return nil
	}
	return &MissingLettersError{missing}
}

// CheckLetters is [CheckLetters] for all the text that the picture shows.
func (p *Picture) CheckLetters() error {
	var texts []string
	for _, ops := range [][]Op{p.Back.Ops, p.Front.Ops} {
		for i := range ops {
			if ops[i].Kind == TextOp {
				texts = append(texts, ops[i].Text)
			}
		}
	}
	return CheckLetters(texts...)
}

// appendMissing appends the letters of text that no font has, unless they are listed already.
func appendMissing(missing []rune, text string) []rune {
	for _, r := range fonts.Compose(text) {
		if r < utf8.RuneSelf || !needsShaper(r) || writing.IsInvisible(r) {
			continue
		}
		if !shaper.Has(r) && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return missing
}
