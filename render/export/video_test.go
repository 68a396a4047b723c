package export

import (
	"bytes"
	"errors"
	"io"
	"math"
	"testing"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene/draw"
)

func TestRawVideoFollowsBT709(t *testing.T) {
	t.Parallel()
	p := sample.Sheet(2)
	var file bytes.Buffer
	if err := NewRawVideo(&file).Add(p); err != nil {
		t.Fatal(err)
	}
	width, height := p.Pixels()
	luma := file.Next(width * height)
	blues, reds := file.Next(len(luma)/4), file.Bytes()
	picture := raster.Render(p)
	expect := func(name string, got uint8, want float64) {
		const rounding = 0.51
		if math.Abs(float64(got)-want) > rounding {
			t.Fatalf("a %s is %d, want %.2f", name, got, want)
		}
	}
	for i := range len(luma) / 4 {
		var blue, red float64
		for corner := range 4 {
			x, y := 2*(i%(width/2))+corner%2, 2*(i/(width/2))+corner/2
			c := picture.RGBAAt(x, y)
			r, g, b := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
			brightness := 0.2126*r + 0.7152*g + 0.0722*b
			expect("brightness", luma[y*width+x], 16+219*brightness)
			blue += (b - brightness) / 1.8556 / 4
			red += (r - brightness) / 1.5748 / 4
		}
		expect("blue difference", blues[i], 128+224*blue)
		expect("red difference", reds[i], 128+224*red)
	}
	if NewRawVideo(io.Discard).Add(sample.Blank(3, 2, 1)) == nil {
		t.Error("an odd side is accepted")
	}
}

// impatient is a Pacer that cancels at one of its turns.
type impatient struct {
	bytes.Buffer
	turnsLeft int
}

var errCancelled = errors.New("cancelled")

func (w *impatient) Pace() error {
	w.turnsLeft--
	if w.turnsLeft < 0 {
		return errCancelled
	}
	return nil
}

func TestEveryFormatCanBeStoppedWithinOneCloud(t *testing.T) {
	t.Parallel()
	p := sample.Blank(8, 8, 20)
	p.Front.Marker(draw.Style{Fill: draw.Hex(0)}, draw.Star, 2, make([]draw.Point, 1000)...)
	for name, write := range map[string]func(io.Writer) error{
		"svg":   func(w io.Writer) error { return Write(w, SVG, p) },
		"png":   func(w io.Writer) error { return Write(w, PNG, p) },
		"pdf":   func(w io.Writer) error { return Write(w, PDF, p) },
		"gif":   func(w io.Writer) error { return NewGIF(w).Add(p, 0) },
		"video": func(w io.Writer) error { return NewRawVideo(w).Add(p) },
	} {
		stopped := &impatient{turnsLeft: 10}
		if err := write(stopped); !errors.Is(err, errCancelled) || stopped.turnsLeft != -1 {
			t.Errorf("%s: got %v, with %d turns left", name, err, stopped.turnsLeft)
		}
		var plain bytes.Buffer
		paced := &impatient{turnsLeft: math.MaxInt}
		err := errors.Join(write(&plain), write(paced))
		if err != nil || !bytes.Equal(plain.Bytes(), paced.Bytes()) {
			t.Errorf("%s: pausing changes the file: %v", name, err)
		}
	}
}
