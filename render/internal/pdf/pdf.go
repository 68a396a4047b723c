// Package pdf writes a picture as a PDF of one page, through fpdf. Shapes are
// vectors, and text is text in an embedded subset of the font. The page has the
// picture's size on paper. The same picture always gives the same bytes.
package pdf

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"time"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/pace"
	"github.com/infotrail/infotrail/scene/draw"
)

// page is a document being drawn. Its viewport scales layout pixels to points.
type page struct {
	doc    *fpdf.Fpdf
	view   geom.Viewport
	pacing *pace.Loop

	// These mirror the document's state, so that only changes are written.
	color draw.Color
	pen   draw.Stroke

	fonts       map[string]*font // by PostScript name
	imageWidths map[int]bool
}

// Write writes p as a PDF file, with its title, its description as the subject,
// and its spec as the keywords.
func Write(w io.Writer, p *draw.Picture) error {
	width, height := p.Inches()
	paper := draw.Rect{W: width * draw.PointsPerInch, H: height * draw.PointsPerInch}
	pointsPerPixel := draw.PointsPerInch / cmp.Or(p.DPI, draw.ScreenDPI)
	pg := &page{
		doc:         newDocument(p, paper),
		view:        geom.Viewport{Scale: p.Scale * pointsPerPixel, Window: paper},
		pacing:      pace.For(w),
		fonts:       map[string]*font{},
		imageWidths: map[int]bool{},
	}
	pg.box(paper, 0, draw.Style{Fill: p.Background})
	pg.paint(p.Back.Ops)
	pg.paint(p.Front.Ops)
	if pg.pacing.Stopped() {
		return pg.pacing.Err()
	}

	var buffer bytes.Buffer
	if err := pg.doc.Output(&buffer); err != nil {
		return fmt.Errorf("writing the PDF: %w", err)
	}
	file := buffer.Bytes()
	for _, f := range pg.fonts {
		file = f.markAsSubset(file)
	}
	_, err := w.Write(file)
	return err
}

// newDocument starts a document with one empty page.
func newDocument(p *draw.Picture, paper draw.Rect) *fpdf.Fpdf {
	doc := fpdf.NewCustom(&fpdf.InitType{
		UnitStr: fpdf.UnitPoint,
		Size:    fpdf.SizeType{Wd: paper.W, Ht: paper.H},
	})

	// Neither the clock nor the order of a map may change the file.
	epoch := time.Unix(0, 0).UTC()
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetCatalogSort(true)

	const isUTF8 = false // They are encoded already: fpdf's own encoder garbles emoji.
	doc.SetProducer("Infotrail", isUTF8)
	doc.SetTitle(textString(p.Title), isUTF8)
	doc.SetSubject(textString(p.Description), isUTF8)
	doc.SetKeywords(textString(p.Spec), isUTF8)

	doc.SetLineJoinStyle("round")
	doc.AddPage()
	return doc
}

// textString encodes s as PDF wants text outside the page: UTF-16 with a byte-order mark.
func textString(s string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + s)) {
		encoded = binary.BigEndian.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func (pg *page) paint(ops []draw.Op) {
	view := &pg.view
	for i := range ops {
		if pg.pacing.Stopped() {
			return
		}
		switch op := &ops[i]; op.Kind {
		case draw.LineOp:
			pg.stroke(view.Path(op.Points), false, op.Style.Stroke)
		case draw.PolygonOp:
			pg.polygon(view.Path(op.Points), op.Style)
		case draw.BoxOp:
			pg.box(view.Rect(op.Rect), view.Length(op.Radius), op.Style)
		case draw.MarkerOp:
			pg.markers(op)
		case draw.TextOp:
			pg.text(op)
		case draw.GridOp:
			pg.grid(op)
		}
	}
}

// setColor sets the colour of fills, strokes and text alike. It must not be transparent.
func (pg *page) setColor(c draw.Color) {
	if c == pg.color {
		return
	}
	red, green, blue := int(c.R), int(c.G), int(c.B)
	pg.doc.SetFillColor(red, green, blue)
	pg.doc.SetDrawColor(red, green, blue)
	pg.doc.SetTextColor(red, green, blue)
	if c.A != pg.color.A {
		pg.doc.SetAlpha(float64(c.A)/255, "Normal")
	}
	pg.color = c
}

// setPen sets a scaled stroke.
func (pg *page) setPen(pen draw.Stroke) {
	pg.setColor(pen.Color)
	if pen == pg.pen {
		return
	}
	pg.pen = pen
	pg.doc.SetLineWidth(pen.Width)
	if pen.Dash > 0 {
		pg.doc.SetDashPattern([]float64{pen.Dash, pen.Gap}, 0)
		pg.doc.SetLineCapStyle("butt")
	} else {
		pg.doc.SetDashPattern(nil, 0)
		pg.doc.SetLineCapStyle("round")
	}
}
