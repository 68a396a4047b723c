package draw

import (
	"strings"
	"unicode/utf8"

	"github.com/infotrail/infotrail/assets/fonts"
)

// LineHeight is the height of a line's box, in ems.
const LineHeight = 1.2

// Covers reports whether the typeface has a glyph for r. Other runes are drawn
// as a small open diamond, except that white space is drawn as a space, and
// controls and combining marks as nothing.
func Covers(r rune) bool {
	_, ok := fonts.Regular.Glyph(r)
	return ok
}

// pen moves along a line of text, in font units.
type pen struct {
	face *fonts.Face
	last *fonts.Glyph
	x    int
}

func (f Font) pen() pen {
	if f.Bold {
		return pen{face: fonts.Semibold}
	}
	return pen{face: fonts.Regular}
}

// put moves the pen past r, and reports whether r has become p.last.
func (p *pen) put(r rune) bool {
	g, ok := p.face.Glyph(r)
	switch {
	case ok:
	case r >= '\t' && r <= '\r', r >= 0x2000 && r <= 0x200A, r == 0x2028, r == 0x2029, r == 0x3000:
		g, _ = p.face.Glyph(' ')
	case r <= 0xAD, r >= 0x300 && r <= 0x36F, r >= 0x200B && r <= 0x200F, r >= 0x202A && r <= 0x202E,
		r >= 0x2060 && r <= 0x206F, r >= 0xFE00 && r <= 0xFE0F, r == 0xFEFF:
		return false
	}
	if p.last != nil {
		p.x += p.face.Kern(p.last, g)
	}
	p.x += g.Advance
	p.last = g
	return true
}

// Unit returns the size of a font unit in layout pixels.
func (f Font) Unit() float64 { return f.Size / fonts.Em }

// Width returns the length of text set on one line.
func (f Font) Width(text string) float64 {
	p := f.pen()
	for _, r := range text {
		p.put(r)
	}
	return float64(p.x) * f.Unit()
}

// prefix returns the length in bytes of the longest start of text that fits in width.
func (f Font) prefix(text string, width float64) int {
	p := f.pen()
	for i, r := range text {
		if p.put(r); float64(p.x)*f.Unit() > width {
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
	for text != "" {
		var rest string
		rest, text, _ = strings.Cut(text, "\n")
		for rest = strings.Trim(rest, " \r"); ; {
			n := f.prefix(rest, width)
			if n < len(rest) {
				if space := strings.LastIndexByte(rest[:n+1], ' '); space > 0 {
					n = space
				} else if n == 0 {
					_, n = utf8.DecodeRuneInString(rest)
				}
			}
			lines = append(lines, strings.TrimRight(rest[:n], " "))
			if rest = strings.TrimLeft(rest[n:], " "); rest == "" {
				break
			}
		}
	}
	return lines
}

// lead returns how much of a text of this width lies before its anchor.
func (s TextStyle) lead(width float64) float64 { return width * float64(s.Align) / 2 }

// Bounds returns the box of the line that text, anchored at a point, is set in.
func (s TextStyle) Bounds(at Point, text string) Rect {
	w, h := s.Font.Width(text), s.Font.Size*LineHeight
	if s.Vertical {
		return Rect{at.X - h/2, at.Y + s.lead(w) - w, h, w}
	}
	return Rect{at.X - s.lead(w), at.Y - h/2, w, h}
}

// HaloWidth returns how far the halo reaches beyond the letters.
func (s TextStyle) HaloWidth() float64 { return s.Font.Size * 0.16 }

// Letter is a glyph placed on a line.
type Letter struct {
	*fonts.Glyph
	Rune   rune
	Offset int // from the start of the line, in font units
}

// Typeset appends the letters of text to dst. It returns them with the point
// where their baseline starts.
func (s TextStyle) Typeset(dst []Letter, at Point, text string) ([]Letter, Point) {
	p := s.Font.pen()
	for _, r := range text {
		if p.put(r) {
			dst = append(dst, Letter{p.last, r, p.x - p.last.Advance})
		}
	}
	lead, drop := s.lead(float64(p.x)*s.Font.Unit()), fonts.CapHeight/2*s.Font.Unit()
	if s.Vertical {
		return dst, Point{at.X + drop, at.Y + lead}
	}
	return dst, Point{at.X - lead, at.Y + drop}
}
