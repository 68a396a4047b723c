package svg

import (
	"encoding/base64"
	"image"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// stroke writes the visible runs of a scaled path as one element.
func (w *writer) stroke(path []draw.Point, closed bool, pen draw.Stroke) {
	solid := draw.Stroke{Width: pen.Width} // The viewer makes the dashes.
	visible := false
	w.view.Runs(path, closed, solid, func(run []draw.Point) {
		if !visible {
			w.raw(`<path d="`)
			visible = true
		}
		w.polyline(run, false)
	})
	if visible {
		w.raw(`"`)
		w.endShape(draw.Color{}, pen)
	}
}

func (w *writer) polygon(outline []draw.Point, style draw.Style) {
	pen := w.view.Pen(style.Stroke)
	if !w.view.NeedsClipping(geom.Bounds(outline)) {
		w.closedPath(outline, style.Fill, pen)
		return
	}
	// Clipping adds edges, which must not be stroked.
	w.closedPath(w.view.Clip(outline), style.Fill, draw.Stroke{})
	w.stroke(outline, true, pen)
}

func (w *writer) closedPath(outline []draw.Point, fill draw.Color, pen draw.Stroke) {
	if len(outline) > 2 {
		w.raw(`<path d="`)
		w.polyline(outline, true)
		w.raw(`"`)
		w.endShape(fill, pen)
	}
}

func (w *writer) box(r draw.Rect, radius float64, style draw.Style) {
	// A rect would start its dashes elsewhere than the other back ends do.
	if w.view.NeedsClipping(r) || style.Stroke.Dash > 0 {
		w.polygon(w.view.Box(r, radius), style)
		return
	}
	w.raw("<rect")
	w.bounds(r)
	if radius > 0 {
		w.attribute("rx", pathDecimals, radius)
	}
	w.endShape(style.Fill, w.view.Pen(style.Stroke))
}

// markers writes a group that gives all its markers their style. Markers larger
// than the picture need clipping, and so are polygons with a style each.
func (w *writer) markers(op *draw.Op) {
	view := &w.view
	radius, reach := view.Length(op.Radius), view.MarkerReach(op)
	huge := reach > view.Window.W+view.Window.H
	w.raw("<g")
	if !huge {
		w.style(op.Style.Fill, view.Pen(op.Style.Stroke))
	}
	w.raw(">")
	for i, point := range op.Points {
		if w.pacing.StoppedAt(i) {
			return
		}
		switch centre := view.Point(point); {
		case !view.ShowsPoint(centre, reach):
		case huge:
			w.polygon(view.Marker(op.Shape, centre, radius), op.Style)
		case geom.IsRound(op.Shape):
			w.raw("<circle")
			w.attribute("cx", pathDecimals, centre.X)
			w.attribute("cy", pathDecimals, centre.Y)
			w.attribute("r", sizeDecimals, radius)
			w.raw("/>")
		default:
			w.raw(`<path d="`)
			w.polyline(view.Marker(op.Shape, centre, radius), true)
			w.raw(`"/>`)
		}
	}
	w.raw("</g>\n")
}

const (
	maxGridShapes   = 64 * 64 // A grid of more cells is written as an image,
	gridImagePixels = 1024    // which has about this many pixels on its longer side.
)

func (w *writer) grid(op *draw.Op) {
	r := w.view.Rect(op.Rect)
	rows := geom.GridRows(op)
	switch {
	case rows == 0 || !w.view.Shows(r, 0):
	case rows*op.Columns > maxGridShapes:
		w.gridImage(op, r, rows)
	default:
		w.gridOfRects(op, r, rows)
	}
}

func (w *writer) gridImage(op *draw.Op, r draw.Rect, rows int) {
	block := max(1, gridImagePixels/max(rows, op.Columns))
	w.raw("<image")
	w.bounds(r)
	w.raw(` preserveAspectRatio="none" xlink:href="data:image/png;base64,`)
	w.markup = base64.StdEncoding.AppendEncode(w.markup, raster.GridPNG(op, image.Pt(block, block)))
	w.raw("\"/>\n")
}

// gridOfRects writes a group whose unit is a cell. Equal neighbours in a row share a rect.
func (w *writer) gridOfRects(op *draw.Op, r draw.Rect, rows int) {
	w.raw(`<g shape-rendering="crispEdges" transform="matrix(`)
	w.numbers(factorDecimals, r.W/float64(op.Columns), 0, 0, r.H/float64(rows))
	w.numbers(sizeDecimals, r.X, r.Y)
	w.raw(`)">`)
	for y := range rows {
		row := op.Colors[y*op.Columns:][:op.Columns]
		for from := 0; from < len(row); {
			to := from + 1
			for to < len(row) && row[to] == row[from] {
				to++
			}
			w.raw("<rect")
			w.bounds(geom.RectOf(image.Rect(from, y, to, y+1)))
			w.endShape(row[from], draw.Stroke{})
			from = to
		}
	}
	w.raw("</g>\n")
}
