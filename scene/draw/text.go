package draw

import (
	"math"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw/internal/shaper"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

// LineHeight is the height of a line's box, in ems.
const LineHeight = 1.2

// haloWidth is how far a halo reaches beyond the letters, in ems.
const haloWidth = 0.16

// Covers reports whether the typeface has a glyph for r. Other letters are set in
// the fonts of the browser or the system, and [CheckLetters] says if those lack one too.
func Covers(r rune) bool {
	_, ok := fonts.Regular().Glyph(r)
	return ok
}

// Face returns the weight of the typeface that f selects.
func (f Font) Face() *fonts.Face {
	if f.Bold {
		return fonts.Semibold()
	}
	return fonts.Regular()
}

// Letter is a glyph placed on a line. It is one of three things:
//
//   - a rune of the typeface, with Rune set;
//   - a part of the drawing of a phrase in other fonts, with neither Rune nor Phrase set;
//   - after those parts, a blank as wide as the whole phrase, with Phrase set.
type Letter struct {
	*fonts.Glyph
	Rune   rune
	Phrase string
	Offset int // from the start of the line, in font units
}

// IsBlank reports whether the letter only takes room.
func (l *Letter) IsBlank() bool { return l.Rune == ' ' || l.Phrase != "" }

// HasHalo reports whether a text's halo goes round the letter. An emoji has none.
func (l *Letter) HasHalo() bool { return l.Color.A == 0 }

// Paint returns the colour of the letter in a text of the colour c.
func (l *Letter) Paint(c Color) Color {
	if l.Color.A == 0 {
		return c
	}
	return Color(l.Color).Fade(float64(c.A) / 255)
}

// cursor moves along a line of text, from the left.
type cursor struct {
	font Font
	face *fonts.Face
	last *fonts.Glyph // the glyph of the typeface that it has just passed
	x    int          // in font units

	collects bool // whether to keep the letters, or only to measure them
	letters  []Letter
	ration   *Ration
}

func (f Font) cursor() cursor { return cursor{font: f, face: f.Face()} }

// passPlain moves the cursor along text while it stays within a width, and returns how many
// bytes it has passed. It also stops at a rune that needs another font, and then returns false.
func (c *cursor) passPlain(text string, width float64) (passed int, isPlain bool) {
	unit := c.font.Unit()
	for i, r := range text {
		glyph, covered := c.face.ASCII(r)
		if !covered {
			glyph, covered = c.face.Glyph(r)
		}
		switch {
		case covered:
		case writing.IsSpace(r):
			r = ' '
			glyph, _ = c.face.Glyph(r)
		case isPassedOver(r):
			continue
		default:
			return i, false
		}
		if c.last != nil {
			c.x += c.face.Kern(c.last, glyph)
		}
		if c.collects {
			c.letters = append(c.letters, Letter{Glyph: glyph, Rune: r, Offset: c.x})
		}
		c.x += glyph.Advance
		c.last = glyph
		if float64(c.x)*unit > width {
			return i, true
		}
	}
	return len(text), true
}

// isPassedOver reports whether r makes no difference among the typeface's letters.
func isPassedOver(r rune) bool { return writing.IsInvisible(r) && !writing.IsRightToLeft(r) }

// passPhrase moves the cursor past a phrase in other fonts.
func (c *cursor) passPhrase(phrase shaper.Phrase) {
	phrase.Bold = c.font.Bold
	if c.collects && c.ration.allows(phrase) {
		drawing := shaper.Draw(phrase)
		for _, part := range drawing.Parts {
			c.letters = append(c.letters, Letter{Glyph: part.Glyph, Offset: c.x + part.Offset})
		}
		c.letters = append(c.letters, Letter{Glyph: drawing.Blank, Phrase: phrase.Text, Offset: c.x})
	}
	c.x += shaper.Width(phrase)
	c.last = nil
}

// passLine moves a new cursor along a whole line.
func (c *cursor) passLine(text string) {
	anyWidth := math.Inf(1)
	earlier := len(c.letters)
	if _, isPlain := c.passPlain(text, anyWidth); isPlain {
		return
	}
	c.x, c.last, c.letters = 0, nil, c.letters[:earlier]
	text = fonts.Compose(text)
	if writing.HasRightToLeft(writing.OutsideIsolates(text)) {
		c.passPhrase(wholePhrase(text)) // Only the shaper knows the order of its parts.
		return
	}
	for text != "" {
		plain, phrase, rest := cutPhrase(text)
		c.passPlain(plain, anyWidth)
		if phrase.Text != "" {
			c.passPhrase(phrase)
		}
		text = rest
	}
}

// Unit returns the size of a font unit in layout pixels.
func (f Font) Unit() float64 { return f.Size / fonts.Em }

// Width returns the length of text set on one line.
func (f Font) Width(text string) float64 {
	c := f.cursor()
	c.passLine(text)
	return float64(c.x) * f.Unit()
}

// beforeAnchor returns how much of a text of this width lies before its anchor.
func (s TextStyle) beforeAnchor(width float64) float64 {
	switch s.Align {
	case Centre:
		return width / 2
	case Right:
		return width
	}
	return 0
}

// Bounds returns the box of the line that text, anchored at a point, is set in.
func (s TextStyle) Bounds(at Point, text string) Rect {
	width, height := s.Font.Width(text), s.Font.Size*LineHeight
	if s.Vertical {
		return Rect{at.X - height/2, at.Y + s.beforeAnchor(width) - width, height, width}
	}
	return Rect{at.X - s.beforeAnchor(width), at.Y - height/2, width, height}
}

// HaloWidth returns how far the halo reaches beyond the letters.
func (s TextStyle) HaloWidth() float64 { return s.Font.Size * haloWidth }

// Typeset appends the letters of text to dst. It returns them with the point
// where their baseline starts.
func (s TextStyle) Typeset(dst []Letter, at Point, text string) ([]Letter, Point) {
	return s.TypesetWithin(nil, dst, at, text)
}

// TypesetWithin is Typeset, but leaves a gap for each phrase that is beyond a ration.
func (s TextStyle) TypesetWithin(r *Ration, dst []Letter, at Point, text string) ([]Letter, Point) {
	c := s.Font.cursor()
	c.ration = r
	c.collects = true
	c.letters = dst
	c.passLine(text)
	back := s.beforeAnchor(float64(c.x) * s.Font.Unit())
	down := fonts.CapHeight / 2 * s.Font.Unit() // The anchor is level with the middle of the digits.
	if s.Vertical {
		return c.letters, Point{at.X + down, at.Y + back}
	}
	return c.letters, Point{at.X - back, at.Y + down}
}
