package tracer

import (
	"image"
	"image/color"
	"slices"
	"sort"
)

const (
	mostColors    = 16
	leastDistance = 32 // between two colours of a palette, in levels of red, green and blue
	leastPixels   = 6  // of a colour in a palette
)

// tally counts pixels of nearly one colour.
type tally struct {
	color  color.NRGBA // of the first of them
	pixels int
}

// paletteOf returns distinct colours of an image other than ink, the commonest first.
func paletteOf(m *image.NRGBA) []color.NRGBA {
	const levels, step = 16, 256 / 16
	tallies := make([]tally, levels*levels*levels)
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		for x := m.Rect.Min.X; x < m.Rect.Max.X; x++ {
			c := m.NRGBAAt(x, y)
			if c.A <= faint || isInk(c.R, c.G, c.B) {
				continue
			}
			t := &tallies[(int(c.R/step)*levels+int(c.G/step))*levels+int(c.B/step)]
			if t.pixels == 0 {
				t.color = color.NRGBA{R: c.R, G: c.G, B: c.B, A: 255}
			}
			t.pixels++
		}
	}
	tallies = slices.DeleteFunc(tallies, func(t tally) bool { return t.pixels < leastPixels })
	sort.Slice(tallies, func(i, j int) bool { return tallies[i].pixels > tallies[j].pixels })

	var palette []color.NRGBA
	for _, t := range tallies {
		_, square := nearest(palette, t.color)
		if square >= leastDistance*leastDistance && len(palette) < mostColors {
			palette = append(palette, t.color)
		}
	}
	return palette
}

// nearest returns the colour of a palette that is most like c, and the square of their distance.
func nearest(palette []color.NRGBA, c color.NRGBA) (index, square int) {
	square = 3 * 256 * 256 // further than any two colours
	for i, p := range palette {
		red, green, blue := int(p.R)-int(c.R), int(p.G)-int(c.G), int(p.B)-int(c.B)
		if s := red*red + green*green + blue*blue; s < square {
			index, square = i, s
		}
	}
	return index, square
}
