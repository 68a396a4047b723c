package raster

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"testing"

	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene/draw"
)

var (
	black = draw.Hex(0)
	solid = draw.Style{Fill: black}
	pt    = draw.Pt
)

func inked(m *image.RGBA) (area float64) {
	for i := 3; i < len(m.Pix); i += 4 {
		area += float64(m.Pix[i]) / 255
	}
	return area
}

func TestAreas(t *testing.T) {
	t.Parallel()
	pen := func(width, dash, gap float64) draw.Stroke {
		return draw.Stroke{Color: black, Width: width, Dash: dash, Gap: gap}
	}
	polygon := func(points ...draw.Point) func(*draw.List) {
		return func(l *draw.List) { l.Polygon(solid, points...) }
	}
	line := func(stroke draw.Stroke, points ...draw.Point) func(*draw.List) {
		return func(l *draw.List) { l.Line(stroke, points...) }
	}
	box := func(r draw.Rect, radius float64) func(*draw.List) {
		return func(l *draw.List) { l.Box(solid, r, radius) }
	}
	circle := func(style draw.Style, centre draw.Point) func(*draw.List) {
		return func(l *draw.List) { l.Marker(style, draw.Circle, 20, centre) }
	}
	for name, c := range map[string]struct {
		paint func(l *draw.List)
		want  float64
	}{
		"triangle": {polygon(pt(10.3, 10.1), pt(90.3, 10.1), pt(33, 70.1)), 2400},
		"concave":  {polygon(pt(10, 10), pt(50, 90), pt(90, 10), pt(50, 40)), 2000},
		"vast":     {polygon(pt(-1e8, -1e8), pt(1e8, 1e8), pt(-1e8, 1e8)), 100*300 - 5000},
		// Given whole to the rasteriser, the long sides of this needle would drift.
		"needle":   {polygon(pt(10, 0), pt(11.95, 250), pt(9.5, 250)), 2.45 * 250 / 2},
		"sliver":   {box(draw.Rect{X: 5.9, Y: 5, W: 0.4, H: 200}, 0), 80},
		"rounded":  {box(draw.Rect{X: 5.5, Y: 230.2, W: 80, H: 50}, 20), 4000 - (4-math.Pi)*400},
		"disc":     {circle(solid, pt(50.2, 250.7)), math.Pi * 400},
		"ring":     {circle(draw.Style{Stroke: pen(3, 0, 0)}, pt(50, 50)), 2 * math.Pi * 60},
		"capsule":  {line(pen(8, 0, 0), pt(10, 200), pt(70, 280)), 800 + math.Pi*16},
		"retraced": {line(pen(8, 0, 0), pt(10, 20), pt(70, 100), pt(10, 20)), 800 + math.Pi*16},
		"hairline": {line(pen(0.4, 0, 0), pt(10, 10), pt(70, 10+math.Sqrt(250*250-3600))), 100},
		"dashes":   {line(pen(4, 6, 4), pt(10, 200), pt(40, 240), pt(70, 280)), 240},
		"endless":  {line(pen(4, 6, 4), pt(50, -1e8), pt(50, 1e8)), 720},
		"fine":     {line(pen(4, 1e-9, 1e-9), pt(50, -1e8), pt(50, 1e8)), 600},
		"grid": {func(l *draw.List) {
			l.Grid(draw.Rect{W: 40, H: 20}, 2, []draw.Color{black, {}, {}, black})
		}, 400},
		"cloud": {func(l *draw.List) {
			var points []draw.Point
			for i := range 100 {
				points = append(points, pt(5+float64(i%10)*9.13, 200+float64(i/10)*9.07))
			}
			l.Marker(solid, draw.Diamond, 3, points...)
		}, 100 * 2 * (3 * 1.22) * (3 * 1.22)},
		// Inter's H is two stems and a bar, on an em of 2816.
		"H": {func(l *draw.List) {
			l.Text(draw.TextStyle{Font: draw.Font{Size: 88}, Color: black}, pt(10, 256), "H")
		}, (2*248*2048 + 1092*220) / 1024.0},
	} {
		for _, scale := range []float64{1, 2.5} {
			p := &draw.Picture{Width: 100, Height: 300, Scale: scale}
			c.paint(&p.Front)
			if got := inked(Render(p)) / scale / scale; math.Abs(got/c.want-1) > 0.01 {
				t.Errorf("%s at scale %v covers %.1f, want %.1f", name, scale, got, c.want)
			}
		}
	}
}

