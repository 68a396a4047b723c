// Package pdf writes a picture as a PDF of one page, in vectors, with its text
// in an embedded font. An output pixel is 1/96 of an inch, as in SVG.
//
// It writes the few operators that it needs itself, since a PDF library would
// add a twelfth to the download of the page.
package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"unicode/utf16"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

const pointsPerPixel = 0.75

// document is a file in the making. Objects are numbered from 1 as they are added.
type document struct {
	file    []byte
	offsets []int
}

// object adds an object and returns a reference to it.
func (d *document) object(body string) string {
	d.offsets = append(d.offsets, len(d.file))
	d.file = fmt.Appendf(d.file, "%d 0 obj\n%s\nendobj\n", len(d.offsets), body)
	return reference(len(d.offsets))
}

func reference(number int) string { return fmt.Sprint(number, " 0 R") }

func (d *document) stream(entries string, data []byte) string {
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, _ = z.Write(data) // a buffer never fails
	_ = z.Close()
	return d.object(fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), packed.Bytes()))
}

// utf16Hex spells s in hexadecimal, in which no character needs an escape.
func utf16Hex(s string) []byte {
	var hex []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		hex = fmt.Appendf(hex, "%04X", unit)
	}
	return hex
}

// Encode returns the file for p.
func Encode(p *draw.Picture) []byte {
	columns, rows := p.Pixels()
	sheet := draw.Rect{W: float64(columns), H: float64(rows)}
	d := &document{file: []byte("%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")}
	c := &content{document: d, frame: geom.Frame{Scale: p.Scale, Window: sheet}}
	c.do("cm 1 J 1 j", pointsPerPixel, 0, 0, -pointsPerPixel, 0, sheet.H*pointsPerPixel)
	c.box(sheet, 0, draw.Style{Fill: p.Background})
	for _, ops := range [...][]draw.Op{p.Back.Ops, p.Front.Ops} {
		for i := range ops {
			c.op(&ops[i])
		}
	}

	resources := fmt.Sprintf("/ExtGState<<%s>>/XObject<<%s>>/Font<<%s>>", c.opacityStates(), c.images, c.font.embed(d))
	contents := d.stream("", c.code)
	page := d.object(fmt.Sprintf("<</Type/Page/Parent %s/MediaBox[0 0 %.2f %.2f]/Resources<<%s>>/Contents %s>>",
		reference(len(d.offsets)+2), sheet.W*pointsPerPixel, sheet.H*pointsPerPixel, resources, contents))
	pages := d.object("<</Type/Pages/Count 1/Kids[" + page + "]>>")
	root := d.object("<</Type/Catalog/Pages " + pages + ">>")
	info := d.object(fmt.Sprintf("<</Producer(Infotrail)/Title<FEFF%s>/Subject<FEFF%s>/Spec<FEFF%s>>>",
		utf16Hex(p.Title), utf16Hex(p.Description), utf16Hex(p.Spec)))

	table, size := len(d.file), len(d.offsets)+1
	d.file = fmt.Appendf(d.file, "xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range d.offsets {
		d.file = fmt.Appendf(d.file, "%010d 00000 n \n", offset)
	}
	return fmt.Appendf(d.file, "trailer\n<</Size %d/Root %s/Info %s>>\nstartxref\n%d\n%%%%EOF\n", size, root, info, table)
}
