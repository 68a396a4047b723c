package mesh

import (
	"image"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// AtlasSide is the width and height of the atlas, which every WebGL 2 allows.
const AtlasSide = 2048

const (
	// maxAtlasType is the largest type kept in the atlas, in output pixels to the em.
	maxAtlasType = 160
	// maxSlots bounds the table of glyphs, since a blank glyph takes no room in the texture.
	maxSlots = 1 << 15
)

// atlas packs tiles side by side, in rows. When it is full it starts again.
type atlas struct {
	slots     map[glyphKey]slot
	cursor    image.Point // where the next tile goes
	rowBottom int
}

// slot says where a glyph's tile is.
type slot struct {
	inAtlas image.Point     // its top left corner
	bounds  image.Rectangle // measured from the glyph's origin
}

// glyphKey packs all that a tile depends on into one number, which is the
// quickest key for a map.
type glyphKey uint64

// Where each part of a glyphKey starts. The phase has the lowest bits.
const (
	verticalBit = 6
	haloBit     = 7
	glyphShift  = 8
	sizeShift   = glyphShift + fonts.IDBits
)

func keyOf(line *geom.TextLine, glyph raster.Glyph) glyphKey {
	key := glyphKey(glyph.Phase)
	key |= glyphKey(glyph.ID) << glyphShift
	key |= glyphKey(line.Size*geom.SizeSteps) << sizeShift
	if glyph.Halo {
		key |= 1 << haloBit
	}
	if line.Vertical {
		key |= 1 << verticalBit
	}
	return key
}

// resetAtlas empties the atlas.
func (b *Builder) resetAtlas() {
	b.flush() // The triangles so far need the old tiles.
	b.atlas = atlas{slots: map[glyphKey]slot{}}
}

// store puts a tile in the atlas.
func (b *Builder) store(tile *image.RGBA) slot {
	a := &b.atlas
	size := tile.Rect.Size()
	if a.cursor.X+size.X > AtlasSide {
		a.cursor = image.Pt(0, a.rowBottom)
	}
	if a.cursor.Y+size.Y > AtlasSide || len(a.slots) >= maxSlots {
		b.resetAtlas()
	}
	part := image.Rectangle{Min: a.cursor, Max: a.cursor.Add(size)}
	a.cursor.X = part.Max.X
	a.rowBottom = max(a.rowBottom, part.Max.Y)
	if !part.Empty() {
		b.target.WriteAtlas(part, tile)
	}
	return slot{inAtlas: part.Min, bounds: tile.Rect}
}

func (b *Builder) text(op *draw.Op) {
	if !b.line.Set(&b.view, op) {
		return
	}
	if !b.fitsAtlas() {
		b.rasterize(*op, b.view.Scale, b.view.TextBounds(op))
		return
	}
	b.letters(op.TextStyle.Halo, true)
	b.letters(op.TextStyle.Color, false)
}

// fitsAtlas reports whether the glyphs of b.line are small enough to keep. In a script whose
// letters join, a glyph can be a long word.
func (b *Builder) fitsAtlas() bool {
	widest := b.line.Letters[0].Glyph
	for i := range b.line.Letters {
		if letter := &b.line.Letters[i]; letter.Advance > widest.Advance && !letter.IsBlank() {
			widest = letter.Glyph
		}
	}
	return b.line.Size <= maxAtlasType && b.line.Reach(widest) < AtlasSide/2
}

// letters draws the letters of b.line, or their halos.
func (b *Builder) letters(c draw.Color, halo bool) {
	if c.A == 0 {
		return
	}
	line := &b.line
	b.beginShape(c, 1, noHole)
	begun := c // the colour of the present shape
	for i := range line.Letters {
		letter := &line.Letters[i]
		origin, phase := line.Origin(letter)
		near := b.surface.Inset(-int(line.Reach(letter.Glyph)) - 1)
		if letter.IsBlank() || halo && !letter.HasHalo() || !origin.In(near) {
			continue
		}
		if paint := letter.Paint(c); paint != begun {
			b.beginShape(paint, 1, noHole)
			begun = paint
		}
		glyph := raster.Glyph{Glyph: letter.Glyph, Phase: phase, Halo: halo}
		key := keyOf(line, glyph)
		s, stored := b.atlas.slots[key]
		if !stored {
			s = b.store(b.glyphTile(glyph))
			b.atlas.slots[key] = s
		}
		b.addTexture(s.bounds.Add(origin), s.inAtlas)
	}
}

// glyphTile draws a glyph of b.line, cropped to its paint.
func (b *Builder) glyphTile(glyph raster.Glyph) *image.RGBA {
	// There is room for any accent, descender and overhang, with its halo.
	em := int(b.line.Size) + 2
	advance := glyph.Advance * em / fonts.Em
	overhang, ascent, descent := em/2, 2*em, 5*em/4
	room := image.Rect(-overhang, -ascent, advance+overhang+1, descent)
	if b.line.Vertical {
		room = image.Rect(room.Min.Y, -room.Max.X, room.Max.Y, -room.Min.X)
	}
	tile := b.blankBitmap(room)
	crop(tile, b.painter.Glyph(tile, &b.line, glyph))
	return tile
}

// crop cuts an image down to a part of it, in place, and leaves no padding between its rows.
func crop(m *image.RGBA, part image.Rectangle) {
	stride := 4 * part.Dx()
	for y := range part.Dy() {
		copy(m.Pix[y*stride:][:stride], m.Pix[m.PixOffset(part.Min.X, part.Min.Y+y):])
	}
	*m = image.RGBA{Pix: m.Pix[:stride*part.Dy()], Stride: stride, Rect: part}
}
