// Package plot is the views' kit: themes, numbers, axes, clipping, legends,
// tooltips and labels that keep out of each other's way.
package plot

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// Theme holds the colours, type sizes and units of a picture. Ink is for
// theory and colour for agents.
type Theme struct {
	Paper      draw.Color // the background
	Ink, Muted draw.Color // text and theory; both have a contrast of 4.5:1 on every fill here
	Rule       draw.Color // contours, frames and other quiet lines
	Wash, Tint draw.Color // a faint fill, and a stronger one
	Prize      Token
	Penalty    Token
	Good, Bad  draw.Color // verdicts, as text
	Colors     [8]draw.Color
	shapes     [8]draw.Shape

	Heading, Name, Text, Small draw.Font
	Weight                     float64 // multiplies the width of lines
	Compact                    bool    // the picture is small: say less

	InfoUnit string  // "nats" or "bits"
	PerNat   float64 // how many of that unit make a nat
}

// Token is the look of a prize.
type Token struct{ Fill, Rim, Ink, Text draw.Color }

// NewTheme returns the theme and the unit of information of the given names,
// with the type for a small picture where compact is set.
func NewTheme(name, unit string, compact bool) *Theme {
	hex := draw.Hex
	t := &Theme{
		Paper: hex(0xffffff), Ink: hex(0x1b2130), Muted: hex(0x566074), Rule: hex(0xc3ccdb), Wash: hex(0xf3f5f9), Tint: hex(0xdfe6f2),
		Prize:   Token{hex(0xf7c757), hex(0xb5791a), hex(0x4d3200), hex(0x7a4d00)},
		Penalty: Token{hex(0x4a3f63), hex(0x2a2340), hex(0xffffff), hex(0x4a3f63)},
		Good:    hex(0x00684a), Bad: hex(0xa83400),
		// Okabe and Ito's palette, with its yellow darkened and its black greyed to stand apart from ink.
		Colors: [8]draw.Color{hex(0xd55e00), hex(0x009e73), hex(0x0072b2), hex(0xcc79a7), hex(0xe69f00), hex(0x56b4e9), hex(0x7d7f87), hex(0xa89c10)},
		shapes: [8]draw.Shape{draw.Square, draw.Triangle, draw.Circle, draw.Diamond, draw.Wedge, draw.Plus, draw.Star, draw.Cross},
		Weight: 1, Compact: compact, InfoUnit: unit, PerNat: 1,
	}
	switch name {
	case "dark":
		t.Paper, t.Ink, t.Muted, t.Rule, t.Wash, t.Tint = hex(0x12161f), hex(0xe9edf5), hex(0xa5afc2), hex(0x414c62), hex(0x1b212e), hex(0x273044)
		t.Prize.Text, t.Good, t.Bad = hex(0xf7c757), hex(0x4fd6a8), hex(0xff9868)
		t.Penalty = Token{hex(0xb9a9e3), hex(0x7c6bb0), hex(0x1c1530), hex(0xb9a9e3)}
		t.Colors = [8]draw.Color{hex(0xf07a26), hex(0x12b88a), hex(0x3d9be0), hex(0xd98bb7), hex(0xe69f00), hex(0x9ad8f7), hex(0xa0a3ad), hex(0xf0e442)}
	case "projector":
		t.Ink, t.Muted, t.Rule, t.Wash, t.Tint = hex(0x000000), hex(0x30343c), hex(0x8a95a8), hex(0xe9edf4), hex(0xcbd6e8)
		t.Weight = 1.35
	}
	if unit == "bits" {
		t.PerNat = math.Log2E
	}
	sizes := [4]float64{15, 14, 13, 12}
	if compact {
		sizes = [4]float64{12.5, 11.5, 11, 10}
	}
	t.Heading, t.Name = draw.Font{Size: sizes[0], Bold: true}, draw.Font{Size: sizes[1], Bold: true}
	t.Text, t.Small = draw.Font{Size: sizes[2]}, draw.Font{Size: sizes[3]}
	return t
}

// Pick returns roomy, or tight in a compact picture.
func (t *Theme) Pick(roomy, tight float64) float64 {
	if t.Compact {
		return tight
	}
	return roomy
}

// Say returns the roomy wording, or the tight one in a compact picture.
func (t *Theme) Say(roomy, tight string) string {
	if t.Compact {
		return tight
	}
	return roomy
}

