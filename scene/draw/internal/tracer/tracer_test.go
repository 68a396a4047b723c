package tracer

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/infotrail/infotrail/assets/fonts"
)

// area is negative for a contour that runs the other way round.
func area(contour fonts.Contour) (sum float64) {
	from := contour.Start
	for _, segment := range contour.Segments {
		sum += float64(from.X*segment.End.Y-segment.End.X*from.Y) / 2
		from = segment.End
	}
	return sum
}

func TestARingKeepsItsEdgesAndItsHole(t *testing.T) {
	t.Parallel()
	const outer, inner, scale = 40.3, 20.6, 100
	m := image.NewNRGBA(image.Rect(-50, -50, 50, 50))
	for y := -50; y < 50; y++ {
		for x := -50; x < 50; x++ {
			radius := math.Hypot(float64(x)+0.5, float64(y)+0.5)
			c := Ink
			c.A = uint8(255 * mgl64.Clamp(min(outer-radius, radius-inner)+0.5, 0, 1))
			m.SetNRGBA(x, y, c)
		}
	}
	layers := Trace(m, Placement{Scale: scale})
	if len(layers) != 1 || len(layers[0].Outline) != 2 {
		t.Fatalf("the layers are %v", layers)
	}
	ring := layers[0].Outline
	for i, want := range []float64{outer, inner} {
		for _, segment := range ring[i].Segments {
			got := math.Hypot(float64(segment.End.X), float64(segment.End.Y)) / scale
			if math.Abs(got-want) > inkTolerance {
				t.Errorf("a corner is %.2f from the centre, want %v", got, want)
			}
		}
	}
	if area(ring[0])*area(ring[1]) >= 0 {
		t.Error("the hole would be filled")
	}
}

func TestColoursLieOneOnAnother(t *testing.T) {
	t.Parallel()
	red, yellow := color.NRGBA{R: 200, A: 255}, color.NRGBA{R: 250, G: 220, A: 255}
	m := image.NewNRGBA(image.Rect(0, 0, 60, 40))
	for i := range 60 * 40 {
		p := image.Pt(i%60, i/60)
		m.SetNRGBA(p.X, p.Y, red)
		if p.In(image.Rect(10, 10, 30, 30)) {
			m.SetNRGBA(p.X, p.Y, yellow)
		}
	}
	layers := Trace(m, Placement{Scale: 10})[1:]
	if len(layers) != 2 || layers[0].Color != red || layers[1].Color != yellow {
		t.Fatalf("the layers are %v", layers)
	}
	wants := []image.Rectangle{image.Rect(0, 0, 600, 400), image.Rect(100, 100, 300, 300)}
	for i, want := range wants {
		if outline := layers[i].Outline; len(outline) != 1 || outline[0].Bounds() != want {
			t.Errorf("layer %d is %v, want %v", i, outline, want)
		}
	}
}
