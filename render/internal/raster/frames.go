package raster

import (
	"image"

	"github.com/infotrail/infotrail/scene/draw"
)

// FramePainter draws the frames of a clip, which must all have one size. It keeps
// a drawing of their Back, so that a frame costs only what moves in it. The zero
// value is ready to use.
type FramePainter struct {
	painter Painter
	back    *image.RGBA
	backKey draw.BackKey // what back holds
	backOps int          // how many ops it holds
}

// Paint replaces the content of dst with picture. Frames are opaque, so a
// background that is not is laid on white.
func (f *FramePainter) Paint(dst *image.RGBA, picture *draw.Picture) {
	if f.back == nil {
		f.back = image.NewRGBA(dst.Rect)
	}
	if key := picture.BackKey(); key != f.backKey {
		setAll(f.back, onWhite(picture.Background))
		f.backKey = key
		f.backOps = 0
	}
	f.painter.paintInBands(f.back, picture.Scale, picture.Back.Ops[f.backOps:])
	f.backOps = len(picture.Back.Ops)

	copy(dst.Pix, f.back.Pix)
	f.painter.paintInBands(dst, picture.Scale, picture.Front.Ops)
}

func onWhite(c draw.Color) draw.Color {
	c = draw.Hex(0xffffff).Mix(c, float64(c.A)/opaque)
	c.A = opaque
	return c
}
