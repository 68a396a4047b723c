package mesh

import (
	"image"
	"math"
	"testing"

	"golang.org/x/image/draw"

	"github.com/infotrail/infotrail/render/internal/geom"
)

// softGPU is a Target that rasterises as OpenGL does, and runs Shader in Go.
type softGPU struct {
	t                     *testing.T
	screen, atlas, clouds *image.RGBA
	batches, uploads      int
}

func newSoftGPU(t *testing.T) *softGPU {
	return &softGPU{t: t, atlas: image.NewRGBA(image.Rect(0, 0, AtlasSide, AtlasSide))}
}

func (g *softGPU) WriteAtlas(part image.Rectangle, tile *image.RGBA) {
	g.uploads++
	if !part.In(g.atlas.Rect) || len(tile.Pix) != 4*part.Dx()*part.Dy() {
		g.t.Fatalf("%d bytes do not fit %v", len(tile.Pix), part)
	}
	draw.Draw(g.atlas, part, tile, tile.Rect.Min, draw.Src)
}

func (g *softGPU) WriteClouds(size image.Point, tile *image.RGBA) {
	g.uploads++
	if g.clouds == nil || g.clouds.Rect.Max != size {
		g.clouds = image.NewRGBA(image.Rectangle{Max: size})
	}
	draw.Draw(g.clouds, tile.Rect, tile, tile.Rect.Min, draw.Src)
}

func (g *softGPU) Image(dst image.Rectangle, src *image.RGBA) {
	if src.Rect.Empty() || len(src.Pix) != 4*src.Rect.Dx()*src.Rect.Dy() {
		g.t.Fatalf("%d bytes do not fit %v", len(src.Pix), src.Rect)
	}
	draw.NearestNeighbor.Scale(g.screen, dst, src, src.Rect, draw.Over, nil)
}

func (g *softGPU) Triangles(vertices []Vertex, indices []uint32) {
	g.batches++
	for i := 0; i < len(indices); i += 3 {
		g.triangle(vertices[indices[i]], vertices[indices[i+1]], vertices[indices[i+2]])
	}
}

func (g *softGPU) triangle(corners ...Vertex) {
	const sub = 256 // positions to a pixel
	var at [3]image.Point
	var values [3][10]float32
	var box image.Rectangle
	for i, v := range corners {
		values[i] = [...]float32{
			v.ColorR, v.ColorG, v.ColorB, v.ColorA, v.SrcX, v.SrcY,
			v.Custom0, v.Custom1, v.Custom2, v.Custom3,
		}
		near := math.Abs(float64(v.DstX))+math.Abs(float64(v.DstY)) < 1e5
		if !near || math.IsNaN(float64(v.Custom0+v.Custom1)) {
			g.t.Fatalf("wild vertex %+v", v)
		}
		at[i] = image.Pt(int(math.Round(float64(v.DstX)*sub)), int(math.Round(float64(v.DstY)*sub)))
		box = box.Union(image.Rectangle{at[i].Div(sub), at[i].Div(sub).Add(image.Pt(1, 1))})
	}
	cross := func(a, b image.Point) int { return a.X*b.Y - a.Y*b.X }
	area := cross(at[1].Sub(at[0]), at[2].Sub(at[0]))
	if area < 0 {
		g.triangle(corners[0], corners[2], corners[1])
	}
	box = box.Intersect(g.screen.Rect)
pixels:
	for n := 0; area > 0 && n < box.Dx()*box.Dy(); n++ {
		x, y := box.Min.X+n%box.Dx(), box.Min.Y+n/box.Dx()
		var v [10]float64
		for i := range at {
			edge := at[(i+2)%3].Sub(at[(i+1)%3])
			weight := cross(edge, image.Pt(x*sub+sub/2, y*sub+sub/2).Sub(at[(i+1)%3]))
			topLeft := edge.Y < 0 || edge.Y == 0 && edge.X > 0
			if weight < 0 || weight == 0 && !topLeft {
				continue pixels
			}
			for k := range v {
				v[k] += float64(values[i][k]) * float64(weight) / float64(area)
			}
		}
		var cover float64
		switch math.Round(v[8]) {
		case fromCloudLayer:
			c := g.clouds.RGBAAt(int(v[4]), int(v[5]))
			v[0], v[1], v[2], v[3] = float64(c.R), float64(c.G), float64(c.B), float64(c.A)
			cover = 1.0 / 255
		case fromAtlas:
			cover = float64(g.atlas.RGBAAt(int(v[4]), int(v[5])).A) / 255
		default:
			distance := math.Hypot(max(v[6], -v[6]-v[4], 0), max(math.Abs(v[7])-v[5], 0))
			cover = geom.Clamp01(v[8]+0.5-distance) - geom.Clamp01(v[9]+0.5-distance)
		}
		pixel := g.screen.Pix[g.screen.PixOffset(x, y):][:4]
		for k := range pixel {
			pixel[k] = uint8(255*v[k]*cover + float64(pixel[k])*(1-v[3]*cover) + 0.5)
		}
	}
}
