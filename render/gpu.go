//go:build js && wasm

package render

import (
	"image"
	"image/color"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/infotrail/infotrail/render/mesh"
	"github.com/infotrail/infotrail/scene/draw"
)

// gpu is the mesh.Target that Ebitengine provides, with the texture that caches a picture's Back.
type gpu struct {
	builder *mesh.Builder
	shader  *ebiten.Shader
	options ebiten.DrawTrianglesShaderOptions // holds the atlas and the sheet
	dst     ebiten.FinalScreen
	scratch *ebiten.Image

	back       *ebiten.Image
	cached     backKey // what back holds
	cachedOps  int
	lastWanted backKey
}

// backKey is all that the look of a picture's Back depends on.
type backKey struct {
	list       *draw.List
	version    uint64
	size       image.Point
	scale      float64
	background draw.Color
}

func newGPU() (*gpu, error) {
	shader, err := ebiten.NewShader([]byte(mesh.Shader))
	g := &gpu{shader: shader}
	g.builder, g.options.Images[0] = mesh.NewBuilder(g), texture(nil, image.Pt(mesh.AtlasSide, mesh.AtlasSide))
	return g, err
}

// texture returns old if it is at least of the given size, and otherwise a larger one in its place.
func texture(old *ebiten.Image, size image.Point) *ebiten.Image {
	const step = 256 // so that a growing window or cloud seldom needs another
	bounds := image.Rectangle{Max: size}
	if old != nil {
		if bounds.In(old.Bounds()) {
			return old
		}
		bounds = bounds.Union(old.Bounds())
		old.Deallocate()
	}
	bounds.Max = bounds.Max.Add(image.Pt(step-1, step-1)).Div(step).Mul(step)
	return ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
}

func (g *gpu) paint(screen ebiten.FinalScreen, p *draw.Picture) {
	size := screen.Bounds().Size()
	wanted := backKey{&p.Back, p.Back.Version(), size, p.Scale, p.Background}
	paintBack := func(dst ebiten.FinalScreen) {
		g.dst = dst
		dst.Fill(color.NRGBA(p.Background))
		g.builder.Draw(size, p.Scale, p.Back.Ops)
	}
	// Back is cached once it has held still for a frame. During a drag that would be a wasted pass.
	if wanted == g.lastWanted && wanted != g.cached {
		g.back, g.cached, g.cachedOps = texture(g.back, size), wanted, len(p.Back.Ops)
		paintBack(g.back)
	}
	if g.lastWanted = wanted; wanted == g.cached {
		g.dst = g.back
		g.builder.Draw(size, p.Scale, p.Back.Ops[g.cachedOps:])
		g.dst, g.cachedOps = screen, len(p.Back.Ops)
		screen.DrawImage(g.back, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	} else {
		paintBack(screen)
	}
	g.builder.Draw(size, p.Scale, p.Front.Ops)
}

func (g *gpu) Upload(part image.Rectangle, tile *image.RGBA) {
	g.options.Images[0].SubImage(part).(*ebiten.Image).WritePixels(tile.Pix)
}

func (g *gpu) Sheet(size image.Point, tile *image.RGBA) {
	g.options.Images[1] = texture(g.options.Images[1], size)
	g.options.Images[1].SubImage(tile.Rect).(*ebiten.Image).WritePixels(tile.Pix)
}

func (g *gpu) Triangles(vertices []mesh.Vertex, indices []uint32) {
	// The conversion compiles only while the two types have the same fields.
	same := unsafe.Slice((*ebiten.Vertex)(&vertices[0]), len(vertices))
	g.dst.DrawTrianglesShader32(same, indices, g.shader, &g.options)
}

func (g *gpu) Image(dst image.Rectangle, src *image.RGBA) {
	size := src.Rect.Size()
	g.scratch = texture(g.scratch, size)
	g.scratch.SubImage(image.Rectangle{Max: size}).(*ebiten.Image).WritePixels(src.Pix)
	var corners [4]ebiten.Vertex
	for i := range corners {
		right, down := i%2, i/2
		corners[i] = ebiten.Vertex{
			DstX: float32(dst.Min.X + right*dst.Dx()), DstY: float32(dst.Min.Y + down*dst.Dy()),
			SrcX: float32(right * size.X), SrcY: float32(down * size.Y),
			ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
		}
	}
	g.dst.DrawTriangles32(corners[:], []uint32{0, 1, 2, 1, 3, 2}, g.scratch, nil)
}
