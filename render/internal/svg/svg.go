// Package svg writes pictures as SVG.
//
// Letters are outlines, so no font is needed, under invisible text that can be
// searched and read aloud. There is no CSS, so the markup may be inlined in a
// page with a strict Content-Security-Policy.
package svg

import (
	"bytes"
	"io"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/pace"
	"github.com/infotrail/infotrail/scene/draw"
)

// These tags enclose the spec in a document's metadata.
const (
	specStart = `<spec xmlns="urn:infotrail">`
	specEnd   = `</spec>`
)

type writer struct {
	markup
	view    geom.Viewport
	pacing  *pace.Loop
	letters []draw.Letter  // of the present text
	glyphs  []*fonts.Glyph // those to define, in order of first use
	used    map[*fonts.Glyph]bool
}

// Write writes the document for p.
func Write(w io.Writer, p *draw.Picture) error {
	pacing := pace.For(w)
	document := appendPaced(nil, p, pacing)
	if err := pacing.Err(); err != nil {
		return err
	}
	_, err := w.Write(document)
	return err
}

// Append appends the document for p to dst. Its units are output pixels.
func Append(dst []byte, p *draw.Picture) []byte { return appendPaced(dst, p, nil) }

func appendPaced(dst []byte, p *draw.Picture, pacing *pace.Loop) []byte {
	width, height := p.Pixels()
	page := draw.Rect{W: float64(width), H: float64(height)}
	w := writer{
		markup: dst,
		pacing: pacing,
		view:   geom.Viewport{Scale: p.Scale, Window: page},
		used:   map[*fonts.Glyph]bool{},
	}
	w.raw(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	if p.DPI > 0 {
		across, down := p.Inches()
		w.inches("width", across)
		w.inches("height", down)
	} else {
		w.attribute("width", whole, page.W)
		w.attribute("height", whole, page.H)
	}
	w.attribute("viewBox", whole, 0, 0, page.W, page.H)
	w.raw(` role="img">`)
	w.element("<title>", p.Title, "</title>")
	w.element("<desc>", p.Description, "</desc>")
	w.element("<metadata>"+specStart, p.Spec, specEnd+"</metadata>")

	w.raw(`<g fill="none" stroke-linecap="round" stroke-linejoin="round"`)
	w.raw(` font-family="Inter,sans-serif"`)
	w.attribute("font-size", whole, fonts.Em)
	w.raw(">\n")
	if p.Background.A > 0 {
		w.box(page, 0, draw.Style{Fill: p.Background})
	}
	w.paint(p.Back.Ops)
	w.paint(p.Front.Ops)
	w.raw("</g>")

	w.defineGlyphs()
	w.raw("</svg>\n")
	return w.markup
}

// Spec returns the spec in a document that Append made, and whether there is one.
func Spec(document []byte) (string, bool) {
	_, rest, _ := bytes.Cut(document, []byte(specStart))
	text, _, ok := bytes.Cut(rest, []byte(specEnd))
	return unescaper.Replace(string(text)), ok
}

func (w *writer) paint(ops []draw.Op) {
	view := &w.view
	for i := range ops {
		if w.pacing.Stopped() {
			return
		}
		switch op := &ops[i]; op.Kind {
		case draw.LineOp:
			w.stroke(view.Path(op.Points), false, view.Pen(op.Style.Stroke))
		case draw.PolygonOp:
			w.polygon(view.Path(op.Points), op.Style)
		case draw.BoxOp:
			w.box(view.Rect(op.Rect), view.Length(op.Radius), op.Style)
		case draw.MarkerOp:
			w.markers(op)
		case draw.TextOp:
			w.textLine(op)
		case draw.GridOp:
			w.grid(op)
		}
	}
}
