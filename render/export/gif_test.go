package export

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/gif"
	"io"
	"testing"
	"time"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene/draw"
)

func TestGIFPlaysThePictures(t *testing.T) {
	t.Parallel()
	frame := func(i int) *draw.Picture {
		p := sample.Sheet(1)
		at := draw.Pt(100+7*float64(min(i, 4)), 180)
		p.Front.Marker(draw.Style{Fill: draw.Hex(0xcc79a7)}, draw.Star, 10, at)
		return p
	}
	const frames = 6
	var file bytes.Buffer
	g := NewGIF(&file)
	for i := range frames {
		if err := g.Add(frame(i), time.Second/30); err != nil {
			t.Fatal(err)
		}
	}
	if err := g.Close(); err != nil {
		t.Fatal(err)
	}
	clip, err := gif.DecodeAll(&file)
	if err != nil || len(clip.Image) != frames || clip.LoopCount != 0 {
		t.Fatalf("not a loop of %d frames: %v", frames, err)
	}
	screen, hundredths := image.NewRGBA(clip.Image[0].Rect), 0
	for i, m := range clip.Image {
		imagedraw.Draw(screen, m.Rect, m, m.Rect.Min, imagedraw.Over)
		want := raster.Render(frame(i))
		if mean, gross := sample.Difference(screen, want); mean > 1 || gross > 0 {
			t.Errorf("frame %d differs by %.2f, and grossly in %v", i, mean, gross)
		}
		for _, flat := range []image.Point{{635, 5}, {260, 130}, {110, 130}, {340, 130}} {
			if screen.At(flat.X, flat.Y) != want.At(flat.X, flat.Y) {
				t.Errorf("frame %d changes the flat colour at %v", i, flat)
			}
		}
		if i > 0 && m.Rect.Dx() > 40 {
			t.Errorf("frame %d stores %v", i, m.Rect)
		}
		hundredths += clip.Delay[i]
	}
	if hundredths != 20 {
		t.Errorf("the clip lasts %d hundredths of a second, want 20", hundredths)
	}
}

func TestGIFErrors(t *testing.T) {
	t.Parallel()
	g := NewGIF(io.Discard)
	if g.Close() == nil {
		t.Error("an empty clip is accepted")
	}
	if g.Add(sample.Blank(1, 1, 1), 0) != nil || g.Add(sample.Blank(2, 1, 1), 0) == nil {
		t.Error("the first frame does not set the size")
	}
}
