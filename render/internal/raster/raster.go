// Package raster draws pictures on the processor, with anti-aliasing.
package raster

import (
	"image"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/pace"
	"github.com/infotrail/infotrail/scene/draw"
)

// bandHeight is how many rows are drawn at a time, which bounds working memory.
const bandHeight = 256

// Render draws p into a new image of the size p.Pixels().
func Render(p *draw.Picture) *image.RGBA {
	width, height := p.Pixels()
	dst := image.NewRGBA(image.Rect(0, 0, width, height))
	new(Painter).Picture(dst, p)
	return dst
}

// Painter keeps working memory from one drawing to the next. The zero value is
// ready to use. The bounds of a destination image say which output pixels it gets.
type Painter struct {
	pacing  *pace.Loop // nil unless drawing should pause
	dst     *image.RGBA
	view    geom.Viewport
	mask    mask
	filler  filler
	stamps  stampCache
	glyphs  glyphCache
	line    geom.TextLine
	contour []draw.Point // of a glyph
}

// Picture replaces the content of dst with its part of picture.
func (p *Painter) Picture(dst *image.RGBA, picture *draw.Picture) {
	setAll(dst, picture.Background)
	p.paintInBands(dst, picture.Scale, picture.Back.Ops)
	p.paintInBands(dst, picture.Scale, picture.Front.Ops)
}

// paintInBands is like Paint, but needs little memory however tall dst is.
func (p *Painter) paintInBands(dst *image.RGBA, scale float64, ops []draw.Op) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y += bandHeight {
		rows := image.Rect(dst.Rect.Min.X, y, dst.Rect.Max.X, y+bandHeight)
		p.Paint(dst.SubImage(rows).(*image.RGBA), scale, ops)
	}
}

func setAll(dst *image.RGBA, c draw.Color) {
	color := premultiply(c)
	for y := range dst.Rect.Dy() {
		pixels := AsPixels(dst.Pix[y*dst.Stride:])[:dst.Rect.Dx()]
		for x := range pixels {
			pixels[x] = color
		}
	}
}

// Paint draws ops over what dst holds, at scale output pixels to a layout pixel.
func (p *Painter) Paint(dst *image.RGBA, scale float64, ops []draw.Op) {
	p.begin(dst, scale)
	view := &p.view
	for i := range ops {
		if p.pacing.Stopped() {
			return
		}
		switch op := &ops[i]; op.Kind {
		case draw.LineOp:
			p.stroke(view.Path(op.Points), false, op.Style.Stroke)
		case draw.PolygonOp:
			p.shape(view.Path(op.Points), op.Style)
		case draw.BoxOp:
			p.shape(view.Box(view.Rect(op.Rect), view.Length(op.Radius)), op.Style)
		case draw.MarkerOp:
			p.markers(op)
		case draw.TextOp:
			p.text(op)
		case draw.GridOp:
			p.grid(op)
		}
	}
}

func (p *Painter) begin(dst *image.RGBA, scale float64) {
	p.dst = dst
	p.view.Scale = scale
	p.view.Window = geom.RectOf(dst.Rect)
	p.mask.reset(dst.Rect)
}

// shape fills and strokes a scaled outline.
func (p *Painter) shape(outline []draw.Point, style draw.Style) {
	if style.Fill.A > 0 {
		p.filler.add(p.view.Clip(outline))
		p.filler.fill(&p.mask)
		p.mask.paint(p.dst, style.Fill)
	}
	p.stroke(outline, true, style.Stroke)
}

func (p *Painter) stroke(path []draw.Point, closed bool, stroke draw.Stroke) {
	pen := p.view.Pen(stroke)
	p.view.Runs(path, closed, pen, func(run []draw.Point) { p.mask.stroke(run, pen) })
	p.mask.paint(p.dst, pen.Color)
}
