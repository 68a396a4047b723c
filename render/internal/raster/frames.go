package raster

import (
	"image"
	"iter"

	"github.com/infotrail/infotrail/render/internal/pace"
	"github.com/infotrail/infotrail/scene/draw"
)

// FramePainter draws the frames of a clip, which must all have one size. It keeps
// a drawing of their Back, so that a frame costs only what moves in it.
type FramePainter struct {
	painter Painter
	backs   []bandOfBack
	band    image.RGBA
}

// bandOfBack is one band of the drawing of Back.
type bandOfBack struct {
	pixels *image.RGBA
	key    draw.BackKey // of what it holds
	ops    int          // how many ops it holds
}

// NewFramePainter returns a painter that pauses through pacing, which may be nil.
func NewFramePainter(pacing *pace.Loop) *FramePainter {
	return &FramePainter{painter: Painter{pacing: pacing}}
}

// Bands draws a picture from the top, a few rows at a time, until it is done or the pacing
// stops it. The image that it yields is reused. Frames are opaque, so a background that is
// not is laid on white.
func (f *FramePainter) Bands(picture *draw.Picture) iter.Seq[*image.RGBA] {
	return func(yield func(*image.RGBA) bool) {
		width, height := picture.Pixels()
		for i := 0; i*bandHeight < height; i++ {
			if i == len(f.backs) {
				rows := image.Rect(0, i*bandHeight, width, min(height, (i+1)*bandHeight))
				f.backs = append(f.backs, bandOfBack{pixels: image.NewRGBA(rows)})
			}
			back := f.paintBack(&f.backs[i], picture)
			f.band = image.RGBA{
				Pix: append(f.band.Pix[:0], back.Pix...), Stride: back.Stride, Rect: back.Rect,
			}
			f.painter.Paint(&f.band, picture.Scale, picture.Front.Ops)
			if f.painter.pacing.Stopped() || !yield(&f.band) {
				return
			}
		}
	}
}

// paintBack brings a band up to date, and returns its pixels.
func (f *FramePainter) paintBack(band *bandOfBack, picture *draw.Picture) *image.RGBA {
	if key := picture.BackKey(); key != band.key {
		setAll(band.pixels, onWhite(picture.Background))
		band.key = key
		band.ops = 0
	}
	f.painter.Paint(band.pixels, picture.Scale, picture.Back.Ops[band.ops:])
	band.ops = len(picture.Back.Ops)
	return band.pixels
}

func onWhite(c draw.Color) draw.Color {
	c = draw.Hex(0xffffff).Mix(c, float64(c.A)/opaque)
	c.A = opaque
	return c
}
