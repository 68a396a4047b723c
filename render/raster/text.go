package raster

import (
	"image"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

func (p *Painter) line(op *draw.Op) {
	t := &p.text
	if !p.frame.SeesText(op) || !t.Set(&p.frame, op) {
		return
	}
	pass := func(c draw.Color, halo bool) {
		if c.A == 0 {
			return
		}
		for i := range t.Letters {
			at, phase := t.Origin(&t.Letters[i])
			p.letter(t, t.Letters[i].Glyph, at, phase, halo)
		}
		p.mask.paint(p.dst, c)
	}
	pass(op.TextStyle.Halo, true)
	pass(op.TextStyle.Color, false)
}

func (p *Painter) letter(t *geom.Type, g *fonts.Glyph, at image.Point, phase int, halo bool) {
	if !p.frame.Sees(draw.Rect{X: float64(at.X), Y: float64(at.Y)}, 2*t.Size+1) {
		return
	}
	rim := draw.Stroke{}
	if halo {
		rim.Width = min(geom.MaxWidth, 2*draw.TextStyle{Font: draw.Font{Size: t.Size}}.HaloWidth())
	}
	p.outliner.Contours(t, g, at, phase, func(contour []draw.Point) {
		p.mask.contour(p.frame.Clip(contour))
		p.frame.Runs(contour, true, rim, func(run []draw.Point) { p.mask.stroke(run, rim.Width/2, false) })
	})
	p.mask.fill()
}

// Glyph paints one glyph of t, or its halo, in white, standing at the origin,
// and returns the bounds of its ink. It gives an atlas the very pixels that Paint draws.
func (p *Painter) Glyph(dst *image.RGBA, t *geom.Type, g *fonts.Glyph, phase int, halo bool) image.Rectangle {
	p.begin(dst, 1)
	p.letter(t, g, image.Point{}, phase, halo)
	ink := p.mask.marked()
	p.mask.paint(dst, draw.Hex(0xffffff))
	return ink
}
