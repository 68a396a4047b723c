// Package mesh turns a display list into triangles for a GPU. It knows no
// graphics library, so it is tested natively, against package raster.
package mesh

import (
	"image"
	"slices"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// Vertex has the fields of ebiten.Vertex. Dst is in output pixels, Src is in
// the atlas, and the colour is premultiplied. [Shader] explains the rest.
type Vertex struct {
	DstX, DstY                         float32
	SrcX, SrcY                         float32
	ColorR, ColorG, ColorB, ColorA     float32
	Custom0, Custom1, Custom2, Custom3 float32
}

// Shader is the Kage program that paints the triangles. The first two custom
// values are a pixel's offset from the spine of its shape, along it (where only
// an overshoot counts) and across it. Ink lies between two distances from the
// spine, which are the other two. One formula thus feathers lines, caps, discs,
// rings and edges, with two vertices to a point. A negative alpha asks for the
// sheet of clouds instead.
const Shader = `//kage:unit pixels
package main

func Fragment(dst vec4, src vec2, color vec4, custom vec4) vec4 {
	if color.a < 0 {
		return imageSrc1UnsafeAt(src)
	}
	within := clamp(custom.zw+0.5-length(vec2(max(custom.x, 0), custom.y)), 0, 1)
	return color * ((within.x - within.y) * imageSrc0UnsafeAt(src).a)
}
`

// Target is a GPU with an atlas texture, AtlasSide pixels square. It must not
// keep the slices and images that it is given, whose Pix has no padding.
type Target interface {
	// Upload replaces a part of the atlas with a tile of that size.
	Upload(part image.Rectangle, tile *image.RGBA)
	// Sheet replaces the part tile.Rect of a second texture, as large as the
	// surface. What that holds lasts until the size changes.
	Sheet(size image.Point, tile *image.RGBA)
	// Triangles paints triangles with Shader.
	Triangles(vertices []Vertex, indices []uint32)
	// Image paints src stretched over dst, without smoothing.
	Image(dst image.Rectangle, src *image.RGBA)
}

// maxVertices bounds a batch, and so the builder's memory.
const maxVertices = 1 << 16

// Builder draws lists on one Target. Once it has seen a frame, it allocates
// nothing for another like it.
type Builder struct {
	target   Target
	frame    geom.Frame
	window   image.Rectangle
	vertices []Vertex
	indices  []uint32
	brush    Vertex // the colour and distances of the next vertices

	atlas   atlas
	text    geom.Type
	ears    ears
	outline []draw.Point
	inset   []draw.Point
	painter raster.Painter
	bitmap  image.RGBA
	single  [1]draw.Op
	sheet   sheet
}

// NewBuilder returns a builder that draws on target.
func NewBuilder(target Target) *Builder { return &Builder{target: target} }

// Draw paints ops on a surface of the given size, at scale output pixels to a
// layout pixel. All goes in one call of Triangles, unless a grid
// comes between or the atlas fills.
func (b *Builder) Draw(size image.Point, scale float64, ops []draw.Op) {
	f := &b.frame
	b.window = image.Rectangle{Max: size}
	f.Scale, f.Window = scale, geom.Area(b.window)
	b.sheet.begin(size, scale)
	if b.atlas.slots == nil {
		b.resetAtlas()
	}
	for len(ops) > 0 {
		done := 1
		switch op := &ops[0]; op.Kind {
		case draw.LineOp:
			b.stroke(f.Path(op.Points), false, op.Style.Stroke)
		case draw.PolygonOp:
			b.polygon(f.Path(op.Points), op.Style)
		case draw.BoxOp:
			b.box(f.Rect(op.Rect), f.Length(op.Radius), op.Style)
		case draw.MarkerOp:
			if b.isCloud(op) {
				done = b.clouds(ops)
			} else {
				b.markers(op)
			}
		case draw.TextOp:
			b.line(op)
		case draw.GridOp:
			b.grid(op)
		}
		ops = ops[done:]
	}
	b.flush()
}

func (b *Builder) flush() {
	if len(b.indices) > 0 {
		b.target.Triangles(b.vertices, b.indices)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

// dip begins a shape, inked between two distances from its spine.
func (b *Builder) dip(c draw.Color, outer, inner float64) {
	if len(b.vertices) > maxVertices {
		b.flush()
	}
	a := float32(c.A) / 255
	k := a / 255
	b.brush = Vertex{
		SrcX: solid, SrcY: solid, Custom2: float32(outer), Custom3: float32(inner),
		ColorR: float32(c.R) * k, ColorG: float32(c.G) * k, ColorB: float32(c.B) * k, ColorA: a,
	}
}

// next returns the index of the next vertex.
func (b *Builder) next() uint32 { return uint32(len(b.vertices)) }

// vertex adds a vertex at (x, y), so far along and across from the spine.
func (b *Builder) vertex(x, y, along, across float64) *Vertex {
	b.vertices = append(b.vertices, b.brush)
	v := &b.vertices[len(b.vertices)-1]
	v.DstX, v.DstY, v.Custom0, v.Custom1 = float32(x), float32(y), float32(along), float32(across)
	return v
}

// quad joins the vertices i and i+1 to j and j+1.
func (b *Builder) quad(i, j uint32) { b.indices = append(b.indices, i, i+1, j, i+1, j+1, j) }

func (b *Builder) markers(op *draw.Op) {
	f := &b.frame
	radius, reach := f.Length(op.Radius), f.MarkerReach(op)
	for _, at := range op.Points {
		switch at = f.Point(at); {
		case !f.Sees(draw.Rect{X: at.X, Y: at.Y}, reach+1):
		case op.Shape.Corners() == nil:
			b.box(draw.Around(at, radius), radius, op.Style)
		default:
			b.polygon(f.Marker(op.Shape, at, radius), op.Style)
		}
	}
}

// blank returns the builder's one image, cleared and with new bounds.
func (b *Builder) blank(bounds image.Rectangle) *image.RGBA {
	n := 4 * bounds.Dx() * bounds.Dy()
	b.bitmap = image.RGBA{Pix: slices.Grow(b.bitmap.Pix[:0], n)[:n], Stride: 4 * bounds.Dx(), Rect: bounds}
	clear(b.bitmap.Pix)
	return &b.bitmap
}

// paintOne draws an op on the processor.
func (b *Builder) paintOne(extent draw.Rect, scale float64, op draw.Op) {
	if box := geom.Pixels(extent).Intersect(b.window); !box.Empty() {
		b.single[0] = op
		b.flush()
		b.painter.Paint(b.blank(box), scale, b.single[:])
		b.target.Image(box, &b.bitmap)
	}
}

// grid leaves it to the GPU to enlarge the cells.
func (b *Builder) grid(op *draw.Op) {
	box, rows := geom.Snap(b.frame.Rect(op.Rect)), geom.Rows(op)
	if rows == 0 || box.Empty() || !box.In(b.window) {
		b.paintOne(geom.Area(box), b.frame.Scale, *op)
		return
	}
	cells := image.Rect(0, 0, min(op.Columns, box.Dx()), min(rows, box.Dy()))
	b.single[0] = *op
	b.single[0].Rect = geom.Area(cells)
	b.flush()
	b.painter.Paint(b.blank(cells), 1, b.single[:])
	b.target.Image(box, &b.bitmap)
}
