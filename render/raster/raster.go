// Package raster draws pictures on the processor, with anti-aliasing.
package raster

import (
	"image"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// bandHeight is how many rows are drawn at a time, which bounds working memory.
const bandHeight = 256

// Render draws p into a new image of the size p.Pixels().
func Render(p *draw.Picture) *image.RGBA {
	w, h := p.Pixels()
	dst := image.NewRGBA(image.Rect(0, 0, w, h))
	new(Painter).Picture(dst, p)
	return dst
}

// Painter keeps working memory from one drawing to the next. The zero value is
// ready to use. The bounds of a destination image say which output pixels it gets.
type Painter struct {
	dst      *image.RGBA
	frame    geom.Frame
	mask     mask
	text     geom.Type
	outliner geom.Outliner
	stamps   stamps
}

// Picture replaces the content of dst with its part of pic.
func (p *Painter) Picture(dst *image.RGBA, pic *draw.Picture) {
	background := premultiply(pic.Background)
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y += bandHeight {
		band := dst.SubImage(image.Rect(dst.Rect.Min.X, y, dst.Rect.Max.X, y+bandHeight)).(*image.RGBA)
		for row := range band.Rect.Dy() {
			pixels := words(band.Pix[row*band.Stride:])[:band.Rect.Dx()]
			for x := range pixels {
				pixels[x] = background
			}
		}
		p.Paint(band, pic.Scale, pic.Back.Ops)
		p.Paint(band, pic.Scale, pic.Front.Ops)
	}
}

func (p *Painter) begin(dst *image.RGBA, scale float64) {
	p.dst, p.frame.Scale, p.frame.Window = dst, scale, geom.Area(dst.Rect)
	p.mask.reset(dst.Rect)
}

// Paint draws ops over what dst holds, at scale output pixels to a layout pixel.
func (p *Painter) Paint(dst *image.RGBA, scale float64, ops []draw.Op) {
	p.begin(dst, scale)
	f := &p.frame
	for i := range ops {
		switch op := &ops[i]; op.Kind {
		case draw.LineOp:
			p.stroke(f.Path(op.Points), false, op.Style.Stroke)
		case draw.PolygonOp:
			p.shape(f.Path(op.Points), op.Style)
		case draw.BoxOp:
			p.shape(f.Box(f.Rect(op.Rect), f.Length(op.Radius)), op.Style)
		case draw.MarkerOp:
			p.markers(op)
		case draw.TextOp:
			p.line(op)
		case draw.GridOp:
			p.grid(op)
		}
	}
}

func (p *Painter) shape(outline []draw.Point, style draw.Style) {
	if style.Fill.A > 0 {
		p.mask.contour(p.frame.Clip(outline))
		p.mask.fill()
		p.mask.paint(p.dst, style.Fill)
	}
	p.stroke(outline, true, style.Stroke)
}

func (p *Painter) stroke(path []draw.Point, closed bool, stroke draw.Stroke) {
	pen := p.frame.Pen(stroke)
	p.frame.Runs(path, closed, pen, func(run []draw.Point) { p.mask.stroke(run, pen.Width/2, pen.Dash > 0) })
	p.mask.paint(p.dst, pen.Color)
}

// grid gives each pixel the cell under its centre, or the mean of its cells
// where they are smaller than it.
func (p *Painter) grid(op *draw.Op) {
	whole, rows := geom.Snap(p.frame.Rect(op.Rect)), geom.Rows(op)
	if rows == 0 {
		return
	}
	cells := func(pixel, pixels, count int) (from, to int) {
		if count <= pixels {
			from = (2*pixel + 1) * count / (2 * pixels)
			return from, from + 1
		}
		return pixel * count / pixels, (pixel + 1) * count / pixels
	}
	box := whole.Intersect(p.dst.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		top, bottom := cells(y-whole.Min.Y, whole.Dy(), rows)
		pixels := words(p.dst.Pix[p.dst.PixOffset(box.Min.X, y):])[:box.Dx()]
		for x := range pixels {
			left, right := cells(box.Min.X+x-whole.Min.X, whole.Dx(), op.Columns)
			ink := premultiply(op.Colors[top*op.Columns+left])
			if right-left > 1 || bottom-top > 1 {
				ink = mean(op, left, top, right, bottom)
			}
			pixels[x] = over(ink, pixels[x])
		}
	}
}

func mean(op *draw.Op, left, top, right, bottom int) uint32 {
	var r, g, b, a int
	for y := top; y < bottom; y++ {
		for _, c := range op.Colors[y*op.Columns:][left:right] {
			weight := int(c.A)
			r, g, b, a = r+int(c.R)*weight, g+int(c.G)*weight, b+int(c.B)*weight, a+weight
		}
	}
	if a == 0 {
		return 0
	}
	return premultiply(draw.Color{R: uint8(r / a), G: uint8(g / a), B: uint8(b / a), A: uint8(a / ((right - left) * (bottom - top)))})
}
