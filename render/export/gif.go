package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"github.com/infotrail/infotrail/render/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// GIF writes a clip that loops, a frame at a time. It holds two frames however
// long the clip is, where image/gif would hold them all. A frame stores only
// the pixels that changed, with a palette of its own.
type GIF struct {
	w           io.Writer
	painter     raster.Painter
	shown, next *image.RGBA
	late        time.Duration // rounding that the next delay makes up for
}

// NewGIF starts a clip. The first frame sets its size.
func NewGIF(w io.Writer) *GIF { return &GIF{w: w} }

// Add writes p as the next frame, to be shown for delay. A GIF has no partial
// transparency, so a background that is not opaque is laid on white.
func (g *GIF) Add(p *draw.Picture, delay time.Duration) error {
	if err := checkSize(p); err != nil {
		return err
	}
	width, height := p.Pixels()
	bounds := image.Rect(0, 0, width, height)
	var out []byte
	if g.shown == nil {
		g.shown, g.next = image.NewRGBA(bounds), image.NewRGBA(bounds)
		out = append(shorts([]byte("GIF89a"), width, height), "\x70\x00\x00\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)
	} else if first := g.shown.Rect; first != bounds {
		return fmt.Errorf("a frame is %d × %d pixels, but the clip is %d × %d", width, height, first.Dx(), first.Dy())
	}
	opaque := *p
	opaque.Background = draw.Hex(0xffffff).Mix(p.Background, float64(p.Background.A)/255)
	opaque.Background.A = 255
	g.painter.Picture(g.next, &opaque)

	// Browsers slow down any frame shorter than two hundredths of a second.
	const tick = 10 * time.Millisecond
	ticks := min(max(2, (delay+g.late+tick/2)/tick), 1<<16-1)
	g.late = min(max(-tick, g.late+delay-ticks*tick), tick)
	const keepAndSeeThrough, ownPalette = 0x05, 0x87
	out = append(shorts(append(out, 0x21, 0xf9, 4, keepAndSeeThrough), int(ticks)), unchanged, 0)
	box := g.changes()
	out = append(shorts(append(out, 0x2c), box.Min.X, box.Min.Y, box.Dx(), box.Dy()), ownPalette)
	out = g.appendPixels(out, box)
	g.shown, g.next = g.next, g.shown
	_, err := g.w.Write(out)
	return err
}

// Close ends the clip. It does not close the writer.
func (g *GIF) Close() error {
	if g.shown == nil {
		return errors.New("the clip has no frames")
	}
	_, err := g.w.Write([]byte{0x3b})
	return err
}

func shorts(dst []byte, values ...int) []byte {
	for _, v := range values {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(v))
	}
	return dst
}

// changes returns a rectangle, never empty, round the pixels that differ from those shown.
func (g *GIF) changes() image.Rectangle {
	var box image.Rectangle
	stride := g.next.Stride
	for y := range g.next.Rect.Dy() {
		was, is := g.shown.Pix[y*stride:][:stride], g.next.Pix[y*stride:][:stride]
		if bytes.Equal(was, is) {
			continue
		}
		first, last := 0, stride-1
		for was[first] == is[first] {
			first++
		}
		for was[last] == is[last] {
			last--
		}
		box = box.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

// eachChange visits the changed pixels in box, with their places in it, row by row.
func (g *GIF) eachChange(box image.Rectangle, visit func(place int, color uint32)) {
	for y := range box.Dy() {
		start := g.next.PixOffset(box.Min.X, box.Min.Y+y)
		was, is := g.shown.Pix[start:], g.next.Pix[start:]
		for x := range box.Dx() {
			if color := binary.LittleEndian.Uint32(is[4*x:]); color != binary.LittleEndian.Uint32(was[4*x:]) {
				visit(y*box.Dx()+x, color)
			}
		}
	}
}

func (g *GIF) appendPixels(out []byte, box image.Rectangle) []byte {
	colors := palette{places: map[uint32]int{}}
	g.eachChange(box, func(_ int, color uint32) { colors.shade(color).count++ })
	out = append(out, colors.choose()...)
	indices := bytes.Repeat([]byte{unchanged}, box.Dx()*box.Dy())
	g.eachChange(box, func(place int, color uint32) { indices[place] = colors.shade(color).index })

	const codeSize = 8
	var packed bytes.Buffer
	z := lzw.NewWriter(&packed, lzw.LSB, codeSize)
	_, _ = z.Write(indices) // a buffer never fails
	_ = z.Close()
	out = append(out, codeSize)
	for block := range slices.Chunk(packed.Bytes(), 255) {
		out = append(append(out, byte(len(block))), block...)
	}
	return append(out, 0)
}
