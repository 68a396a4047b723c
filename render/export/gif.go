package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math"
	"slices"
	"time"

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

// GIF writes a clip that loops, a frame at a time. It holds two frames however
// long the clip is, where image/gif would hold them all. A frame stores only
// the pixels that changed, with a palette of its own.
type GIF struct {
	clip
	changes changes
	owed    time.Duration // the rounding error that the next delay makes up for

	compressor lzw.Writer
	compressed bytes.Buffer
	out        []byte // the memory of the last frame written
}

// NewGIF starts a clip. The first frame sets its size.
func NewGIF(w io.Writer) *GIF { return &GIF{clip: newClip(w)} }

// Add writes p as the next frame, to be shown for delay. A GIF has no partial
// transparency, so a background that is not opaque is laid on white.
func (g *GIF) Add(p *draw.Picture, delay time.Duration) error {
	if err := g.admit(p); err != nil {
		return err
	}
	out := g.out[:0]
	if g.changes.rows == nil {
		g.changes.rows = make([]changedRow, g.size.Y)
		out = appendUint16s(append(out, gifSignature...), g.size.X, g.size.Y)
		out = append(out, noGlobalPalette+loopForever...)
	}
	g.findChanges(p)
	if err := g.pacing.Err(); err != nil {
		return err
	}

	out = append(out, frameControl...)
	out = appendUint16s(out, g.ticks(delay))
	out = append(out, unchanged, endOfBlocks) // The index unchanged is the transparent one.
	g.out = g.appendImage(out)
	if err := g.pacing.Err(); err != nil {
		return err
	}
	_, err := g.w.Write(g.out)
	return err
}

// Close ends the clip. It does not close the writer.
func (g *GIF) Close() error {
	if g.changes.rows == nil {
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

// findChanges draws a frame, and compares it with the one before.
func (g *GIF) findChanges(p *draw.Picture) {
	g.changes.startFrame()
	for band := range g.painter.Bands(p) {
		for y := range band.Rect.Dy() {
			if g.pacing.StoppedAt(y) {
				return
			}
			g.changes.setRow(band.Rect.Min.Y+y, band.Pix[y*band.Stride:][:band.Stride])
		}
	}
}

// appendImage appends the pixels that have changed.
func (g *GIF) appendImage(out []byte) []byte {
	box := g.changes.box
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1) // A frame must have a pixel.
	}
	out = append(out, imageStart)
	out = appendUint16s(out, box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	out = append(out, localPalette)
	out = append(out, g.changes.colors.choosePalette(g.pacing)...)

	g.compressed.Reset()
	g.compressor.Reset(&g.compressed, lzw.LSB, indexBits)
	blank := bytes.Repeat([]byte{unchanged}, box.Dx())
	indices := make([]byte, box.Dx())
	for y := box.Min.Y; y < box.Max.Y && !g.pacing.StoppedAt(y); y++ {
		copy(indices, blank)
		g.changes.putIndices(indices, y)
		_, _ = g.compressor.Write(indices) // Writing to a buffer never fails.
	}
	_ = g.compressor.Close()

	out = append(out, indexBits)
	for block := range slices.Chunk(g.compressed.Bytes(), maxBlockSize) {
		out = append(out, byte(len(block)))
		out = append(out, block...)
	}
	return append(out, endOfBlocks)
}
