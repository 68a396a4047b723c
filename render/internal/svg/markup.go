package svg

import (
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// The decimals to which each kind of number is rounded.
const (
	whole          = 0
	pathDecimals   = 1 // positions along a path or in a cloud, of which there are many
	sizeDecimals   = 2 // widths, radii and the places of boxes
	alphaDecimals  = 3
	inchDecimals   = 4
	factorDecimals = 6 // scales, whose error is multiplied
)

// markup is a document being written.
type markup []byte

func (m *markup) raw(parts ...string) {
	for _, s := range parts {
		*m = append(*m, s...)
	}
}

var (
	escaper = strings.NewReplacer(
		"<", "&lt;", ">", "&gt;", `"`, "&quot;", "\r", "&#13;", "&", "&amp;")
	unescaper = strings.NewReplacer(
		"&lt;", "<", "&gt;", ">", "&quot;", `"`, "&#13;", "\r", "&amp;", "&")
)

// text writes s as text, without the characters that XML forbids.
func (m *markup) text(s string) {
	allowed := func(r rune) rune {
		control := r < ' ' && r != '\t' && r != '\n' && r != '\r'
		if control || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}
	m.raw(escaper.Replace(strings.Map(allowed, s)))
}

// element writes text between two tags, or nothing if the text is empty.
func (m *markup) element(startTag, text, endTag string) {
	if text != "" {
		m.raw(startTag)
		m.text(text)
		m.raw(endTag)
	}
}

// appendNumber appends v, rounded to so many decimals, in its shortest form: 0.50 is ".5".
func appendNumber(dst []byte, v float64, decimals int) []byte {
	one := int64(math.Pow10(decimals)) // Numbers are counted in units of the last decimal.
	n := int64(math.Round(geom.Finite(v) * float64(one)))
	if n < 0 {
		dst = append(dst, '-')
		n = -n
	}
	if n == 0 || n >= one {
		dst = strconv.AppendInt(dst, n/one, 10)
	}
	fraction := n % one
	if fraction > 0 {
		dst = append(dst, '.')
	}
	for place := one / 10; fraction > 0; place /= 10 {
		dst = append(dst, byte('0'+fraction/place))
		fraction %= place
	}
	return dst
}

// numbers continues path data or a transform, with a space only where one is needed.
func (m *markup) numbers(decimals int, values ...float64) {
	for _, v := range values {
		var scratch [24]byte
		number := appendNumber(scratch[:0], v, decimals)
		last := (*m)[len(*m)-1]
		if last >= '0' && last <= '9' && number[0] != '-' {
			m.raw(" ")
		}
		*m = append(*m, number...)
	}
}

// attribute writes an attribute whose value is a list of numbers.
func (m *markup) attribute(name string, decimals int, values ...float64) {
	m.raw(" ", name, `="`)
	for i, v := range values {
		if i > 0 {
			m.raw(" ")
		}
		*m = appendNumber(*m, v, decimals)
	}
	m.raw(`"`)
}

// inches writes an attribute whose value is a length on paper.
func (m *markup) inches(name string, length float64) {
	m.raw(" ", name, `="`)
	*m = appendNumber(*m, length, inchDecimals)
	m.raw(`in"`)
}

// bounds writes the attributes that place a rect or an image.
func (m *markup) bounds(r draw.Rect) {
	m.attribute("x", sizeDecimals, r.X)
	m.attribute("y", sizeDecimals, r.Y)
	m.attribute("width", sizeDecimals, r.W)
	m.attribute("height", sizeDecimals, r.H)
}

// color writes the attribute "fill" or "stroke", and its opacity.
func (m *markup) color(name string, c draw.Color) {
	m.raw(" ", name, `="#`)
	*m = hex.AppendEncode(*m, []byte{c.R, c.G, c.B})
	m.raw(`"`)
	if c.A < 255 {
		m.attribute(name+"-opacity", alphaDecimals, float64(c.A)/255)
	}
}

// style writes a fill and a scaled stroke. The document's default is to have neither.
func (m *markup) style(fill draw.Color, pen draw.Stroke) {
	if fill.A > 0 {
		m.color("fill", fill)
	}
	if pen.Width > 0 {
		m.color("stroke", pen.Color)
		m.attribute("stroke-width", sizeDecimals, pen.Width)
	}
	if pen.Dash > 0 {
		m.attribute("stroke-dasharray", sizeDecimals, pen.Dash, pen.Gap)
		m.raw(` stroke-linecap="butt"`)
	}
}

// endShape writes the style of an element that has no content, and closes it.
func (m *markup) endShape(fill draw.Color, pen draw.Stroke) {
	m.style(fill, pen)
	m.raw("/>\n")
}

// polyline writes path data as steps. They lead from one rounded point to the
// next, so that no error builds up.
func (m *markup) polyline(points []draw.Point, closed bool) {
	steps := math.Pow10(pathDecimals) // to a pixel
	var last draw.Point
	for i, p := range points {
		p = draw.Pt(math.Round(p.X*steps)/steps, math.Round(p.Y*steps)/steps)
		if i == 0 {
			m.raw("M")
			m.numbers(pathDecimals, p.X, p.Y)
			m.raw("l")
		} else if p != last || i == 1 { // "l" needs a step, even one of no length.
			step := p.Sub(last)
			m.numbers(pathDecimals, step.X, step.Y)
		}
		last = p
	}
	if closed {
		m.raw("z")
	}
}
