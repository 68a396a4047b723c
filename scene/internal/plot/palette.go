package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// agentLooks is how many agents can each have a colour and a shape of their own.
const agentLooks = 8

// palette is the colours of a theme.
type palette struct {
	Paper          draw.Color // the background
	Ink, Muted     draw.Color // text and theory; both have a contrast of 4.5:1 on every fill here
	Rule           draw.Color // contours, frames and other quiet lines
	Wash, Tint     draw.Color // a faint fill, and a stronger one
	Prize, Penalty Token
	Good, Bad      draw.Color // verdicts, as text
	Colors         [agentLooks]draw.Color
}

// Token is the look of a prize: its disc, the number on it, and text beside it.
type Token struct{ Fill, Rim, Ink, Text draw.Color }

func hex(rgb uint32) draw.Color { return draw.Hex(rgb) }

var lightPalette = palette{
	Paper: hex(0xffffff), Ink: hex(0x1b2130), Muted: hex(0x566074),
	Rule: hex(0xc3ccdb), Wash: hex(0xf3f5f9), Tint: hex(0xdfe6f2),
	Prize:   Token{hex(0xf7c757), hex(0xb5791a), hex(0x4d3200), hex(0x7a4d00)},
	Penalty: Token{hex(0x4a3f63), hex(0x2a2340), hex(0xffffff), hex(0x4a3f63)},
	Good:    hex(0x00684a), Bad: hex(0xa83400),
	// Okabe and Ito's palette, with its yellow darkened and its black greyed to differ from ink.
	Colors: [...]draw.Color{
		hex(0xd55e00), hex(0x009e73), hex(0x0072b2), hex(0xcc79a7),
		hex(0xe69f00), hex(0x56b4e9), hex(0x7d7f87), hex(0xa89c10),
	},
}

var darkPalette = palette{
	Paper: hex(0x12161f), Ink: hex(0xe9edf5), Muted: hex(0xa5afc2),
	Rule: hex(0x414c62), Wash: hex(0x1b212e), Tint: hex(0x273044),
	Prize:   Token{hex(0xf7c757), hex(0xb5791a), hex(0x4d3200), hex(0xf7c757)},
	Penalty: Token{hex(0xb9a9e3), hex(0x7c6bb0), hex(0x1c1530), hex(0xb9a9e3)},
	Good:    hex(0x4fd6a8), Bad: hex(0xff9868),
	Colors: [...]draw.Color{
		hex(0xf07a26), hex(0x12b88a), hex(0x3d9be0), hex(0xd98bb7),
		hex(0xe69f00), hex(0x9ad8f7), hex(0xa0a3ad), hex(0xf0e442),
	},
}

// projectorPalette is the light one with stronger contrast.
func projectorPalette() palette {
	p := lightPalette
	p.Ink, p.Muted = hex(0x000000), hex(0x30343c)
	p.Rule, p.Wash, p.Tint = hex(0x8a95a8), hex(0xe9edf4), hex(0xcbd6e8)
	return p
}

var agentShapes = [agentLooks]draw.Shape{
	draw.Square, draw.Triangle, draw.Circle, draw.Diamond,
	draw.Wedge, draw.Plus, draw.Star, draw.Cross,
}

// InkOn returns black or white, whichever stands out more against the luminance of
// an sRGB colour. One of them always has a contrast of 4.5:1.
func InkOn(c draw.Color) draw.Color {
	const equalContrast = 0.179 // the luminance at which black and white do equally well
	// This is WCAG's relative luminance, less its straight piece for the darkest values.
	linear := func(x uint8) float64 { return math.Pow((float64(x)/255+0.055)/1.055, 2.4) }
	if 0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B) > equalContrast {
		return draw.Hex(0x000000)
	}
	return draw.Hex(0xffffff)
}
