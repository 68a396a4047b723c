package raster

import (
	"image"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// Glyph is one glyph as it is painted in a line of text.
type Glyph struct {
	*fonts.Glyph
	Phase int  // where it stands within a pixel; see [geom.TextLine.Origin]
	Halo  bool // whether this is the glyph's halo, and not the glyph itself
}

func (p *Painter) text(op *draw.Op) {
	if p.view.ShowsText(op) && p.line.Set(&p.view, op) {
		p.letters(op.TextStyle.Halo, true)
		p.letters(op.TextStyle.Color, false)
	}
}

// letters paints the letters of p.line, or their halos.
func (p *Painter) letters(c draw.Color, halo bool) {
	if c.A == 0 {
		return
	}
	gathered := c // the colour of what is in the mask
	for i := range p.line.Letters {
		letter := &p.line.Letters[i]
		if halo && !letter.HasHalo() {
			continue
		}
		if paint := letter.Paint(c); paint != gathered {
			p.mask.paint(p.dst, gathered)
			gathered = paint
		}
		corner, phase := p.line.Origin(letter)
		p.stampGlyph(&p.line, Glyph{letter.Glyph, phase, halo}, corner)
	}
	p.mask.paint(p.dst, gathered)
}

// coverGlyph adds to the mask a glyph that stands at the corner of a pixel.
func (p *Painter) coverGlyph(line *geom.TextLine, glyph Glyph, corner image.Point) {
	if !p.view.ShowsPoint(geom.PointOf(corner), line.Reach(glyph.Glyph)) {
		return
	}
	var rim draw.Stroke
	if glyph.Halo {
		style := draw.TextStyle{Font: draw.Font{Size: line.Size}}
		rim.Width = min(geom.MaxWidth, 2*style.HaloWidth())
	}
	transform := geom.NewGlyphTransform(line.Shift(glyph.Phase), line.Size, line.Vertical)
	for _, contour := range glyph.Outline() {
		p.contour = transform.AppendPolygon(p.contour[:0], contour)
		for i, point := range p.contour { // Snapping first gives the same pixels at every corner.
			p.contour[i] = snap(point).Add(geom.PointOf(corner))
		}
		p.filler.add(p.view.Clip(p.contour))
		p.view.Runs(p.contour, true, rim, func(run []draw.Point) { p.mask.stroke(run, rim) })
	}
	p.filler.fill(&p.mask)
}

// Glyph paints one glyph of a line in white, standing at the origin, and returns
// the bounds of its paint. It gives an atlas the very pixels that Paint draws.
func (p *Painter) Glyph(dst *image.RGBA, line *geom.TextLine, glyph Glyph) image.Rectangle {
	p.begin(dst, 1)
	p.coverGlyph(line, glyph, image.Point{})
	painted := p.mask.written()
	p.mask.paint(dst, draw.Hex(0xffffff))
	return painted
}
