package mesh

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene/draw"
)

var black = draw.Hex(0)

func render(b *Builder, p *draw.Picture) *image.RGBA {
	g := b.target.(*softGPU)
	blank := sample.Blank(p.Width, p.Height, p.Scale)
	blank.Background = p.Background
	g.screen = raster.Render(blank)
	b.Draw(g.screen.Rect.Size(), p.Scale, p.Back.Ops)
	b.Draw(g.screen.Rect.Size(), p.Scale, p.Front.Ops)
	return g.screen
}

// One builder draws them all, so whatever it wrongly keeps shows.
func TestAgreesWithRaster(t *testing.T) {
	t.Parallel()
	b := NewBuilder(newSoftGPU(t))
	for _, scale := range []float64{1, 1.25, 3, 1} {
		p := sample.Sheet(scale)
		mean, gross := sample.Difference(render(b, p), raster.Render(p))
		if mean > 0.5 || gross > 0.001 {
			t.Errorf("scale %v: differs by %.3f, and grossly in %.5f", scale, mean, gross)
		}
	}
}

func TestTextIsExactAsTheAtlasRefills(t *testing.T) {
	t.Parallel()
	g := newSoftGPU(t)
	b := NewBuilder(g)
	const frames = 40
	for i := range frames {
		p := sample.Blank(1500, 200, 1)
		large := draw.TextStyle{Font: draw.Font{Size: 120 + float64(i)}, Color: black}
		vertical := draw.TextStyle{Font: draw.Font{Size: 12}, Color: black, Vertical: true}
		p.Front.Text(large, draw.Pt(0.3, 100), "M W @ Ж Щ Q ½ Ş")
		p.Front.Text(vertical, draw.Pt(1490, 190), "j k ∫ Ť")
		got := render(b, p)
		if i%8 == 7 {
			if mean, _ := sample.Difference(got, raster.Render(p)); mean > 0 {
				t.Errorf("frame %d differs by %v", i, mean)
			}
		}
	}
	if len(b.atlas.slots) >= g.uploads-1 {
		t.Error("the atlas never filled")
	}
}

func TestZigzagsHaveNoGapsOrSpikes(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 1))
	b := NewBuilder(newSoftGPU(t))
	for trial := range 200 {
		points, step := []draw.Point{draw.Pt(50, 50)}, 0.5+12*r.Float64()
		for i := range 12 {
			points = append(points, points[i].Add(draw.Pt(r.NormFloat64(), r.NormFloat64()).Mul(step)))
		}
		p := &draw.Picture{Width: 100, Height: 100, Scale: 1}
		p.Front.Line(draw.Stroke{Color: black, Width: 1 + 7*r.Float64()}, points...)
		got, want := render(b, p).Pix, raster.Render(p).Pix
		for i := 3; i < len(got); i += 4 {
			if math.Abs(float64(got[i])-float64(want[i])) > 0.75*255 {
				t.Fatalf("trial %d: pixel (%d, %d) has %d, want %d", trial, i/4%100, i/400, got[i], want[i])
			}
		}
	}
}

func TestConcavePolygonsAreCoveredOnce(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(2, 2))
	b := NewBuilder(newSoftGPU(t))
	for trial := range 100 {
		points, area := make([]draw.Point, 3+r.IntN(30)), 0.0
		for i := range points {
			angle := 2 * math.Pi * float64(i) / float64(len(points))
			if trial%2 == 1 {
				angle = -angle
			}
			points[i] = draw.Pt(100, 100).Add(draw.Direction(angle).Mul(30 + 65*r.Float64()))
		}
		for i, p := range points {
			area += p.Cross(points[(i+1)%len(points)]) / 2
		}
		p := &draw.Picture{Width: 200, Height: 200, Scale: 1}
		p.Front.Polygon(draw.Style{Fill: draw.Color{A: 100}}, points...)
		got, pix := 0.0, render(b, p).Pix
		for i := 3; i < len(pix); i += 4 {
			got += float64(pix[i]) / 100
		}
		if math.Abs(got/math.Abs(area)-1) > 0.005 {
			t.Errorf("trial %d covers %.0f, want %.0f", trial, got, math.Abs(area))
		}
	}
}

func TestHostileGeometry(t *testing.T) {
	t.Parallel()
	b := NewBuilder(newSoftGPU(t)) // which refuses wild vertices and tiles
	for seed := range uint64(100) {
		render(b, sample.Hostile(seed))
	}
}

// counter is a Target that draws nothing.
type counter struct {
	batches, uploads, triangles int
	area                        float32 // of the triangles
}

func (c *counter) WriteAtlas(image.Rectangle, *image.RGBA) { c.uploads++ }
func (c *counter) WriteClouds(image.Point, *image.RGBA)    {}
func (c *counter) Image(image.Rectangle, *image.RGBA)      {}

