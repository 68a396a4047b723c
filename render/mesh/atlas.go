package mesh

import (
	"image"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw"
)

// AtlasSide is the width and height of the atlas, which every WebGL 2 allows.
const AtlasSide = 2048

const (
	// solid is the middle of the opaque 2 × 2 tile that all but glyphs are drawn from.
	solid = 1
	// maxSize is the largest type kept in the atlas, in output pixels to the em.
	maxSize = 160
	// maxSlots bounds the table, since a glyph with no ink takes no room.
	maxSlots = 1 << 15
)

// atlas packs glyphs in shelves. When it is full it starts again.
type atlas struct {
	slots  map[uint64]slot
	cursor image.Point
	bottom int // of the present shelf
}

// slot is a glyph's tile: its place in the atlas, its size, and its offset from the glyph's origin.
type slot struct{ u, v, w, h, x, y int16 }

func (b *Builder) resetAtlas() {
	b.flush()
	b.atlas = atlas{slots: map[uint64]slot{}}
	tile := image.NewRGBA(image.Rect(0, 0, 2*solid, 2*solid))
	for i := range tile.Pix {
		tile.Pix[i] = 255
	}
	b.store(tile)
}

func (b *Builder) store(tile *image.RGBA) slot {
	a, size := &b.atlas, tile.Rect.Size()
	if a.cursor.X+size.X > AtlasSide {
		a.cursor = image.Pt(0, a.bottom)
	}
	if a.cursor.Y+size.Y > AtlasSide || len(a.slots) >= maxSlots {
		b.resetAtlas()
	}
	at := a.cursor
	a.cursor.X, a.bottom = at.X+size.X, max(a.bottom, at.Y+size.Y)
	if !tile.Rect.Empty() {
		b.target.Upload(image.Rectangle{Min: at, Max: at.Add(size)}, tile)
	}
	return slot{int16(at.X), int16(at.Y), int16(size.X), int16(size.Y), int16(tile.Rect.Min.X), int16(tile.Rect.Min.Y)}
}

func (b *Builder) line(op *draw.Op) {
	t := &b.text
	switch {
	case !t.Set(&b.frame, op):
	case t.Size > maxSize:
		b.paintOne(b.frame.TextExtent(op), b.frame.Scale, *op)
	default:
		b.letters(op.TextStyle.Halo, true)
		b.letters(op.TextStyle.Color, false)
	}
}

func (b *Builder) letters(c draw.Color, halo bool) {
	if c.A == 0 {
		return
	}
	t := &b.text
	kind := uint64(t.Size*8) << 32
	if halo {
		kind |= 1 << 31
	}
	if t.Vertical {
		kind |= 1 << 30
	}
	b.dip(c, 1, noHole)
	near := b.window.Inset(-2*int(t.Size) - 2)
	for i := range t.Letters {
		l := &t.Letters[i]
		at, phase := t.Origin(l)
		if l.Rune == ' ' || !at.In(near) {
			continue
		}
		key := kind | uint64(l.ID)<<8 | uint64(phase)
		s, ok := b.atlas.slots[key]
		if !ok {
			s = b.store(b.tile(l.Glyph, phase, halo))
			b.atlas.slots[key] = s
		}
		first := b.next()
		for corner := range int16(4) {
			dx, dy := corner&1*s.w, corner>>1*s.h
			v := b.vertex(float64(at.X+int(s.x+dx)), float64(at.Y+int(s.y+dy)), 0, 0)
			v.SrcX, v.SrcY = float32(s.u+dx), float32(s.v+dy)
		}
		b.quad(first, first+2)
	}
}

// tile draws a glyph of the present text, cropped to its ink.
func (b *Builder) tile(g *fonts.Glyph, phase int, halo bool) *image.RGBA {
	em := int(b.text.Size) + 2
	room := image.Rect(-em/2, -3*em/2, g.Advance*em/fonts.Em+em/2+1, 2*em/3)
	if b.text.Vertical {
		room = image.Rect(room.Min.Y, -room.Max.X, room.Max.Y, -room.Min.X)
	}
	tile := b.blank(room)
	ink := b.painter.Glyph(tile, &b.text, g, phase, halo)
	stride := 4 * ink.Dx()
	for y := range ink.Dy() {
		copy(tile.Pix[y*stride:][:stride], tile.Pix[tile.PixOffset(ink.Min.X, ink.Min.Y+y):])
	}
	tile.Pix, tile.Stride, tile.Rect = tile.Pix[:stride*ink.Dy()], stride, ink
	return tile
}
