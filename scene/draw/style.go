package draw

// Color is an sRGB colour with straight alpha. The zero Color paints nothing.
type Color struct{ R, G, B, A uint8 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// Fade multiplies the opacity by alpha, which is in [0, 1].
func (c Color) Fade(alpha float64) Color {
	c.A = uint8(float64(c.A)*alpha + 0.5)
	return c
}

// Mix returns the colour a fraction t, in [0, 1], of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	return Color{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

// Stroke describes a line with round joins and caps. A positive Dash draws
// dashes of that length, Gap apart, with flat ends.
type Stroke struct {
	Color     Color
	Width     float64
	Dash, Gap float64
}

// Style is a fill with an outline over it. Either may be zero.
type Style struct {
	Fill   Color
	Stroke Stroke
}

// Shape is a marker's outline. At one radius all shapes look equally heavy.
type Shape uint8

// The marker shapes.
const (
	Circle Shape = iota
	Square
	Triangle
	Diamond
	Wedge // a triangle that points down
	Plus
	Star
	Cross
)

// Font selects a size, in layout pixels to the em, and a weight of the one typeface.
type Font struct {
	Size float64
	Bold bool
}

// Bolder returns the font in bold.
func (f Font) Bolder() Font { return Font{Size: f.Size, Bold: true} }

// Align says which part of a text lies at its anchor.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// TextStyle describes one line of text. The anchor is level with the middle of
// the digits, so a label centres on a tick or a marker with no offset.
type TextStyle struct {
	Font     Font
	Color    Color
	Align    Align
	Vertical bool  // turned to read from bottom to top
	Halo     Color // a rim round the letters that keeps lines off them
}
