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
	var colored image.Rectangle // holds all that is not ink
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		pixels := m.Pix[m.PixOffset(m.Rect.Min.X, y):]
		row := ink.Pix[ink.PixOffset(m.Rect.Min.X, y):][:m.Rect.Dx()]
		first, last := len(row), -1 // of the row's coloured pixels
		for x := range row {
			alpha := pixels[4*x+3]
			switch {
			case alpha == 0:
			case isInk(pixels[4*x], pixels[4*x+1], pixels[4*x+2]):
				row[x] = alpha
			case alpha > faint:
				first, last = min(first, x), x
			}
		}
		if first <= last {
			colored = colored.Union(image.Rect(m.Rect.Min.X+first, y, m.Rect.Min.X+last+1, y+1))
		}
	}
	layers := []Layer{{Outline: outline(ink, place, inkTolerance)}}
	if colored.Empty() {
		return layers
	}
	return append(layers, colorLayers(m.SubImage(colored.Inset(-1)).(*image.NRGBA), place)...)
}

// isInk allows for rounding, and for the noise that some browsers add against tracking.
func isInk(red, green, blue uint8) bool {
	const slack = 24
	return red >= Ink.R-slack && green <= Ink.G+slack && blue >= Ink.B-slack
}

// colorLayers traces what is not ink in a few flat colours. Each layer also lies beneath all
// later ones, so that no gap opens between neighbours.
func colorLayers(m *image.NRGBA, place Placement) []Layer {
	palette := paletteOf(m)
	if len(palette) == 0 {
		return nil
	}
	mask := image.NewAlpha(m.Rect)
	pixelsOf := make([][]int, len(palette)) // those in which each layer is the top one
	var previous color.NRGBA
	top := 0
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		for x := m.Rect.Min.X; x < m.Rect.Max.X; x++ {
			c := m.NRGBAAt(x, y)
			if c.A == 0 || isInk(c.R, c.G, c.B) {
				continue
			}
			if c != previous {
				top, _ = nearest(palette, c)
				previous = c
			}
			i := mask.PixOffset(x, y)
			mask.Pix[i] = c.A
			pixelsOf[top] = append(pixelsOf[top], i)
		}
	}
	var layers []Layer
	for layer, c := range palette {
		layers = append(layers, Layer{outline(mask, place, colorTolerance), c})
		for _, i := range pixelsOf[layer] {
			mask.Pix[i] = 0
		}
	}
	return layers
}
