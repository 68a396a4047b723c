package tracer

import (
	"image"
	"image/color"

	"github.com/infotrail/infotrail/assets/fonts"
)

// Ink is the colour in which to draw letters for [Trace]. No emoji uses it, so it tells
// apart the pixels that should take the colour of their text.
var Ink = color.NRGBA{R: 255, B: 255, A: 255}

// Layer is an outline of one colour.
type Layer struct {
	Outline []fonts.Contour
	Color   color.NRGBA // zero for the colour of the text
}

// How far an outline may stray from the edge in the image, in pixels.
const (
	inkTolerance   = 0.2
	colorTolerance = 0.7 // The edges between colours are whole pixels, and look best smoothed.
)

// Trace returns layers that look like an image when they are painted in order.
func Trace(m *image.NRGBA, place Placement) []Layer {
	ink := image.NewAlpha(m.Rect)
	var colored image.Rectangle
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		pixels := m.Pix[m.PixOffset(m.Rect.Min.X, y):]
		row := ink.Pix[ink.PixOffset(m.Rect.Min.X, y):][:m.Rect.Dx()]
		for x := range row {
			alpha := pixels[4*x+3]
			switch {
			case alpha == 0:
			case isInk(pixels[4*x], pixels[4*x+1], pixels[4*x+2]):
				row[x] = alpha
			case alpha > faint:
				colored = colored.Union(image.Rect(x, y, x+1, y+1).Add(image.Pt(m.Rect.Min.X, 0)))
			}
		}
	}
	layers := []Layer{{Outline: outline(ink, place, inkTolerance)}}
	if colored.Empty() {
		return layers
	}
	return append(layers, colorLayers(m.SubImage(colored.Inset(-1)).(*image.NRGBA), place)...)
}

// faint is the greatest alpha of a pixel that lies outside every outline.
const faint = 127

// isInk allows for rounding, and for the noise that some browsers add against tracking.
func isInk(red, green, blue uint8) bool {
	const slack = 24
	return red >= Ink.R-slack && green <= Ink.G+slack && blue >= Ink.B-slack
}

// colorLayers traces what is not ink in a few flat colours. Each layer also lies beneath all
// later ones, so that no gap opens between neighbours.
func colorLayers(m *image.NRGBA, place Placement) []Layer {
	palette := paletteOf(m)
	mask := image.NewAlpha(m.Rect)
	topLayer := make([]int, len(mask.Pix)) // of each pixel
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		for x := m.Rect.Min.X; x < m.Rect.Max.X; x++ {
			if c := m.NRGBAAt(x, y); c.A > 0 && !isInk(c.R, c.G, c.B) {
				i := mask.PixOffset(x, y)
				mask.Pix[i] = c.A
				topLayer[i], _ = nearest(palette, c)
			}
		}
	}
	var layers []Layer
	for layer, c := range palette {
		layers = append(layers, Layer{outline(mask, place, colorTolerance), c})
		for i, top := range topLayer {
			if top == layer {
				mask.Pix[i] = 0
			}
		}
	}
	return layers
}
