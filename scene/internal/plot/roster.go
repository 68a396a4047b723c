package plot

import "github.com/infotrail/infotrail/scene/draw"

// Roster writes agents' names, each after its marker. Long names are cut to one width.
type Roster struct {
	Indent float64 // from the left of a marker to its name
	Width  float64 // of the widest name, with its marker

	theme *Theme
	font  draw.Font
	names []string
}

// NewRoster returns the roster of some names, cut to widest. With 0 it has only the markers.
func NewRoster(t *Theme, font draw.Font, names []string, widest float64) Roster {
	fitted := FitDistinct(font, widest, names)
	indent := 1.25 * font.Size
	width := indent + Widest(font, fitted...)
	return Roster{Indent: indent, Width: width, theme: t, font: font, names: fitted}
}

// Draw writes an agent's marker and name, from a point on their left.
func (r Roster) Draw(l *draw.List, agent int, at draw.Point) {
	radius := 0.43 * r.font.Size
	r.theme.Agent(agent).Sized(radius).Draw(l, at.Add(draw.Pt(radius, 0)))
	style := draw.TextStyle{Font: r.font, Color: r.theme.Ink}
	l.Text(style, at.Add(draw.Pt(r.Indent, 0)), r.names[agent])
}

// Height returns the room that DrawAll takes.
func (r Roster) Height() float64 { return r.line() * float64(len(r.names)) }

func (r Roster) line() float64 { return r.theme.Pick(1.5, 1.22) * r.font.Size }

// DrawAll writes the agents one beneath another, from a top left corner.
func (r Roster) DrawAll(l *draw.List, corner draw.Point) {
	for agent := range r.names {
		r.Draw(l, agent, corner.Add(draw.Pt(0, r.line()*(float64(agent)+0.5))))
	}
}

// Widest returns the width of the widest of some texts.
func Widest(font draw.Font, texts ...string) (width float64) {
	for _, text := range texts {
		width = max(width, font.Width(text))
	}
	return width
}

// Fitting returns the first of some wordings that fits a width, or else nothing.
func Fitting(font draw.Font, width float64, wordings ...string) string {
	for _, text := range wordings {
		if font.Width(text) <= width {
			return text
		}
	}
	return ""
}
