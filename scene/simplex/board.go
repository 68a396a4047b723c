// Package simplex draws the space of probability measures: a segment for two
// outcomes, a triangle for three, a tetrahedron for four and bars for more.
package simplex

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver"
)

// MaxCorners is the most outcomes that a [Board] draws. [Bars] take any number.
const MaxCorners = 4

// Figure says what a board shows.
type Figure struct {
	Family solver.Discrete // of one to four outcomes
	Names  []string        // of the outcomes

	Right  bool      // the papers' right-angled triangle
	Turn   []float64 // of a tetrahedron: degrees round, and down
	Window *Window   // the part of a triangle to zoom to, or nil

	Contours  bool       // shade the levels of information
	Curve     bool       // draw the optimal trajectory, and the worst
	NoPrior   bool       // leave the prior's dot to the caller, who must still call Annotate
	Keys      []plot.Key // legend entries for the caller's own marks
	NoUtility bool       // the family's utilities are placeholders: do not write them
	Bare      bool       // no text at all, for a small multiple
	Hang      bool       // leave most of a segment's panel free beneath it

	Terse                 bool        // the board is crowded: a short legend names the trajectory, and β is not marked
	CurveRoom, LevelsRoom bool        // keep the legend's room for the trajectories, or the contours, while they are hidden
	Clear                 [][]float64 // measures that a tetrahedron's names keep off
}

// Board is a simplex laid out in a panel. Lay it out, tell its Labels of any
// marks of your own, call Annotate, and draw the Labels after those marks.
type Board struct {
	Figure
	Area   draw.Rect // where the simplex may be drawn
	Labels plot.Labels

	theme   *plot.Theme
	corners []draw.Point
	depths  [MaxCorners]float64 // of the corners, from −1 (far) to 1 (near)
	chart   *plot.Chart         // the axes of a right-angled or zoomed triangle
	pending []plot.Label        // what Annotate places
}

// Layout paints the simplex, its contours, its trajectories and the prior.
func (b *Board) Layout(f *view.Frame, panel draw.Rect, figure Figure) {
	b.Figure, b.theme, b.chart, b.pending, b.depths = figure, f.Theme, nil, b.pending[:0], [MaxCorners]float64{}
	b.Labels.Reset(f.Theme, panel)
	switch n := len(figure.Family.Prior()); {
	case n <= 2:
		b.segment(f, panel)
	case n == 4:
		b.tetrahedron(f, panel)
	case figure.Window != nil || figure.Right:
		b.rightTriangle(f, panel)
	default:
		b.equilateral(f, panel)
	}
	b.trajectories(&f.Back)
}

// At returns where a measure is drawn.
func (b *Board) At(measure []float64) draw.Point {
	var p draw.Point
	for i, corner := range b.corners {
		p = p.Add(corner.Mul(measure[i]))
	}
	return p
}

// Nearness returns how much larger or smaller than usual a mark at a measure
// is drawn, which is how a tetrahedron shows depth.
func (b *Board) Nearness(measure []float64) float64 {
	var depth float64
	for i := range b.corners {
		depth += b.depths[i] * measure[i]
	}
	return 1 + 0.3*depth
}

// Mark paints a mark at a measure if that is in view, and returns its place.
// In a tetrahedron a plumb line joins it to the floor.
func (b *Board) Mark(l *draw.List, mark plot.Mark, measure []float64) draw.Point {
	at := b.At(measure)
	if !b.Area.Grow(1).Contains(at) {
		return at
	}
	if len(b.corners) == 4 {
		lift := measure[3] / 3
		foot := b.At([]float64{measure[0] + lift, measure[1] + lift, measure[2] + lift, 0})
		shade := mark.Style.Fill
		if shade == b.theme.Paper {
			shade = mark.Style.Stroke.Color
		}
		l.Line(b.theme.Line(shade.Fade(0.35), 1), at, foot)
		l.Marker(draw.Style{Fill: shade.Fade(0.35)}, draw.Circle, 2.2, foot)
	}
	mark.Sized(mark.Radius*b.Nearness(measure)).Draw(l, at)
	return at
}

// Line strokes the part of a path that is in view.
func (b *Board) Line(l *draw.List, stroke draw.Stroke, path ...draw.Point) {
	plot.ClipLine(l, b.Area.Grow(0.5), stroke, path...)
}

