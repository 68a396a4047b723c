package raster

import (
	"image"

	"github.com/infotrail/infotrail/render/internal/geom"
)

// A clip shows the same letters in every frame, and a halo is slow to stroke. So each glyph
// is drawn once, and its coverage is copied from then on.
const (
	maxCachedReach = 400     // of the largest glyph that is kept, in pixels
	maxCachedBytes = 8 << 20 // past which the cache starts again
)

// glyphKind is all that the coverage of a glyph depends on.
type glyphKind struct {
	Glyph
	size     float64
	vertical bool
}

type glyphCache struct {
	coverages map[glyphKind]*image.Alpha // of glyphs that stand at the origin
	bytes     int
	painter   *Painter // draws them
}

// stampGlyph does what coverGlyph does, from the cache.
func (p *Painter) stampGlyph(line *geom.TextLine, glyph Glyph, corner image.Point) {
	reach := line.Reach(glyph.Glyph)
	if reach > maxCachedReach {
		p.coverGlyph(line, glyph, corner)
		return
	}
	if !p.view.ShowsPoint(geom.PointOf(corner), reach) {
		return
	}
	coverage := p.glyphs.get(line, glyph)
	box := coverage.Rect.Add(corner).Intersect(p.mask.bounds)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := p.mask.row(y, box.Min.X, box.Max.X)
		from := coverage.PixOffset(box.Min.X-corner.X, y-corner.Y)
		for x, covered := range coverage.Pix[from:][:len(row)] {
			row[x] = max(row[x], covered)
		}
	}
}

// get returns the coverage of a glyph, and draws it if it is new.
func (c *glyphCache) get(line *geom.TextLine, glyph Glyph) *image.Alpha {
	kind := glyphKind{glyph, line.Size, line.Vertical}
	if coverage := c.coverages[kind]; coverage != nil {
		return coverage
	}
	if c.painter == nil || c.bytes > maxCachedBytes {
		*c = glyphCache{coverages: map[glyphKind]*image.Alpha{}, painter: new(Painter)}
	}
	reach := int(line.Reach(glyph.Glyph)) + 1
	c.painter.begin(&image.RGBA{Rect: image.Rect(-reach, -reach, reach, reach)}, 1)
	c.painter.coverGlyph(line, glyph, image.Point{})
	coverage := c.painter.mask.take()
	c.coverages[kind] = coverage

	const entryBytes = 128 // about what a glyph takes besides its pixels
	c.bytes += entryBytes + len(coverage.Pix)
	return coverage
}
