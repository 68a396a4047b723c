// Package plot has what all views draw with: themes, numbers, clipping, legends,
// tooltips and labels that keep out of each other's way.
package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Theme holds the colours, type sizes and units of a picture. Ink is for
// theory and colour for agents.
type Theme struct {
	palette
	shapes [agentLooks]draw.Shape

	Heading, Name, Text, Small draw.Font
	Weight                     float64 // multiplies the width of lines
	Compact                    bool    // the picture is small: say less

	// InfoName and MeanName are what the view calls I and U.
	InfoName, MeanName string

	InfoUnit string  // "nats" or "bits"
	PerNat   float64 // how many of that unit make a nat
}

// NewTheme returns the theme and the unit of information of the given names,
// with the type for a small picture where compact is set.
func NewTheme(name, unit string, compact bool) *Theme {
	t := &Theme{palette: lightPalette, Weight: 1, Compact: compact, InfoUnit: unit, PerNat: 1}
	switch name {
	case "dark":
		t.palette = darkPalette
	case "projector":
		t.palette = projectorPalette()
		t.Weight = 1.35
	}
	t.shapes = agentShapes
	t.InfoName, t.MeanName = "information", "expected utility"
	if unit == "bits" {
		t.PerNat = math.Log2E
	}
	t.Heading = draw.Font{Size: t.Pick(15, 12.5), Bold: true}
	t.Name = draw.Font{Size: t.Pick(14, 11.5), Bold: true}
	t.Text = draw.Font{Size: t.Pick(13, 11)}
	t.Small = draw.Font{Size: t.Pick(12, 10)}
	return t
}

// Pick returns roomy, or tight in a compact picture.
func (t *Theme) Pick(roomy, tight float64) float64 {
	if t.Compact {
		return tight
	}
	return roomy
}

// Wording returns the roomy wording, or the tight one in a compact picture.
func (t *Theme) Wording(roomy, tight string) string {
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
	return t.Dashes(c, width, 3.5, 3)
}

// Dashes is Dashed with dashes of a given length, and a given gap between them.
func (t *Theme) Dashes(c draw.Color, width, dash, gap float64) draw.Stroke {
	s := t.Line(c, width)
	s.Dash, s.Gap = dash*t.Weight, gap*t.Weight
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
