package pdf

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

const (
	fontName = "INFOTR+Inter"
	maxCodes = 1<<16 - 2
)

// font gathers the letters on the page, of both weights, into one CID-keyed
// CFF font. Publishers refuse the simpler Type 3.
type font struct {
	letters []draw.Letter // code 0 is the missing glyph, and these follow
	codes   map[draw.Letter]int
}

func thousandths(units int) float64 { return float64(units) * 1000 / fonts.Em }

func (f *font) code(l draw.Letter) int {
	l.Offset = 0
	if f.codes == nil {
		f.codes = map[draw.Letter]int{}
	}
	if f.codes[l] == 0 && len(f.letters) < maxCodes {
		f.letters = append(f.letters, l)
		f.codes[l] = len(f.letters)
	}
	return f.codes[l]
}

// embed adds the font to d and returns its entry in the page's resources.
func (f *font) embed(d *document) string {
	if len(f.letters) == 0 {
		return ""
	}
	var widths []byte
	meanings := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n" +
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	for i, l := range f.letters {
		widths = append(geom.AppendNumber(widths, thousandths(l.Advance), 2), ' ')
		meanings = fmt.Appendf(meanings, "1 beginbfchar <%04X> <%s> endbfchar\n", i+1, utf16Hex(string(l.Rune)))
	}
	meanings = append(meanings, "endcmap CMapName currentdict/CMap defineresource pop end end"...)
	descriptor := d.object("<</Type/FontDescriptor/FontName/" + fontName + "/Flags 4/FontBBox[-300 -320 1500 1100]" +
		"/ItalicAngle 0/Ascent 969/Descent -241/CapHeight 727/StemV 88/FontFile3 " + d.stream("/Subtype/CIDFontType0C", f.program()) + ">>")
	glyphs := d.object("<</Type/Font/Subtype/CIDFontType0/BaseFont/" + fontName + "/FontDescriptor " + descriptor +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[1[" + string(widths) + "]]>>")
	return "/F " + d.object("<</Type/Font/Subtype/Type0/BaseFont/"+fontName+"/Encoding/Identity-H/DescendantFonts["+glyphs+
		"]/ToUnicode "+d.stream("", meanings)+">>")
}

// Operators of CFF dictionaries, and the string IDs that follow the standard ones.
const (
	keyCharset, keyCharStrings, keyPrivate, keyNominalWidth = "\x0f", "\x11", "\x12", "\x15"
	keyROS, keyCIDCount, keyFDArray, keyFDSelect            = "\x0c\x1e", "\x0c\x22", "\x0c\x24", "\x0c\x25"

	stringAdobe, stringIdentity = 391, 392
)

// program returns the font in the Compact Font Format.
func (f *font) program() []byte {
	const endChar = 14
	glyphs := [][]byte{{endChar}}
	for _, l := range f.letters {
		glyphs = append(glyphs, append(charString(l.Glyph), endChar))
	}
	n := len(glyphs)
	charset := []byte{2, 0, 1, byte((n - 2) >> 8), byte(n - 2)} // one range, from CID 1
	selector := []byte{3, 0, 1, 0, 0, 0, byte(n >> 8), byte(n)} // one range, of the one dictionary
	outlines, private := index(glyphs...), entry(keyNominalWidth, 0)
	// Operands have a fixed size, so a first pass finds where the parts lie.
	var head []byte
	for range 2 {
		at := len(head)
		head = slices.Concat([]byte{1, 0, 4, 4}, index([]byte(fontName)), index(slices.Concat(
			entry(keyROS, stringAdobe, stringIdentity, 0),
			entry(keyCIDCount, n),
			entry(keyCharset, at),
			entry(keyFDSelect, at+len(charset)),
			entry(keyCharStrings, at+len(charset)+len(selector)),
			entry(keyFDArray, at+len(charset)+len(selector)+len(outlines)+len(private)),
		)), index([]byte("Adobe"), []byte("Identity")), []byte{0, 0}) // no subroutines
	}
	body := slices.Concat(head, charset, selector, outlines)
	return slices.Concat(body, private, index(entry(keyPrivate, len(private), len(body))))
}

func entry(key string, operands ...int) []byte {
	const integer = 29
	var b []byte
	for _, v := range operands {
		b = binary.BigEndian.AppendUint32(append(b, integer), uint32(v))
	}
	return append(b, key...)
}

func index(items ...[]byte) []byte {
	b, offset := []byte{byte(len(items) >> 8), byte(len(items)), 4, 0, 0, 0, 1}, 1
	for _, item := range items {
		offset += len(item)
		b = binary.BigEndian.AppendUint32(b, uint32(offset))
	}
	return append(b, slices.Concat(items...)...)
}

// charString returns the width and outline of g as Type 2 operators.
func charString(g *fonts.Glyph) []byte {
	const fixedPoint, moveTo, lineTo, curveTo = 255, 21, 5, 8
	var b []byte
	number := func(units int) {
		b = binary.BigEndian.AppendUint32(append(b, fixedPoint), uint32(int32(math.Round(thousandths(units)*(1<<16)))))
	}
	number(g.Advance)
	x, y := 0, 0
	for _, s := range g.Outline(nil) {
		for i := range s.Verb.Points() {
			number(s.X[i] - x)
			number(s.Y[i] - y)
			x, y = s.X[i], s.Y[i]
		}
		if s.Verb != fonts.Close {
			b = append(b, [...]byte{fonts.Move: moveTo, fonts.Line: lineTo, fonts.Cubic: curveTo}[s.Verb])
		}
	}
	return b
}
