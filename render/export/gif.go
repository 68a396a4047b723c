package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"time"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// Parts of a file, from the GIF89a specification.
const (
	gifSignature    = "GIF89a"
	noGlobalPalette = "\x70\x00\x00" // 8 bits to a channel, and no background or aspect ratio
	loopForever     = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	// frameControl says that a frame stays under the next, and has a transparent index.
	frameControl = "\x21\xf9\x04\x05"
	imageStart   = 0x2c
	localPalette = 0x87 // of 256 colours
	indexBits    = 8
	maxBlockSize = 255
	endOfBlocks  = 0
	gifTrailer   = 0x3b

	tick     = 10 * time.Millisecond // the unit of a frame's delay
	minTicks = 2                     // Browsers slow down any shorter frame.
)

// GIF writes a clip that loops, a frame at a time. It holds three frames however
// long the clip is, where image/gif would hold them all. A frame stores only
// the pixels that changed, with a palette of its own.
type GIF struct {
	w           io.Writer
	painter     raster.FramePainter
	shown, next *image.RGBA
	owed        time.Duration // the rounding error that the next delay makes up for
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
		out = appendUint16s([]byte(gifSignature), width, height)
		out = append(out, noGlobalPalette+loopForever...)
	} else if clip := g.shown.Rect; clip != bounds {
		return fmt.Errorf("a frame is %d × %d pixels, but the clip is %d × %d",
			width, height, clip.Dx(), clip.Dy())
	}

	g.painter.Paint(g.next, p)

	out = append(out, frameControl...)
	out = appendUint16s(out, g.ticks(delay))
	out = append(out, unchanged, endOfBlocks) // The index unchanged is the transparent one.
	out = g.appendImage(out)
	g.shown, g.next = g.next, g.shown
	_, err := g.w.Write(out)
	return err
}

// Close ends the clip. It does not close the writer.
func (g *GIF) Close() error {
	if g.shown == nil {
		return errors.New("the clip has no frames")
	}
	_, err := g.w.Write([]byte{gifTrailer})
	return err
}

// ticks rounds a frame's delay so that the clip as a whole keeps time.
func (g *GIF) ticks(delay time.Duration) int {
	due := delay + g.owed
	nearest := due.Round(tick) / tick
	ticks := min(max(minTicks, nearest), math.MaxUint16)
	g.owed = min(max(-tick, due-ticks*tick), tick)
	return int(ticks)
}

func appendUint16s(dst []byte, values ...int) []byte {
	for _, v := range values {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(v))
	}
	return dst
}

// appendImage appends the pixels in which the next frame differs from the one shown.
func (g *GIF) appendImage(out []byte) []byte {
	box := g.changedBox()
	out = append(out, imageStart)
	out = appendUint16s(out, box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	out = append(out, localPalette)

	colors := histogram{positions: map[rgba]int{}}
	g.eachChange(box, func(_ int, color rgba) { colors.entry(color).count++ })
	out = append(out, colors.choosePalette()...)
	indices := bytes.Repeat([]byte{unchanged}, box.Dx()*box.Dy())
	g.eachChange(box, func(pixel int, color rgba) { indices[pixel] = colors.entry(color).index })

	var compressed bytes.Buffer
	compressor := lzw.NewWriter(&compressed, lzw.LSB, indexBits)
	_, _ = compressor.Write(indices) // Writing to a buffer never fails.
	_ = compressor.Close()
	out = append(out, indexBits)
	for block := range slices.Chunk(compressed.Bytes(), maxBlockSize) {
		out = append(out, byte(len(block)))
		out = append(out, block...)
	}
	return append(out, endOfBlocks)
}

// changedBox returns a rectangle, never empty, round the pixels that differ from those shown.
func (g *GIF) changedBox() image.Rectangle {
	var box image.Rectangle
	stride := g.next.Stride
	for y := range g.next.Rect.Dy() {
		shown, next := g.shown.Pix[y*stride:][:stride], g.next.Pix[y*stride:][:stride]
		if bytes.Equal(shown, next) {
			continue
		}
		first, last := differingEnds(raster.AsPixels(shown), raster.AsPixels(next))
		box = box.Union(image.Rect(first, y, last+1, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

// differingEnds returns the first and last places at which two unequal rows differ.
func differingEnds(a, b []uint32) (first, last int) {
	last = len(a) - 1
	for a[first] == b[first] {
		first++
	}
	for a[last] == b[last] {
		last--
	}
	return first, last
}

// eachChange visits the changed pixels in box. Pixels are numbered within the box, row by row.
func (g *GIF) eachChange(box image.Rectangle, visit func(pixel int, color rgba)) {
	width := box.Dx()
	for y := range box.Dy() {
		start := g.next.PixOffset(box.Min.X, box.Min.Y+y)
		row := g.next.Pix[start:]
		shown := raster.AsPixels(g.shown.Pix[start:])[:width]
		for x, pixel := range raster.AsPixels(row)[:width] {
			if pixel != shown[x] {
				visit(y*width+x, rgba(binary.LittleEndian.Uint32(row[4*x:])))
			}
		}
	}
}
