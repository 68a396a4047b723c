//go:build !js

package shaper

import (
	"bytes"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/shaping"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw/internal/tracer"
)

// A system font holds a glyph in one of three forms that this file reads: flat layers of
// colour (Windows's emoji), a PNG image (those of macOS and Debian), or a plain outline.

func flatLayers(face *font.Face, id font.GID) (tables.PaintColrLayersResolved, bool) {
	colored, _ := face.GlyphDataColor(id)
	layers, found := colored.Paint.(tables.PaintColrLayersResolved)
	return layers, found
}

func pngImage(face *font.Face, id font.GID) ([]byte, bool) {
	bitmap, found := face.GlyphDataBitmap(id)
	return bitmap.Data, found && bitmap.Format == font.PNG
}

// isDrawable reports whether a glyph is in one of those forms.
func isDrawable(face *font.Face, id font.GID) bool {
	_, isLayered := flatLayers(face, id)
	_, isImage := pngImage(face, id)
	outline, isOutline := face.GlyphDataOutline(id)
	_, isBlank := face.GlyphData(id).(font.GlyphOutline) // and not a stand-in for some other form
	return isLayered || isImage || isOutline && (len(outline.Segments) > 0 || isBlank)
}

// glyphLayers returns the drawing of a glyph that stands at origin.
func glyphLayers(face *font.Face, glyph shaping.Glyph, origin mgl64.Vec2) []tracer.Layer {
	if flat, found := flatLayers(face, glyph.GlyphID); found {
		var layers []tracer.Layer
		for _, each := range flat {
			layer := tracer.Layer{Outline: outlineOf(face, font.GID(each.GlyphID), origin)}
			if palette := face.CPAL[0]; int(each.PaletteIndex) < len(palette) { // or else the text's
				c := palette[each.PaletteIndex]
				layer.Color = color.NRGBA{R: c.Red, G: c.Green, B: c.Blue, A: c.Alpha}
			}
			layers = append(layers, layer)
		}
		return layers
	}
	if file, found := pngImage(face, glyph.GlyphID); found {
		if decoded, err := png.Decode(bytes.NewReader(file)); err == nil {
			return traceImage(decoded, glyph, origin)
		}
	}
	return []tracer.Layer{{Outline: outlineOf(face, glyph.GlyphID, origin)}}
}

func traceImage(m image.Image, glyph shaping.Glyph, origin mgl64.Vec2) []tracer.Layer {
	pixels := image.NewNRGBA(m.Bounds())
	imagedraw.Draw(pixels, pixels.Rect, m, pixels.Rect.Min, imagedraw.Src)
	bearing := mgl64.Vec2{float64(glyph.XBearing) / 64, -float64(glyph.YBearing) / 64}
	scale := float64(glyph.Width) / 64 / float64(pixels.Rect.Dx())
	return tracer.Trace(pixels, tracer.Placement{Origin: origin.Add(bearing), Scale: scale})
}

func outlineOf(face *font.Face, id font.GID, origin mgl64.Vec2) []fonts.Contour {
	scale := fonts.Em / float64(face.Upem())
	place := func(p font.SegmentPoint) mgl64.Vec2 {
		return mgl64.Vec2{float64(p.X) * scale, -float64(p.Y) * scale}
	}
	var contours []fonts.Contour
	add := func(segments ...fonts.Segment) {
		last := &contours[len(contours)-1]
		last.Segments = append(last.Segments, segments...)
	}
	var from mgl64.Vec2
	outline, _ := face.GlyphDataOutline(id)
	for _, step := range outline.Segments {
		points := step.ArgsSlice()
		to := place(points[len(points)-1])
		switch step.Op {
		case opentype.SegmentOpMoveTo:
			contours = append(contours, fonts.Contour{Start: round(to)})
		case opentype.SegmentOpLineTo:
			add(fonts.Segment{End: round(to)})
		case opentype.SegmentOpQuadTo:
			add(curve(place(points[0]), to))
		case opentype.SegmentOpCubeTo:
			add(twoCurves(from, place(points[0]), place(points[1]), to)...)
		}
		from = to
	}
	for i, contour := range contours {
		if n := len(contour.Segments); n == 0 || contour.Segments[n-1].End != contour.Start {
			contour.Segments = append(contour.Segments, fonts.Segment{End: contour.Start})
		}
		contours[i] = contour.Moved(round(origin)) // Rounding this apart keeps equal letters equal.
	}
	return contours
}

func round(p mgl64.Vec2) image.Point {
	return image.Pt(int(math.Round(p.X())), int(math.Round(p.Y())))
}

func curve(control, end mgl64.Vec2) fonts.Segment {
	return fonts.Segment{Curved: true, Control: round(control), End: round(end)}
}

// twoCurves returns quadratic curves that share a cubic one's ends, its directions there,
// and its middle.
func twoCurves(from, first, second, to mgl64.Vec2) []fonts.Segment {
	early := from.Add(first.Sub(from).Mul(0.75))
	late := to.Add(second.Sub(to).Mul(0.75))
	return []fonts.Segment{curve(early, early.Add(late).Mul(0.5)), curve(late, to)}
}

// thickened makes up a bold by drawing an outline twice, on a slant.
func thickened(outline []fonts.Contour) []fonts.Contour {
	step := image.Pt(fonts.Em/56, fonts.Em/100)
	var twice []fonts.Contour
	for _, contour := range outline {
		twice = append(twice, contour.Moved(step), contour.Moved(step.Mul(-1)))
	}
	return twice
}
