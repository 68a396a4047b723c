package pdf

import (
	"encoding/hex"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf16"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw"
)

// PDF's modes of rendering text.
const (
	visibleText   = 0
	invisibleText = 3
)

// writePhrase lays invisible text over the shapes of a phrase, for searching and copying.
// It is written in the typeface, which maps every rune to itself even if it has no glyph,
// and stretched to the phrase's width.
func (pg *page) writePhrase(phrase draw.Letter, face *fonts.Face, at draw.Point, size float64) {
	runes := fromTheLeft(phrase.Phrase)
	natural := 0
	for _, r := range runes {
		glyph, _ := face.Glyph(r)
		natural += glyph.Advance
	}
	if natural == 0 {
		return
	}
	stretch := float64(max(1, phrase.Advance)) / float64(natural)
	pg.doc.RawWriteStr(fmt.Sprintf("%.2f Tz", 100*stretch))
	pg.doc.SetTextRenderingMode(invisibleText)
	for len(runes) > 0 {
		n := max(1, countWhile(runes, isShort))
		pg.writeRunes(runes[:n], at)
		for _, r := range runes[:n] {
			glyph, _ := face.Glyph(r)
			at.X += float64(glyph.Advance) * stretch * size / fonts.Em
		}
		runes = runes[n:]
	}
	pg.doc.SetTextRenderingMode(visibleText)
	pg.doc.RawWriteStr("100 Tz")
}

// isShort reports whether r fits the 16 bits that fpdf gives a rune. An emoji does not.
func isShort(r rune) bool { return utf16.RuneLen(r) == 1 }

// writeRunes writes short runes, or else one long one: a stand-in, with the true text beside it.
func (pg *page) writeRunes(runes []rune, at draw.Point) {
	if isShort(runes[0]) {
		pg.doc.Text(at.X, at.Y, string(runes))
		return
	}
	actual := hex.EncodeToString([]byte(textString(string(runes))))
	pg.doc.RawWriteStr("/Span <</ActualText <" + actual + ">>> BDC")
	pg.doc.Text(at.X, at.Y, string(unicode.ReplacementChar))
	pg.doc.RawWriteStr("EMC")
}

// fromTheLeft returns a phrase's runes much as they stand on the line. Readers of PDF expect
// that order, and turn right-to-left words round again.
func fromTheLeft(phrase string) []rune {
	runes := []rune(phrase)
	isBackwards := func(r rune) bool { return draw.IsRightToLeft(r) && !unicode.IsDigit(r) }
	isForwards := func(r rune) bool {
		return unicode.IsDigit(r) || unicode.IsLetter(r) && !draw.IsRightToLeft(r)
	}
	if draw.RunsRightToLeft(phrase) {
		slices.Reverse(runes)
		reverseRuns(runes, isForwards, isBackwards)
	} else {
		reverseRuns(runes, isBackwards, isForwards)
	}
	return runes
}

// reverseRuns reverses each stretch that starts and ends with a member, and holds no stranger.
func reverseRuns(runes []rune, isMember, isStranger func(rune) bool) {
	for {
		start := slices.IndexFunc(runes, isMember)
		if start < 0 {
			return
		}
		runes = runes[start:]
		end := countWhile(runes, func(r rune) bool { return !isStranger(r) })
		for !isMember(runes[end-1]) {
			end--
		}
		slices.Reverse(runes[:end])
		runes = runes[end:]
	}
}

// countWhile returns how many runes at the start pass a test.
func countWhile(runes []rune, test func(rune) bool) int {
	n := 0
	for n < len(runes) && test(runes[n]) {
		n++
	}
	return n
}