// Measure returns the measure drawn at p and true or, where p is off the
// simplex, the nearest one and false. A point stands for many measures of a
// tetrahedron: see [Board.Slide].
func (b *Board) Measure(p draw.Point) ([]float64, bool) {
	c := b.corners
	switch len(c) {
	case 2:
		t := (p.X - c[0].X) / (c[1].X - c[0].X)
		on := min(max(t, 0), 1)
		return []float64{1 - on, on}, t == on && math.Abs(p.Y-c[0].Y) < 2*view.GripRadius
	case 3:
		if m := b.barycentric(p); min(m[0], m[1], m[2]) >= 0 {
			return m, b.Area.Contains(p)
		}
		var nearest []float64
		for i, j := range [3]int{1, 2, 0} {
			edge, v, m := c[j].Sub(c[i]), p.Sub(c[i]), make([]float64, 3)
			m[j] = min(max(dot(v, edge)/dot(edge, edge), 0), 1)
			if m[i] = 1 - m[j]; nearest == nil || b.At(m).Sub(p).Len() < b.At(nearest).Sub(p).Len() {
				nearest = m
			}
		}
		return nearest, false
	}
	return b.Slide(b.Family.Prior(), p), false
}

// barycentric returns the weights of a triangle's corners that give p. They
// add up to 1, and some are negative outside it.
func (b *Board) barycentric(p draw.Point) []float64 {
	u, v, w := b.corners[1].Sub(b.corners[0]), b.corners[2].Sub(b.corners[0]), p.Sub(b.corners[0])
	m1, m2 := cross(w, v)/cross(u, v), cross(u, w)/cross(u, v)
	return []float64{1 - m1 - m2, m1, m2}
}

func dot(p, q draw.Point) float64   { return p.X*q.X + p.Y*q.Y }
func cross(p, q draw.Point) float64 { return p.X*q.Y - p.Y*q.X }

// Annotate places the board's own labels round the marks that its Labels know of.
func (b *Board) Annotate() {
	if b.Bare {
		return
	}
	for _, minor := range [2]bool{false, true} {
		for _, label := range b.pending {
			if label.Minor == minor {
				b.Labels.Place(label)
			}
		}
	}
}

// Probe shows the probabilities, U and I of the point under the pointer.
func (b *Board) Probe(f *view.Frame) {
	if !f.Hover(b.Area) {
		return
	}
	if measure, on := b.Measure(f.Pointer); on {
		at := b.At(measure)
		f.Front.Marker(draw.Style{Stroke: b.theme.Line(b.theme.Ink, 1.2)}, draw.Circle, 3.5, at)
		rows := Rows(b.theme, b.Family, b.Names, measure)
		if b.NoUtility {
			rows = slices.Delete(rows, len(measure), len(measure)+1)
		}
		f.Tooltip("This measure", rows...)
	}
}

// Rows returns the rows of a tooltip on a measure.
func Rows(t *plot.Theme, family solver.Discrete, names []string, measure []float64) [][]string {
	var rows [][]string
	if len(names) <= MaxCorners {
		for i, name := range names {
			rows = append(rows, []string{t.Text.Fit(name, 160), plot.Fixed(100*measure[i], 1) + "%"})
		}
	}
	return append(rows,
		[]string{"expected utility U", plot.Number(family.Mean(measure), 4)},
		[]string{"information I", t.Info(family.Info(measure))})
}

// cornerName returns the wordings of a corner's label, from the fullest.
func (b *Board) cornerName(i int) []string {
	name, utility := b.Names[i], plot.Number(b.Family.Utility()[i], 3)
	if b.NoUtility {
		return []string{name}
	}
	return []string{name + " · utility " + utility, name + " · " + utility, name}
}

// legend returns the keys of all that the board and its caller draw.
func (b *Board) legend() []plot.Key {
	if b.Bare {
		return nil
	}
	t, keys := b.theme, append([]plot.Key(nil), b.Keys...)
	worst, levels := "worst trajectory (β < 0)", "equal information ("+t.InfoUnit+")"
	if b.Terse {
		worst, levels = "worst", "equal I"
	}
	if b.Curve || b.CurveRoom {
		if b.Terse {
			keys = append(keys, plot.Key{Text: "optimal trajectory", Stroke: t.Curve(), Hidden: !b.Curve})
		}
		keys = append(keys, plot.Key{Text: worst, Stroke: b.worstStroke(), Hidden: !b.Curve})
	}
	if (b.Contours || b.LevelsRoom) && len(b.Family.Prior()) > 2 {
		keys = append(keys, plot.Key{Text: levels, Stroke: t.Line(t.Rule.Mix(t.Muted, 0.3), 1.2), Hidden: !b.Contours})
	}
	return keys
}
