package mesh

import "image"

// Vertex has the fields of ebiten.Vertex. Dst is in output pixels, Src is in a
// texture, and the colour is premultiplied. [Shader] explains the rest.
type Vertex struct {
	DstX, DstY                         float32
	SrcX, SrcY                         float32
	ColorR, ColorG, ColorB, ColorA     float32
	Custom0, Custom1, Custom2, Custom3 float32
}

// Shader is the Kage program that paints the triangles.
//
// Every shape is taken as the pixels within some distance of a spine: a line's
// path, a disc's centre, or the rectangle inside a box's round corners. So one
// formula smooths the edges of lines, caps, discs, rings and polygons, with only
// two vertices to a point of a line, and four to a box. The values are:
//
//	Custom0  how far the pixel lies past the end of the spine; negative is not past
//	Custom1  how far it lies to the side of the spine's middle line
//	Custom2  the outer distance from the spine, where paint ends
//	Custom3  the inner distance, where it begins
//	SrcX     the length of the spine, back from its end
//	SrcY     half its width
//
// A negative Custom2 says that Src is a place in a texture instead. The first, the atlas,
// gives glyphs their shape, and the second, the cloud layer, is copied.
const Shader = `//kage:unit pixels
package main

func Fragment(dst vec4, src vec2, color vec4, custom vec4) vec4 {
	if custom.z < -1.5 {
		return imageSrc1UnsafeAt(src)
	}
	if custom.z < -0.5 {
		return color * imageSrc0UnsafeAt(src).a
	}
	spine := src - imageSrc0Origin()
	beyond := vec2(max(custom.x, -custom.x-spine.x), abs(custom.y)-spine.y)
	within := clamp(custom.zw+0.5-length(max(beyond, 0)), 0, 1)
	return color * (within.x - within.y)
}
`

const (
	// noHole is an inner distance for a shape that is painted right up to its spine.
	noHole = -1
	// endless is the length of a spine whose start is out of reach.
	endless = 1e6

	// These values of Custom2 choose a texture.
	fromAtlas      = -1
	fromCloudLayer = -2
)

// Target is a GPU with two textures: the atlas, AtlasSide pixels square, and
// the cloud layer. It must not keep the slices and images that it is given,
// whose Pix has no padding.
type Target interface {
	// WriteAtlas replaces a part of the atlas with a tile of that size.
	WriteAtlas(part image.Rectangle, tile *image.RGBA)
	// WriteClouds replaces the part tile.Rect of the cloud layer, which has the
	// size of the surface. What the layer holds lasts until that size changes.
	WriteClouds(size image.Point, tile *image.RGBA)
	// Triangles paints triangles with Shader.
	Triangles(vertices []Vertex, indices []uint32)
	// Image paints src stretched over dst, without smoothing.
	Image(dst image.Rectangle, src *image.RGBA)
}