func TestScaleRoundsEachChannel(t *testing.T) {
	t.Parallel()
	for v := range uint32(256) {
		for k := range uint32(256) {
			want := func(v uint32) uint32 { return (v*k + 127) / 255 }
			got := scale(v|(255-v)<<8|v<<16|v<<24, uint8(k))
			if got != want(v)*0x01010001|want(255-v)<<8 {
				t.Fatalf("%d × %d gives %08x", v, k, got)
			}
		}
	}
}

func TestBandsLeaveNoSeam(t *testing.T) {
	t.Parallel()
	p := sample.Sheet(1.5)
	p.Background = draw.Color{}
	banded := Render(p)
	whole := image.NewRGBA(banded.Rect)
	var painter Painter
	painter.Paint(whole, p.Scale, p.Back.Ops)
	painter.Paint(whole, p.Scale, p.Front.Ops)
	if mean, gross := sample.Difference(banded, whole); mean > 0.001 || gross > 0 {
		t.Errorf("bands differ by %v, and grossly in %v", mean, gross)
	}
}

func TestFramesShowEveryChangeToTheirBack(t *testing.T) {
	t.Parallel()
	p := sample.Sheet(1)
	veil := draw.Style{Fill: black.Fade(0.5)} // Painted twice, it would be darker.
	addVeil := func(l *draw.List) { l.Box(veil, draw.Rect{X: 20, Y: 200, W: 90, H: 90}, 0) }
	painter := NewFramePainter(nil)
	for _, step := range []struct {
		name   string
		change func()
	}{
		{"the first frame", func() {}},
		{"no change", func() {}},
		{"a longer Back", func() { addVeil(&p.Back) }},
		{"a longer Front", func() { addVeil(&p.Front) }},
		{"an empty Front", p.Front.Reset},
		{"a shorter Back", func() { p.Back.Truncate(3) }},
		{"another background", func() { p.Background = draw.Hex(0x102030) }},
		{"another picture", func() { p = sample.Sheet(1) }},
	} {
		step.change()
		if !bytes.Equal(frameOf(painter, p), Render(p).Pix) {
			t.Errorf("after %s the frame is wrong", step.name)
		}
	}
}

// frameOf joins the bands of a frame.
func frameOf(painter *FramePainter, p *draw.Picture) (pixels []byte) {
	for band := range painter.Bands(p) {
		pixels = append(pixels, band.Pix...)
	}
	return pixels
}

func TestFramesAreOpaque(t *testing.T) {
	t.Parallel()
	frame := frameOf(NewFramePainter(nil), &draw.Picture{Width: 1, Height: 1, Scale: 1})
	if white := []byte{255, 255, 255, 255}; !bytes.Equal(frame, white) {
		t.Errorf("a transparent picture gives %v", frame)
	}
}

func TestPNGDecodesToTheDrawing(t *testing.T) {
	t.Parallel()
	for _, background := range []draw.Color{{}, draw.Hex(0x102030)} {
		p := sample.Sheet(1)
		p.Background = background
		var file bytes.Buffer
		if err := WritePNG(&file, p); err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		if mean, gross := sample.Difference(decoded, Render(p)); mean > 0.1 || gross > 0 {
			t.Errorf("on %v the file differs by %v", background, mean)
		}
	}
}

func BenchmarkSheet(b *testing.B) {
	p := sample.Sheet(2)
	for b.Loop() {
		Render(p)
	}
}