func (c *counter) Triangles(vertices []Vertex, indices []uint32) {
	c.batches++
	for i := 0; i < len(indices); i += 3 {
		p, q, r := vertices[indices[i]], vertices[indices[i+1]], vertices[indices[i+2]]
		twice := (q.DstX-p.DstX)*(r.DstY-p.DstY) - (r.DstX-p.DstX)*(q.DstY-p.DstY)
		c.area += max(twice, -twice) / 2
		c.triangles++
	}
}

func TestBoxesDiscsAndDashesAreOneQuadEach(t *testing.T) {
	t.Parallel()
	var l draw.List
	l.Box(draw.Style{Fill: black}, draw.Rect{X: 10, Y: 10, W: 80, H: 30}, 6)
	l.Marker(draw.Style{Fill: black}, draw.Circle, 5, draw.Pt(50, 80))
	l.Line(draw.Stroke{Color: black, Width: 1, Dash: 6, Gap: 4}, draw.Pt(0, 99), draw.Pt(78, 99))
	var c counter
	NewBuilder(&c).Draw(screen, 1, l.Ops)
	if want := 2 * (1 + 1 + 8); c.triangles != want {
		t.Errorf("they take %d triangles, want %d", c.triangles, want)
	}
}

func TestTheGapsInACloudAreNotCovered(t *testing.T) {
	t.Parallel()
	dots := sample.Cloud(1, draw.Pt(50, 50), 5, 300)
	dots = append(dots, sample.Cloud(2, draw.Pt(650, 650), 5, 300)...)
	var l draw.List
	l.Marker(draw.Style{Fill: black}, draw.Circle, 2, dots...)
	var c counter
	NewBuilder(&c).Draw(screen, 1, l.Ops)
	if c.area == 0 || c.area > 2*60*60 {
		t.Errorf("two small heaps cover %v pixels", c.area)
	}
}

var screen = image.Pt(1280, 720)

//nolint:paralleltest // AllocsPerRun counts the allocations of all goroutines.
func TestSteadyFrame(t *testing.T) {
	var c counter
	b, p := NewBuilder(&c), sample.Sheet(1)
	var busy draw.List
	sample.Busy(&busy)
	b.Draw(screen, 1, busy.Ops)
	if c.batches != 1 {
		t.Errorf("a busy frame takes %d batches", c.batches)
	}
	frame := func() {
		b.Draw(screen, 1, busy.Ops)
		b.Draw(screen, 1, p.Back.Ops)
		b.Draw(screen, 1, p.Front.Ops)
	}
	frame()
	c.uploads = 0
	p.Front.Ops[0].Radius += 0.37
	if n := testing.AllocsPerRun(5, frame); n > 0 || c.uploads > 0 {
		t.Errorf("a frame makes %v allocations and %d uploads", n, c.uploads)
	}
}

func TestCloudsAreStampedOnlyWhenTheyMove(t *testing.T) {
	t.Parallel()
	gpu := newSoftGPU(t)
	b := NewBuilder(gpu)
	// The second cloud stays, moves, and then overlaps the first.
	for i, c := range []struct{ x, uploads int }{{300, 2}, {300, 0}, {310, 1}, {110, 1}, {300, 2}} {
		p := sample.Blank(400, 200, 1)
		for _, x := range []int{100, c.x} {
			cloud := sample.Cloud(1, draw.Pt(float64(x), 100), 15, 500)
			p.Front.Marker(draw.Style{Fill: black.Fade(0.3)}, draw.Circle, 2, cloud...)
			p.Front.Line(draw.Stroke{Color: black, Width: 1}, draw.Pt(0, 10.5), draw.Pt(400, 10.5))
		}
		if i == 0 {
			render(b, sample.Blank(400, 200, 1)) // fills the atlas
		}
		gpu.uploads = 0
		mean, gross := sample.Difference(render(b, p), raster.Render(p))
		if mean > 0.05 || gross > 0 || gpu.uploads != c.uploads {
			t.Errorf("frame %d differs by %.2f after %d uploads, want %d", i, mean, gpu.uploads, c.uploads)
		}
	}
}

func BenchmarkBusy(b *testing.B) {
	var l draw.List
	sample.Busy(&l)
	builder := NewBuilder(new(counter))
	for b.Loop() {
		builder.Draw(screen, 1, l.Ops)
	}
}

func BenchmarkCloud(b *testing.B) {
	var l draw.List
	cloud := sample.Cloud(1, draw.Pt(600, 400), 50, 16000)
	l.Marker(draw.Style{Fill: black.Fade(0.3)}, draw.Circle, 1.6, cloud...)
	builder := NewBuilder(new(counter))
	for b.Loop() {
		builder.Draw(screen, 1, l.Ops)
	}
}
