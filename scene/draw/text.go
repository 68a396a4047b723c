package draw

import (
	"strings"
	"unicode/utf8"

	"github.com/infotrail/infotrail/assets/fonts"
)

// LineHeight is the height of a line's box, in ems.
const LineHeight = 1.2

// haloWidth is how far a halo reaches beyond the letters, in ems.
const haloWidth = 0.16

// Covers reports whether the typeface has a glyph for r. Other runes are drawn
// as a small open diamond, except that white space is drawn as a space, and
// controls and combining marks as nothing.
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

// cursor moves along a line of text.
type cursor struct {
	face *fonts.Face
	last *fonts.Glyph // the glyph that it last passed
	x    int          // in font units
}

// advance moves the cursor past r, and reports whether r is drawn at all.
func (c *cursor) advance(r rune) bool {
	glyph, covered := c.face.Glyph(r)
	switch {
	case covered:
	case isSpace(r):
		glyph, _ = c.face.Glyph(' ')
	case isInvisible(r):
		return false
	}
	if c.last != nil {
		c.x += c.face.Kern(c.last, glyph)
	}
	c.x += glyph.Advance
	c.last = glyph
	return true
}

// isSpace reports whether a rune that the typeface lacks is white space.
func isSpace(r rune) bool {
	return r >= '\t' && r <= '\r' ||
		r >= 0x2000 && r <= 0x200A || // spaces of set widths
		r == 0x2028 || r == 0x2029 || // separators of lines and paragraphs
		r == 0x3000 // the ideographic space
}

// isInvisible reports whether a rune that the typeface lacks takes no room.
func isInvisible(r rune) bool {
	return r <= 0xAD || // controls and the soft hyphen
		r >= 0x300 && r <= 0x36F || // combining marks
		r >= 0x200B && r <= 0x200F || // joiners and marks of direction
		r >= 0x202A && r <= 0x202E || // overrides of direction
		r >= 0x2060 && r <= 0x206F || // invisible operators and formatting
		r >= 0xFE00 && r <= 0xFE0F || // variation selectors
		r == 0xFEFF // the byte-order mark
}

// Unit returns the size of a font unit in layout pixels.
func (f Font) Unit() float64 { return f.Size / fonts.Em }

// Width returns the length of text set on one line.
func (f Font) Width(text string) float64 {
	c := cursor{face: f.Face()}
	for _, r := range text {
		c.advance(r)
	}
	return float64(c.x) * f.Unit()
}

// prefix returns the length in bytes of the longest start of text that fits in width.
func (f Font) prefix(text string, width float64) int {
	c := cursor{face: f.Face()}
	for i, r := range text {
		c.advance(r)
		if float64(c.x)*f.Unit() > width {
			return i
		}
	}
	return len(text)
}

// Fit returns text if it fits in width, and otherwise as much of it as fits
// with an ellipsis, or "" if not even that does.
func (f Font) Fit(text string, width float64) string {
	n := f.prefix(text, width)
	if n == len(text) {
		return text
	}
	for {
		if short := strings.TrimRight(text[:n], " ") + "…"; f.Width(short) <= width {
			return short
		}
		if n == 0 {
			return ""
		}
		_, size := utf8.DecodeLastRuneInString(text[:n])
		n -= size
	}
}

// Wrap breaks text into lines no longer than width, at spaces and newlines. A
// word that is too long is split, and a line holds at least one rune.
func (f Font) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		rest := strings.Trim(paragraph, " \r\n")
		if rest == "" {
			lines = append(lines, "")
		}
		for rest != "" {
			n := f.firstLine(rest, width)
			lines = append(lines, strings.TrimRight(rest[:n], " "))
			rest = strings.TrimLeft(rest[n:], " ")
		}
	}
	return lines
}

// firstLine returns the length in bytes of the first line of a paragraph.
func (f Font) firstLine(paragraph string, width float64) int {
	n := f.prefix(paragraph, width)
	if n == len(paragraph) {
		return n
	}
	if space := strings.LastIndexByte(paragraph[:n+1], ' '); space > 0 {
		return space
	}
	_, firstRune := utf8.DecodeRuneInString(paragraph)
	return max(n, firstRune)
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

// Letter is a glyph placed on a line.
type Letter struct {
	*fonts.Glyph
	Rune   rune
	Offset int // from the start of the line, in font units
}

// Typeset appends the letters of text to dst. It returns them with the point
// where their baseline starts.
func (s TextStyle) Typeset(dst []Letter, at Point, text string) ([]Letter, Point) {
	c := cursor{face: s.Font.Face()}
	for _, r := range text {
		if c.advance(r) {
			dst = append(dst, Letter{Glyph: c.last, Rune: r, Offset: c.x - c.last.Advance})
		}
	}
	back := s.beforeAnchor(float64(c.x) * s.Font.Unit())
	down := fonts.CapHeight / 2 * s.Font.Unit() // The anchor is level with the middle of the digits.
	if s.Vertical {
		return dst, Point{at.X + down, at.Y + back}
	}
	return dst, Point{at.X - back, at.Y + down}
}
