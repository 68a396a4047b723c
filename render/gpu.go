//go:build js && wasm

package render

import (
	"image"
	"image/color"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/infotrail/infotrail/render/internal/mesh"
	"github.com/infotrail/infotrail/scene/draw"
)

// The places of the two textures among the images that mesh.Shader reads.
const (
	atlasImage = 0
	cloudImage = 1
)

// gpu is the mesh.Target that Ebitengine provides.
type gpu struct {
	builder *mesh.Builder
	ration  draw.Ration
	shader  *ebiten.Shader
	options ebiten.DrawTrianglesShaderOptions // holds the atlas and the cloud layer
	dst     ebiten.FinalScreen                // where the builder is drawing
	scratch *ebiten.Image                     // holds the pixels given to Image

	// A texture caches the picture's Back.
	back      *ebiten.Image
	cached    backKey // what back holds
	cachedOps int     // how many ops it holds
	previous  backKey // that of the frame before
}

// backKey is all that the look of a picture's Back on the screen depends on.
type backKey struct {
	draw.BackKey
	size image.Point
}

func newGPU() (*gpu, error) {
	shader, err := ebiten.NewShader([]byte(mesh.Shader))
	if err != nil {
		return nil, err
	}
	g := &gpu{shader: shader}
	g.builder = mesh.NewBuilder(g)
	g.builder.SetRation(&g.ration)
	g.options.Images[atlasImage] = ensureSize(nil, image.Pt(mesh.AtlasSide, mesh.AtlasSide))
	return g, nil
}

// ensureSize returns the texture old if it has at least the given size, and
// otherwise a larger, blank one in its place. Old may be nil.
func ensureSize(old *ebiten.Image, size image.Point) *ebiten.Image {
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

// paint draws a picture on the screen, with its Back from the cache if that holds it. It
// reports whether that is all, or some text is left for another frame.
func (g *gpu) paint(screen ebiten.FinalScreen, p *draw.Picture) (isWhole bool) {
	size := screen.Bounds().Size()
	drawOps := func(dst ebiten.FinalScreen, ops []draw.Op) {
		g.dst = dst
		g.builder.Draw(size, p.Scale, ops)
	}

	// Back is cached once it has held still for a frame. During a drag that would be a wasted pass.
	key := backKey{p.BackKey(), size}
	if key == g.previous && key != g.cached {
		g.back = ensureSize(g.back, size)
		g.back.Fill(color.NRGBA(p.Background))
		g.cached = key
		g.cachedOps = 0
	}
	g.previous = key

	if key == g.cached {
		drawOps(g.back, p.Back.Ops[g.cachedOps:])
		g.cachedOps = len(p.Back.Ops)
		screen.DrawImage(g.back, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	} else {
		screen.Fill(color.NRGBA(p.Background))
		drawOps(screen, p.Back.Ops)
	}
	drawOps(screen, p.Front.Ops)

	if isWhole = g.ration.EndFrame(); !isWhole {
		g.cached, g.previous = backKey{}, backKey{}
	}
	return isWhole
}

func writePixels(texture *ebiten.Image, part image.Rectangle, src *image.RGBA) {
	texture.SubImage(part).(*ebiten.Image).WritePixels(src.Pix)
}

func (g *gpu) WriteAtlas(part image.Rectangle, tile *image.RGBA) {
	writePixels(g.options.Images[atlasImage], part, tile)
}

func (g *gpu) WriteClouds(size image.Point, tile *image.RGBA) {
	layer := ensureSize(g.options.Images[cloudImage], size)
	g.options.Images[cloudImage] = layer
	writePixels(layer, tile.Rect, tile)
}

func (g *gpu) Triangles(vertices []mesh.Vertex, indices []uint32) {
	// The conversion compiles only while the two types have the same fields.
	same := unsafe.Slice((*ebiten.Vertex)(&vertices[0]), len(vertices))
	g.dst.DrawTrianglesShader32(same, indices, g.shader, &g.options)
}

func (g *gpu) Image(dst image.Rectangle, src *image.RGBA) {
	size := src.Rect.Size()
	g.scratch = ensureSize(g.scratch, size)
	writePixels(g.scratch, image.Rectangle{Max: size}, src)
	var corners [4]ebiten.Vertex
	for i := range corners {
		right, down := i%2, i/2
		corners[i] = ebiten.Vertex{
			DstX: float32(dst.Min.X + right*dst.Dx()), DstY: float32(dst.Min.Y + down*dst.Dy()),
			SrcX: float32(right * size.X), SrcY: float32(down * size.Y),
			ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
		}
	}
	twoTriangles := []uint32{0, 1, 2, 1, 3, 2}
	g.dst.DrawTriangles32(corners[:], twoTriangles, g.scratch, nil)
}
