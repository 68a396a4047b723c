package export

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/infotrail/infotrail/render/internal/raster"
)

// changes finds the pixels in which each frame of a clip differs from the one before.
type changes struct {
	rows   []changedRow
	box    image.Rectangle // round the changed pixels of the present frame
	colors histogram       // of those pixels
}

// changedRow is one row of the present frame.
type changedRow struct {
	pixels    []byte // nil until it is first drawn
	isChanged []bool // for each pixel
	from, to  int    // no pixel outside [from, to) has changed
}

// startFrame forgets the last frame's changes.
func (c *changes) startFrame() {
	c.box = image.Rectangle{}
	c.colors.reset()
}

// setRow takes the new pixels of row y.
func (c *changes) setRow(y int, pixels []byte) {
	row := &c.rows[y]
	if row.pixels == nil { // No pixel of a frame is transparent, so all will differ from these.
		row.pixels, row.isChanged = make([]byte, len(pixels)), make([]bool, len(pixels)/4)
	}
	row.from, row.to = 0, 0
	if bytes.Equal(row.pixels, pixels) {
		return
	}
	shown, next := raster.AsPixels(row.pixels), raster.AsPixels(pixels)
	row.from, row.to = differingSpan(shown, next)
	for x := row.from; x < row.to; x++ {
		row.isChanged[x] = next[x] != shown[x]
		if row.isChanged[x] {
			shown[x] = next[x]
			c.colors.entry(row.color(x)).count++
		}
	}
	c.box = c.box.Union(image.Rect(row.from, y, row.to, y+1))
}

func (r *changedRow) color(x int) rgba { return rgba(binary.LittleEndian.Uint32(r.pixels[4*x:])) }

// differingSpan returns the least range [from, to) outside which two unequal rows are equal.
func differingSpan(a, b []uint32) (from, to int) {
	to = len(a)
	for a[from] == b[from] {
		from++
	}
	for a[to-1] == b[to-1] {
		to--
	}
	return from, to
}

// putIndices puts in dst the palette's index for each changed pixel of row y. dst starts
// at the left of the box, and keeps what it holds for the other pixels.
func (c *changes) putIndices(dst []byte, y int) {
	row := &c.rows[y]
	for x := row.from; x < row.to; x++ {
		if row.isChanged[x] {
			dst[x-c.box.Min.X] = c.colors.entry(row.color(x)).index
		}
	}
}
