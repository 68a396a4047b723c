package plot

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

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

// DrawCentred paints the mark large, with its outline centred on a point. Triangles
// are otherwise centred by weight, and would look too high or too low.
func (m Mark) DrawCentred(l *draw.List, at draw.Point, radius float64) {
	switch m.Shape {
	case draw.Triangle:
		at.Y += radius / 4
	case draw.Wedge:
		at.Y -= radius / 4
	default:
	}
	m.Style.Stroke.Width = min(m.Style.Stroke.Width, radius/6)
	m.Sized(radius).Draw(l, at)
}

// favourites are the looks that the best-known learners keep from scene to scene. A look
// is an index of the theme's colours and shapes.
var favourites = map[string]int{
	"max": 0, "noisy": 1, "randml": 2, "gibbs": 3, "optimist": 3, "you": 4, "uniform": 6,
	"egreedy": 1, "softmax": 2, "ucb": 4, "thompson": 5, "imed": 6, "anneal": 7, "klucb": 7,
}

// AssignLooks deals the colours and shapes to agents of the given kinds, so that
// each has its favourite unless an earlier one took it.
func (t *Theme) AssignLooks(kinds []string) {
	const none = -1
	looks := slices.Repeat([]int{none}, agentLooks)
	for i, kind := range kinds[:min(len(kinds), len(looks))] {
		if look, ok := favourites[kind]; ok && !slices.Contains(looks, look) {
			looks[i] = look
		}
	}
	// The others take the free looks in order.
	usual := *t
	for i := range looks {
		for look := 0; looks[i] == none; look++ {
			if !slices.Contains(looks, look) {
				looks[i] = look
			}
		}
		t.Colors[i], t.shapes[i] = usual.Colors[looks[i]], usual.shapes[looks[i]]
	}
}

// Agent returns the marker of the i-th agent, which has its own colour and shape.
func (t *Theme) Agent(i int) Mark {
	style := draw.Style{Fill: t.Colors[i], Stroke: t.Line(t.Paper, 1.2)}
	return Mark{t.shapes[i], style, t.Pick(7.5, 5.5)}
}

// Ring returns the hollow marker of an optimal measure.
func (t *Theme) Ring(c draw.Color) Mark {
	return Mark{draw.Circle, draw.Style{Fill: t.Paper, Stroke: t.Line(c, 2)}, t.Pick(5, 3.8)}
}

// Dot returns the solid marker of the prior.
func (t *Theme) Dot() Mark {
	return Mark{draw.Circle, draw.Style{Fill: t.Ink, Stroke: t.Line(t.Paper, 1.2)}, t.Pick(5.5, 4.2)}
}

// DrawHalo paints the halo that says that the mark at p can be dragged.
func (t *Theme) DrawHalo(l *draw.List, p draw.Point, c draw.Color) {
	style := draw.Style{Fill: c.Fade(0.14), Stroke: t.Line(c.Fade(0.4), 1)}
	l.Marker(style, draw.Circle, t.haloRadius(), p)
}

func (t *Theme) haloRadius() float64 { return t.Pick(13, 10) }
