package export

import (
	"math"

	"github.com/infotrail/infotrail/render/internal/pace"
)

const (
	paletteSize = 256
	// unchanged is the index that lets the frame before show through. Those below it are colours.
	unchanged = paletteSize - 1
)

// rgba is the four bytes of a pixel, with red in the lowest.
type rgba uint32

func (c rgba) channels() (red, green, blue uint8) { return uint8(c), uint8(c >> 8), uint8(c >> 16) }

// squaredDistance weighs the channels roughly as the eye does, which is keenest in green.
func (c rgba) squaredDistance(d rgba) int {
	r1, g1, b1 := c.channels()
	r2, g2, b2 := d.channels()
	red, green, blue := int(r1)-int(r2), int(g1)-int(g2), int(b1)-int(b2)
	return 3*red*red + 4*green*green + 2*blue*blue
}

// histogram counts the colours in a frame.
type histogram struct {
	entries   []histogramEntry
	positions map[rgba]int // in entries
	recent    int          // the entry last asked for, since neighbours often share a colour
}

type histogramEntry struct {
	color rgba
	count int

	index    uint8 // of the nearest colour in the palette
	distance int   // to that colour, squared
}

// reset empties the histogram, and keeps its memory.
func (h *histogram) reset() {
	if h.positions == nil {
		h.positions = map[rgba]int{}
	}
	clear(h.positions)
	h.entries = h.entries[:0]
}

// entry returns the entry of a colour, which it adds if it is new.
func (h *histogram) entry(color rgba) *histogramEntry {
	if len(h.entries) == 0 || h.entries[h.recent].color != color {
		position, known := h.positions[color]
		if !known {
			position = len(h.entries)
			h.positions[color] = position
			h.entries = append(h.entries, histogramEntry{color: color, distance: math.MaxInt32})
		}
		h.recent = position
	}
	return &h.entries[h.recent]
}

// choosePalette returns a palette as GIF stores it, and sets the index of each entry.
//
// It keeps taking the colour that the palette so far serves worst. Every colour
// in the palette is thus one of the frame's, not a mean, so flat areas are exact
// and need no dithering.
func (h *histogram) choosePalette(pacing *pace.Loop) []byte {
	palette := make([]byte, 3*paletteSize)
	if len(h.entries) == 0 {
		return palette
	}
	worst := &h.entries[0]
	for index := 0; index < unchanged && worst != nil && !pacing.Stopped(); index++ {
		palette[3*index], palette[3*index+1], palette[3*index+2] = worst.color.channels()
		worst = h.offer(worst.color, uint8(index))
	}
	return palette
}

// offer gives a new colour of the palette to the entries that are nearest to it.
// It returns the entry whose count times squared distance is now greatest, or
// nil if all are exact.
func (h *histogram) offer(color rgba, index uint8) (worst *histogramEntry) {
	worstError := 0
	for i := range h.entries {
		entry := &h.entries[i]
		if distance := entry.color.squaredDistance(color); distance < entry.distance {
			entry.distance = distance
			entry.index = index
		}
		if total := entry.distance * entry.count; total > worstError {
			worst = entry
			worstError = total
		}
	}
	return worst
}
