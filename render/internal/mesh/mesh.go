// Package mesh turns a display list into triangles for a GPU. It knows no
// graphics library, so it is tested natively, against package raster.
package mesh

import (
	"image"
	"slices"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// maxVertices bounds a batch, and so the builder's memory.
const maxVertices = 1 << 16

// Builder draws lists on one Target. Once it has seen a frame, it allocates
// nothing for another like it.
type Builder struct {
	target  Target
	view    geom.Viewport
	surface image.Rectangle

	// The batch of triangles that is not yet sent.
	vertices []Vertex
	indices  []uint32
	template Vertex // the colour and distances of the present shape

	// What the target's textures hold.
	atlas  atlas
	clouds cloudLayer

	// Working memory.
	line         geom.TextLine
	triangulator triangulator
	outline      []draw.Point
	inset        []draw.Point
	painter      raster.Painter
	bitmap       image.RGBA
	oneOp        [1]draw.Op
}

// NewBuilder returns a builder that draws on target.
func NewBuilder(target Target) *Builder { return &Builder{target: target} }

// SetRation limits the text that Draw shapes for the first time. It leaves out the rest.
func (b *Builder) SetRation(r *draw.Ration) { b.line.Ration = r }

// Draw paints ops on a surface of the given size, at scale output pixels to a
// layout pixel. All goes in one call of Triangles, unless a grid comes between
// or the atlas fills.
func (b *Builder) Draw(size image.Point, scale float64, ops []draw.Op) {
	b.surface = image.Rectangle{Max: size}
	view := &b.view
	view.Scale = scale
	view.Window = geom.RectOf(b.surface)
	b.clouds.begin(size, scale)
	if b.atlas.slots == nil {
		b.resetAtlas()
	}
	for len(ops) > 0 {
		if n := b.countClouds(ops); n > 0 {
			b.drawClouds(ops[:n])
			ops = ops[n:]
			continue
		}
		switch op := &ops[0]; op.Kind {
		case draw.LineOp:
			b.stroke(view.Path(op.Points), false, op.Style.Stroke)
		case draw.PolygonOp:
			b.polygon(view.Path(op.Points), op.Style)
		case draw.BoxOp:
			b.box(view.Rect(op.Rect), view.Length(op.Radius), op.Style)
		case draw.MarkerOp:
			b.markers(op)
		case draw.TextOp:
			b.text(op)
		case draw.GridOp:
			b.grid(op)
		}
		ops = ops[1:]
	}
	b.flush()
}

// flush sends the batch to the target.
func (b *Builder) flush() {
	if len(b.indices) > 0 {
		b.target.Triangles(b.vertices, b.indices)
	}
	b.vertices = b.vertices[:0]
	b.indices = b.indices[:0]
}

// beginShape starts a shape that is painted between two distances from its spine, which
// is the line, point or rectangle at its core. [Shader] explains that.
func (b *Builder) beginShape(c draw.Color, outer, inner float64) {
	if len(b.vertices) > maxVertices {
		b.flush()
	}
	alpha := float32(c.A) / 255
	premultiply := alpha / 255
	b.template = Vertex{
		SrcX:    endless,
		ColorR:  float32(c.R) * premultiply,
		ColorG:  float32(c.G) * premultiply,
		ColorB:  float32(c.B) * premultiply,
		ColorA:  alpha,
		Custom2: float32(outer),
		Custom3: float32(inner),
	}
}

// nextIndex returns the index that the next vertex will have.
func (b *Builder) nextIndex() uint32 { return uint32(len(b.vertices)) }

// addVertex adds a vertex at (x, y). past is its distance beyond the end of the spine,
// and aside its distance to the side of it.
func (b *Builder) addVertex(x, y, past, aside float64) *Vertex {
	b.vertices = append(b.vertices, b.template)
	v := &b.vertices[len(b.vertices)-1]
	v.DstX, v.DstY = float32(x), float32(y)
	v.Custom0, v.Custom1 = float32(past), float32(aside)
	return v
}

// addQuad joins the vertices i and i+1 to j and j+1.
func (b *Builder) addQuad(i, j uint32) { b.indices = append(b.indices, i, i+1, j, i+1, j+1, j) }

// addTexture adds a rectangle that shows the atlas, pixel for pixel, from src on.
func (b *Builder) addTexture(dst image.Rectangle, src image.Point) {
	b.addPixels(dst, src, fromAtlas)
}

// addPixels is addTexture for either texture.
func (b *Builder) addPixels(dst image.Rectangle, src image.Point, texture float32) {
	b.template.Custom2 = texture
	first := b.nextIndex()
	width, height := dst.Dx(), dst.Dy()
	for corner := range 4 {
		right, down := corner%2*width, corner/2*height
		v := b.addVertex(float64(dst.Min.X+right), float64(dst.Min.Y+down), 0, 0)
		v.SrcX, v.SrcY = float32(src.X+right), float32(src.Y+down)
	}
	b.addQuad(first, first+2)
}

func (b *Builder) markers(op *draw.Op) {
	view := &b.view
	radius, reach := view.Length(op.Radius), view.MarkerReach(op)
	for _, point := range op.Points {
		switch centre := view.Point(point); {
		case !view.ShowsPoint(centre, reach+1):
		case geom.IsRound(op.Shape):
			b.box(draw.Around(centre, radius), radius, op.Style)
		default:
			b.polygon(view.Marker(op.Shape, centre, radius), op.Style)
		}
	}
}

// grid uploads at most a pixel for each cell, and leaves it to the GPU to enlarge them.
func (b *Builder) grid(op *draw.Op) {
	box := geom.Snap(b.view.Rect(op.Rect))
	rows := geom.GridRows(op)
	if rows == 0 || box.Empty() || !box.In(b.surface) {
		b.rasterize(*op, b.view.Scale, geom.RectOf(box))
		return
	}
	cells := image.Rect(0, 0, min(op.Columns, box.Dx()), min(rows, box.Dy()))
	small := *op
	small.Rect = geom.RectOf(cells)
	b.drawAsImage(small, 1, cells, box)
}

// rasterize draws an op on the processor. Its paint must lie within bounds, in output pixels.
func (b *Builder) rasterize(op draw.Op, scale float64, bounds draw.Rect) {
	if box := geom.Pixels(bounds).Intersect(b.surface); !box.Empty() {
		b.drawAsImage(op, scale, box, box)
	}
}

// drawAsImage draws the pixels src of an op on the processor, and stretches them over dst.
func (b *Builder) drawAsImage(op draw.Op, scale float64, src, dst image.Rectangle) {
	b.flush()
	b.oneOp[0] = op
	bitmap := b.blankBitmap(src)
	b.painter.Paint(bitmap, scale, b.oneOp[:])
	b.target.Image(dst, bitmap)
}

// blankBitmap returns the builder's one image, cleared and with new bounds.
func (b *Builder) blankBitmap(bounds image.Rectangle) *image.RGBA {
	stride := 4 * bounds.Dx()
	size := stride * bounds.Dy()
	pix := slices.Grow(b.bitmap.Pix[:0], size)[:size]
	clear(pix)
	b.bitmap = image.RGBA{Pix: pix, Stride: stride, Rect: bounds}
	return &b.bitmap
}
