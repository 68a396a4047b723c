package svg

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// decimals is the precision of positions, in output pixels.
const decimals = 1

// buffer builds markup.
type buffer []byte

func (b *buffer) raw(parts ...string) {
	for _, s := range parts {
		*b = append(*b, s...)
	}
}

// entities pairs each character that text may not hold with what stands for it.
var entities = [...][2]string{
	{"<", "&lt;"}, {">", "&gt;"}, {`"`, "&quot;"}, {"\r", "&#13;"}, {"&", "&amp;"},
}

// escaped writes s as text, without the characters that XML forbids.
func (b *buffer) escaped(s string) {
next:
	for _, r := range s {
		for _, e := range entities {
			if r == rune(e[0][0]) {
				b.raw(e[1])
				continue next
			}
		}
		if r >= ' ' && r != 0xFFFE && r != 0xFFFF || r == '\n' || r == '\t' {
			*b = utf8.AppendRune(*b, r)
		}
	}
}

func unescape(s string) string {
	for _, e := range entities {
		s = strings.ReplaceAll(s, e[1], e[0])
	}
	return s
}

// numbers writes a list, with a space only where one is needed.
func (b *buffer) numbers(decimals int, values ...float64) {
	for _, v := range values {
		last := (*b)[len(*b)-1]
		var space [24]byte
		text := geom.AppendNumber(space[:0], v, decimals)
		if last >= '0' && last <= '9' && text[0] != '-' {
			b.raw(" ")
		}
		*b = append(*b, text...)
	}
}

func (b *buffer) attribute(name string, decimals int, values ...float64) {
	b.raw(" ", name, `="`)
	for i, v := range values {
		if i > 0 {
			b.raw(" ")
		}
		*b = geom.AppendNumber(*b, v, decimals)
	}
	b.raw(`"`)
}

// color sets the fill or the stroke.
func (b *buffer) color(name string, c draw.Color) {
	const hex = "0123456789abcdef"
	b.raw(" ", name, `="#`)
	*b = append(*b, hex[c.R>>4], hex[c.R&15], hex[c.G>>4], hex[c.G&15], hex[c.B>>4], hex[c.B&15], '"')
	if c.A < 255 {
		b.attribute(name+"-opacity", 3, float64(c.A)/255)
	}
}

// style sets a fill and a scaled stroke, over the root's defaults of neither.
func (b *buffer) style(fill draw.Color, pen draw.Stroke) {
	if fill.A > 0 {
		b.color("fill", fill)
	}
	if pen.Width > 0 {
		b.color("stroke", pen.Color)
		b.attribute("stroke-width", 2, pen.Width)
	}
	if pen.Dash > 0 {
		b.attribute("stroke-dasharray", 2, pen.Dash, pen.Gap)
		b.raw(` stroke-linecap="butt"`)
	}
}

// polyline writes path data in steps, which are rounded so that no error builds up.
func (b *buffer) polyline(points []draw.Point, closed bool) {
	const unit = 10 // 10^decimals
	var pen draw.Point
	for i, p := range points {
		p = draw.Pt(math.Round(p.X*unit)/unit, math.Round(p.Y*unit)/unit)
		if i == 0 {
			b.raw("M")
			b.numbers(decimals, p.X, p.Y)
			b.raw("l")
		} else if p != pen || i == 1 {
			b.numbers(decimals, p.X-pen.X, p.Y-pen.Y)
		}
		pen = p
	}
	if closed {
		b.raw("z")
	}
}
