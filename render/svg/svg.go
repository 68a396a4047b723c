// Package svg writes pictures as SVG.
//
// Letters are outlines, so no font is needed, under invisible text that can be
// searched and read aloud. There is no CSS, so the markup may be inlined in a
// page with a strict Content-Security-Policy.
package svg

import (
	"bytes"
	"encoding/base64"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

const (
	specStart = `<spec xmlns="urn:infotrail">`
	specEnd   = `</spec>`

	// maxCells is the most cells that a grid draws as shapes. A larger one is an image.
	maxCells = 64 * 64
)

type writer struct {
	buffer
	frame   geom.Frame
	letters []draw.Letter
	glyphs  []*fonts.Glyph // in order of first use
	used    map[*fonts.Glyph]bool
}

// Append appends the document for p to dst. Its units are output pixels.
func Append(dst []byte, p *draw.Picture) []byte {
	columns, rows := p.Pixels()
	page := draw.Rect{W: float64(columns), H: float64(rows)}
	w := writer{buffer: dst, frame: geom.Frame{Scale: p.Scale, Window: page}, used: map[*fonts.Glyph]bool{}}
	w.raw(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	w.attribute("width", 0, page.W)
	w.attribute("height", 0, page.H)
	w.attribute("viewBox", 0, 0, 0, page.W, page.H)
	w.raw(` role="img">`)
	w.element("<title>", p.Title, "</title>")
	w.element("<desc>", p.Description, "</desc>")
	w.element("<metadata>"+specStart, p.Spec, specEnd+"</metadata>")
	w.raw(`<g fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="Inter,sans-serif"`)
	w.attribute("font-size", 0, fonts.Em)
	w.raw(">\n")
	if p.Background.A > 0 {
		w.box(page, 0, draw.Style{Fill: p.Background})
	}
	for _, ops := range [...][]draw.Op{p.Back.Ops, p.Front.Ops} {
		for i := range ops {
			w.op(&ops[i])
		}
	}
	w.raw("</g>")
	w.definitions()
	w.raw("</svg>\n")
	return w.buffer
}

// Spec returns the spec in a document that Append made, and whether there is one.
func Spec(document []byte) (string, bool) {
	_, rest, _ := bytes.Cut(document, []byte(specStart))
	text, _, ok := bytes.Cut(rest, []byte(specEnd))
	return unescape(string(text)), ok
}

func (w *writer) element(start, text, end string) {
	if text != "" {
		w.raw(start)
		w.escaped(text)
		w.raw(end)
	}
}

func (w *writer) op(op *draw.Op) {
	switch f := &w.frame; op.Kind {
	case draw.LineOp:
		w.line(f.Path(op.Points), false, f.Pen(op.Style.Stroke))
	case draw.PolygonOp:
		w.polygon(f.Path(op.Points), op.Style)
	case draw.BoxOp:
		w.box(f.Rect(op.Rect), f.Length(op.Radius), op.Style)
	case draw.MarkerOp:
		w.markers(op)
	case draw.TextOp:
		w.text(op)
	case draw.GridOp:
		w.grid(op)
	}
}

func (w *writer) line(path []draw.Point, closed bool, pen draw.Stroke) {
	start := len(w.buffer)
	w.raw(`<path d="`)
	empty := len(w.buffer)
	w.frame.Runs(path, closed, draw.Stroke{Width: pen.Width}, func(run []draw.Point) { w.polyline(run, false) })
	if len(w.buffer) == empty {
		w.buffer = w.buffer[:start]
		return
	}
	w.raw(`"`)
	w.end(draw.Color{}, pen)
}

func (w *writer) end(fill draw.Color, pen draw.Stroke) {
	w.style(fill, pen)
	w.raw("/>\n")
}

func (w *writer) polygon(outline []draw.Point, style draw.Style) {
	pen := w.frame.Pen(style.Stroke)
	if !w.frame.Holds(geom.Extent(outline)) {
		// Clipping adds edges, which must not be stroked.
		defer w.line(outline, true, pen)
		outline, pen = w.frame.Clip(outline), draw.Stroke{}
	}
	if len(outline) > 2 {
		w.raw(`<path d="`)
		w.polyline(outline, true)
		w.raw(`"`)
		w.end(style.Fill, pen)
	}
}

func (w *writer) place(r draw.Rect) {
	w.attribute("x", 2, r.X)
	w.attribute("y", 2, r.Y)
	w.attribute("width", 2, r.W)
	w.attribute("height", 2, r.H)
}

func (w *writer) box(r draw.Rect, radius float64, style draw.Style) {
	if !w.frame.Holds(r) || style.Stroke.Dash > 0 { // a rect would start its dashes elsewhere
		w.polygon(w.frame.Box(r, radius), style)
		return
	}
	w.raw("<rect")
	w.place(r)
	if radius > 0 {
		w.attribute("rx", decimals, radius)
	}
	w.end(style.Fill, w.frame.Pen(style.Stroke))
}

func (w *writer) markers(op *draw.Op) {
	f := &w.frame
	radius, reach := f.Length(op.Radius), f.MarkerReach(op)
	huge := reach > f.Window.W+f.Window.H
	w.raw("<g")
	if !huge {
		w.style(op.Style.Fill, f.Pen(op.Style.Stroke))
	}
	w.raw(">")
	for _, at := range op.Points {
		switch at = f.Point(at); {
		case !f.Sees(draw.Rect{X: at.X, Y: at.Y}, reach):
		case huge:
			w.polygon(f.Marker(op.Shape, at, radius), op.Style)
		case op.Shape.Corners() == nil:
			w.raw("<circle")
			w.attribute("cx", decimals, at.X)
			w.attribute("cy", decimals, at.Y)
			w.attribute("r", 2, radius)
			w.raw("/>")
		default:
			w.raw(`<path d="`)
			w.polyline(f.Marker(op.Shape, at, radius), true)
			w.raw(`"/>`)
		}
	}
	w.raw("</g>\n")
}

func (w *writer) grid(op *draw.Op) {
	r, columns, rows := w.frame.Rect(op.Rect), op.Columns, geom.Rows(op)
	if rows == 0 || !w.frame.Sees(r, 0) {
		return
	}
	if rows*columns > maxCells {
		// Viewers that smooth an image blur it less if each cell has several pixels.
		zoom := max(1, 1024/max(rows, columns))
		cells := draw.Picture{Width: float64(columns), Height: float64(rows), Scale: float64(zoom)}
		cells.Back.Grid(draw.Rect{W: cells.Width, H: cells.Height}, columns, op.Colors)
		var png bytes.Buffer
		_ = raster.WritePNG(&png, &cells) // a buffer never fails
		w.raw("<image")
		w.place(r)
		w.raw(` preserveAspectRatio="none" xlink:href="data:image/png;base64,`)
		w.buffer = base64.StdEncoding.AppendEncode(w.buffer, png.Bytes())
		w.raw("\"/>\n")
		return
	}
	w.raw(`<g shape-rendering="crispEdges" transform="matrix(`)
	w.numbers(4, r.W/float64(columns), 0, 0, r.H/float64(rows), r.X, r.Y)
	w.raw(`)">`)
	for y := range rows {
		row := op.Colors[y*columns:][:columns]
		for from, to := 0, 0; from < columns; from = to {
			for to < columns && row[to] == row[from] {
				to++
			}
			w.raw("<rect")
			w.place(draw.Rect{X: float64(from), Y: float64(y), W: float64(to - from), H: 1})
			w.end(row[from], draw.Stroke{})
		}
	}
	w.raw("</g>\n")
}
