package export

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"

	"github.com/infotrail/infotrail/scene/draw"
)

// RawVideo writes the frames of a clip as bare pixels in I420, which is what video encoders
// take: a plane of brightness, then planes of blue and of red difference with a byte for each
// block of 2 × 2 pixels. The colours are sRGB, by the matrix of BT.709 in its limited range.
type RawVideo struct {
	clip
	frame []byte
}

// NewRawVideo starts a clip. The first frame sets its size, which must be even on each side.
func NewRawVideo(w io.Writer) *RawVideo { return &RawVideo{clip: newClip(w)} }

// Add writes p as the next frame. A background that is not opaque is laid on white.
func (v *RawVideo) Add(p *draw.Picture) error {
	if err := v.admit(p); err != nil {
		return err
	}
	if v.size.X%2 != 0 || v.size.Y%2 != 0 {
		return fmt.Errorf("a video's sides must be even, and not %d × %d", v.size.X, v.size.Y)
	}
	if v.frame == nil {
		v.frame = make([]byte, v.size.X*v.size.Y*3/2)
	}
	for band := range v.painter.Bands(p) {
		for y := band.Rect.Min.Y; y < band.Rect.Max.Y; y += 2 {
			v.convertRows(band, y)
		}
	}
	if err := v.pacing.Err(); err != nil {
		return err
	}
	_, err := v.w.Write(v.frame)
	return err
}

// convertRows puts the rows y and y + 1 in the frame.
func (v *RawVideo) convertRows(band *image.RGBA, y int) {
	width, pixels := v.size.X, v.size.X*v.size.Y
	upper := band.Pix[band.PixOffset(0, y):][:4*width]
	lower := band.Pix[band.PixOffset(0, y+1):][:4*width]
	upperLuma, lowerLuma := v.frame[y*width:][:width], v.frame[(y+1)*width:][:width]
	blues := v.frame[pixels+y/2*width/2:][:width/2]
	reds := v.frame[pixels+pixels/4+y/2*width/2:][:width/2]

	// Most of a picture is flat, so a block is mostly the same as the one before.
	var lastTop, lastBottom uint64
	var last block
	for x := range blues {
		top, bottom := binary.LittleEndian.Uint64(upper[8*x:]), binary.LittleEndian.Uint64(lower[8*x:])
		if top != lastTop || bottom != lastBottom {
			lastTop, lastBottom = top, bottom
			last = blockOf([4]rgba{rgba(top), rgba(top >> 32), rgba(bottom), rgba(bottom >> 32)})
		}
		upperLuma[2*x], upperLuma[2*x+1] = last.luma[0], last.luma[1]
		lowerLuma[2*x], lowerLuma[2*x+1] = last.luma[2], last.luma[3]
		blues[x], reds[x] = last.blue, last.red
	}
}

// block is 2 × 2 pixels as I420 has them.
type block struct {
	luma      [4]uint8
	blue, red uint8
}

// blockOf converts four pixels. The weights are those of BT.709, in 65,536ths, scaled so
// that brightness runs from 16 to 235, and a difference from 16 to 240.
func blockOf(pixels [4]rgba) block {
	const one = 1 << 16
	var converted block
	var reds, greens, blues int
	for i, pixel := range pixels {
		r, g, b := int(pixel&0xff), int(pixel>>8&0xff), int(pixel>>16&0xff)
		converted.luma[i] = uint8(16 + (11966*r+40254*g+4064*b+one/2)/one)
		reds, greens, blues = reds+r, greens+g, blues+b
	}
	const middle = 128.5 * 4 * one // no difference, and a half for rounding, over four pixels
	converted.blue = uint8((middle - 6596*reds - 22188*greens + 28784*blues) / (4 * one))
	converted.red = uint8((middle + 28784*reds - 26145*greens - 2639*blues) / (4 * one))
	return converted
}