// Line returns a solid stroke whose width follows the theme.
func (t *Theme) Line(c draw.Color, width float64) draw.Stroke {
	return draw.Stroke{Color: c, Width: width * t.Weight * t.Pick(1, 0.85)}
}

// Dashed returns a dashed stroke whose width follows the theme.
func (t *Theme) Dashed(c draw.Color, width float64) draw.Stroke {
	s := t.Line(c, width)
	s.Dash, s.Gap = 3.5*t.Weight, 3*t.Weight
	return s
}

// Curve is the stroke of an optimal trajectory or a bound.
func (t *Theme) Curve() draw.Stroke { return t.Line(t.Ink, 2.6) }

// Worst is the stroke of the branch on which β is negative.
func (t *Theme) Worst() draw.Stroke { return t.Dashed(t.Muted, 1.2) }

// Beyond is the style of a region that no measure reaches.
func (t *Theme) Beyond() draw.Style { return draw.Style{Fill: t.Wash.Mix(t.Rule, 0.16)} }

// Strong is the style of a name: of a vertex, a curve or an agent.
func (t *Theme) Strong(align draw.Align) draw.TextStyle {
	return draw.TextStyle{Font: t.Name, Color: t.Ink, Align: align}
}

// Plain is the style of ordinary text.
func (t *Theme) Plain(align draw.Align) draw.TextStyle {
	return draw.TextStyle{Font: t.Text, Color: t.Ink, Align: align}
}

// Fine is the style of small text that matters: a value, or the name of a line.
func (t *Theme) Fine(align draw.Align) draw.TextStyle {
	return draw.TextStyle{Font: t.Small, Color: t.Ink, Align: align}
}

// Quiet is the style of ticks, keys and details.
func (t *Theme) Quiet(align draw.Align) draw.TextStyle {
	return draw.TextStyle{Font: t.Small, Color: t.Muted, Align: align}
}

// Mark is a marker with its style and size.
type Mark struct {
	Shape  draw.Shape
	Style  draw.Style
	Radius float64
}

// Draw paints the mark at each point.
func (m Mark) Draw(l *draw.List, at ...draw.Point) { l.Marker(m.Style, m.Shape, m.Radius, at...) }

// Sized returns the mark with another radius.
func (m Mark) Sized(radius float64) Mark {
	m.Radius = radius
	return m
}

// favourites are the looks that the best-known learners keep from scene to scene.
var favourites = map[string]int{"max": 0, "noisy": 1, "randml": 2, "gibbs": 3, "you": 4, "uniform": 6}

// Dress deals the colours and shapes to agents of the given kinds, so that
// each has its favourite unless an earlier one took it.
func (t *Theme) Dress(kinds []string) {
	looks := slices.Repeat([]int{-1}, len(t.Colors))
	for i, kind := range kinds[:min(len(kinds), len(looks))] {
		if look, ok := favourites[kind]; ok && !slices.Contains(looks, look) {
			looks[i] = look
		}
	}
	undressed := *t
	for i := range looks {
		for look := 0; looks[i] < 0; look++ {
			if !slices.Contains(looks, look) {
				looks[i] = look
			}
		}
		t.Colors[i], t.shapes[i] = undressed.Colors[looks[i]], undressed.shapes[looks[i]]
	}
}

// Agent returns the marker of the i-th agent, which has its own colour and shape.
func (t *Theme) Agent(i int) Mark {
	return Mark{t.shapes[i], draw.Style{Fill: t.Colors[i], Stroke: t.Line(t.Paper, 1.2)}, t.Pick(7.5, 5.5)}
}

// Ring returns the hollow marker of an optimal measure.
func (t *Theme) Ring(c draw.Color) Mark {
	return Mark{draw.Circle, draw.Style{Fill: t.Paper, Stroke: t.Line(c, 2)}, t.Pick(5, 3.8)}
}

// Dot returns the solid marker of the prior.
func (t *Theme) Dot() Mark {
	return Mark{draw.Circle, draw.Style{Fill: t.Ink, Stroke: t.Line(t.Paper, 1.2)}, t.Pick(5.5, 4.2)}
}

// Grip paints the halo that says that the mark at p can be dragged.
func (t *Theme) Grip(l *draw.List, p draw.Point, c draw.Color) {
	l.Marker(draw.Style{Fill: c.Fade(0.14), Stroke: t.Line(c.Fade(0.4), 1)}, draw.Circle, t.halo(), p)
}

func (t *Theme) halo() float64 { return t.Pick(13, 10) }
