package pdf

import (
	"bytes"
	"image"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// These are fpdf's names for the two ways to paint a path.
const (
	filled  = "F"
	stroked = "D"
)

func (pg *page) polyline(points []draw.Point) {
	pg.doc.MoveTo(points[0].X, points[0].Y)
	for _, p := range points[1:] {
		pg.doc.LineTo(p.X, p.Y)
	}
}

// stroke draws the visible runs of a path as one, so that they do not darken where they cross.
func (pg *page) stroke(path []draw.Point, closed bool, stroke draw.Stroke) {
	pen := pg.view.Pen(stroke)
	solid := draw.Stroke{Width: pen.Width} // The viewer makes the dashes.
	visible := false
	pg.view.Runs(path, closed, solid, func(run []draw.Point) {
		if !visible {
			pg.setPen(pen)
			visible = true
		}
		pg.polyline(run)
	})
	if visible {
		pg.doc.DrawPath(stroked)
	}
}

func (pg *page) polygon(outline []draw.Point, style draw.Style) {
	if inside := pg.view.Clip(outline); style.Fill.A > 0 && len(inside) > 2 {
		pg.setColor(style.Fill)
		pg.polyline(inside)
		pg.doc.DrawPath(filled)
	}
	pg.stroke(outline, true, style.Stroke)
}

func (pg *page) box(r draw.Rect, radius float64, style draw.Style) {
	pen := pg.view.Pen(style.Stroke)
	// fpdf's rounded rectangle would start its dashes elsewhere than the other back ends do.
	if radius <= 0 || pen.Dash > 0 || pg.view.NeedsClipping(r) {
		pg.polygon(pg.view.Box(r, radius), style)
		return
	}
	const allCorners = "1234"
	if style.Fill.A > 0 {
		pg.setColor(style.Fill)
		pg.doc.RoundedRect(r.X, r.Y, r.W, r.H, radius, allCorners, filled)
	}
	if pen.Width > 0 {
		pg.setPen(pen)
		pg.doc.RoundedRect(r.X, r.Y, r.W, r.H, radius, allCorners, stroked)
	}
}

// maxDotRadius is the radius, in points, of the largest disc that is drawn as a dot.
const maxDotRadius = 8

func (pg *page) markers(op *draw.Op) {
	view := &pg.view
	radius, reach := view.Length(op.Radius), view.MarkerReach(op)
	plain := op.Style.Fill.A > 0 && view.Pen(op.Style.Stroke).Width == 0
	for i, point := range op.Points {
		if pg.pacing.StoppedAt(i) {
			return
		}
		switch centre := view.Point(point); {
		case !view.ShowsPoint(centre, reach):
		case !geom.IsRound(op.Shape):
			pg.polygon(view.Marker(op.Shape, centre, radius), op.Style)
		case plain && radius <= maxDotRadius:
			pg.dot(centre, radius, op.Style.Fill)
		default:
			pg.box(draw.Around(centre, radius), radius, op.Style)
		}
	}
}

// dot draws a disc as the round caps of a line of no length. That takes a tenth
// of the room of four curves, which matters in a cloud of thousands.
func (pg *page) dot(centre draw.Point, radius float64, c draw.Color) {
	pg.setPen(draw.Stroke{Color: c, Width: 2 * radius})
	pg.polyline([]draw.Point{centre, centre})
	pg.doc.DrawPath(stroked)
}

const (
	minImageSide    = 0.01 // in points; viewers fail on an image of no size
	gridImagePixels = 512  // about how many pixels an image of a grid has on a side
)

// grid draws an image with a block of pixels for each cell.
func (pg *page) grid(op *draw.Op) {
	r := pg.view.Rect(op.Rect)
	rows := geom.GridRows(op)
	if rows == 0 || min(r.W, r.H) < minImageSide || !pg.view.Shows(r, 0) {
		return
	}
	if pg.view.NeedsClipping(r) { // Viewers enlarge the whole of an image, however little shows.
		pg.gridOfBoxes(op, r, rows)
		return
	}

	// fpdf orders images by width alone, so two of one width would make the file vary.
	block := image.Pt(max(1, gridImagePixels/op.Columns), max(1, gridImagePixels/rows))
	for pg.imageWidths[block.X*op.Columns] {
		block.X++
	}
	width := block.X * op.Columns
	pg.imageWidths[width] = true

	name := strconv.Itoa(width)
	options := fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	pg.doc.RegisterImageOptionsReader(name, options, bytes.NewReader(raster.GridPNG(op, block)))
	pg.setColor(draw.Hex(0)) // An image takes on the opacity of the present colour.
	pg.doc.ImageOptions(name, r.X, r.Y, r.W, r.H, false, options, 0, "")
}

func (pg *page) gridOfBoxes(op *draw.Op, r draw.Rect, rows int) {
	cell := draw.Rect{W: r.W / float64(op.Columns), H: r.H / float64(rows)}
	for i, color := range op.Colors[:rows*op.Columns] {
		cell.X = r.X + cell.W*float64(i%op.Columns)
		cell.Y = r.Y + cell.H*float64(i/op.Columns)
		pg.box(cell, 0, draw.Style{Fill: color})
	}
}
