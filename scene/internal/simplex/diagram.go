// Package simplex draws the space of probability measures: a segment for two
// outcomes, a triangle for three, a tetrahedron for four and bars for more.
package simplex

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// MaxCorners is the most outcomes that a [Diagram] draws. [Bars] take any number.
const MaxCorners = 4

// Layer says whether a diagram draws some of its marks.
type Layer uint8

const (
	absent Layer = iota // it is not part of the figure at all
	hidden              // it keeps its room in the legend, so that showing it moves nothing
	shown
)

// ShownIf returns a layer that is shown, or else hidden.
func ShownIf(on bool) Layer {
	if on {
		return shown
	}
	return hidden
}

// Figure says what a diagram shows.
type Figure struct {
	ID     string          // starts the IDs of its handles
	Family solver.Discrete // of one to four outcomes
	Names  []string        // of the outcomes

	Corners   [][]string // wordings of each corner's label, in place of its name and utility
	PriorName string     // in place of "prior ν"

	Right  bool      // the papers' right-angled triangle
	Turn   []float64 // of a tetrahedron: degrees round, and down
	Window *Window   // the part of a triangle to zoom to, or nil

	Contours Layer      // the levels of information
	Curve    Layer      // the optimal trajectory, and the worst
	Keys     []plot.Key // legend entries for the caller's own marks
	Clear    []float64  // a measure that a tetrahedron's names keep off, or nil

	NoUtility    bool // the family's utilities are placeholders: do not write them
	OnlyOptimal  bool // leave out the worst trajectory
	NoBetas      bool // no formula and no marks of β, which other marks would run over
	NoText       bool // a triangle with no text at all, for a small multiple
	SegmentAtTop bool // put a segment near the top, and leave the room beneath it free
	Terse        bool // it is crowded: a short legend names the trajectory, and β is not marked
}

// Diagram is a simplex laid out in a panel. Lay it out, tell its Labels of any
// marks of your own, call Annotate, and draw the Labels after those marks.
type Diagram struct {
	Figure
	chart.Canvas
	NameBoxes [MaxCorners]draw.Rect // where the corners are named; empty for one that is not

	theme   *plot.Theme
	corners []draw.Point
	depths  [MaxCorners]float64 // of the corners, from −1 (far) to 1 (near)
	chart   *chart.Chart        // the axes of a right-angled or zoomed triangle

	// Annotate places these labels, and those of the contours.
	priorLabel plot.Label
	pending    []plot.Label
	drawn      []contour
}

// Layout paints the simplex, its contours and its trajectories.
func (b *Diagram) Layout(f *panel.Frame, r draw.Rect, figure Figure) {
	*b = Diagram{Figure: figure, Canvas: chart.NewCanvas(f, r, r), theme: f.Theme}
	switch n := len(figure.Family.Prior()); {
	case n <= 2:
		b.segment(f, r)
	case n == 4:
		b.tetrahedron(f, r)
	case figure.Window != nil || figure.Right:
		b.rightTriangle(f, r)
	default:
		b.equilateral(f, r)
	}
	b.trajectories(&f.Back)
}

// At returns where a measure is drawn.
func (b *Diagram) At(measure []float64) draw.Point {
	var p draw.Point
	for i, corner := range b.corners {
		p = p.Add(corner.Mul(measure[i]))
	}
	return p
}

// nearness returns how much larger or smaller than usual a mark at a measure
// is drawn, which is how a tetrahedron shows depth.
func (b *Diagram) nearness(measure []float64) float64 {
	var depth float64
	for i := range b.corners {
		depth += b.depths[i] * measure[i]
	}
	const mostChange = 0.3
	return 1 + mostChange*depth
}

// MarkMeasure paints a mark at a measure if that is in view, and returns its place.
// In a tetrahedron a plumb line joins it to the floor.
func (b *Diagram) MarkMeasure(l *draw.List, mark plot.Mark, measure []float64) draw.Point {
	at := b.At(measure)
	if !b.Area.Grow(1).Contains(at) {
		return at
	}
	if len(b.corners) == 4 {
		lift := measure[3] / 3 // The floor's corners share the mass of the apex.
		foot := b.At([]float64{measure[0] + lift, measure[1] + lift, measure[2] + lift, 0})
		shade := mark.Style.Fill
		if shade == b.theme.Paper {
			shade = mark.Style.Stroke.Color
		}
		l.Line(b.theme.Line(shade.Fade(0.35), 1), at, foot)
		l.Marker(draw.Style{Fill: shade.Fade(0.35)}, draw.Circle, 2.2, foot)
	}
	mark.Sized(mark.Radius*b.nearness(measure)).Draw(l, at)
	return at
}

// Annotate places the diagram's own labels round the marks that its Labels know of.
func (b *Diagram) Annotate() {
	priorName := b.Labels.Place(b.priorLabel)
	b.Labels.PlaceAll(b.pending)
	b.labelContours(priorName)
}

// cornerName returns the wordings of a corner's label, from the fullest.
func (b *Diagram) cornerName(i int) []string {
	if b.Corners != nil {
		return b.Corners[i]
	}
	name := b.Names[i]
	utility := plot.InRange(b.Family.Utility()[i], spread(b.Family.Utility()))
	if b.NoUtility {
		return []string{name}
	}
	return []string{name + " · utility " + utility, name + " · " + utility, name}
}

// spread returns the length of the range of some utilities.
func spread(utility []float64) float64 { return slices.Max(utility) - slices.Min(utility) }

// legend returns the keys of all that the diagram and its caller draw.
func (b *Diagram) legend() []plot.Key {
	if b.NoText {
		return nil
	}
	t, keys := b.theme, slices.Clone(b.Keys)
	add := func(text string, stroke draw.Stroke, layer Layer) {
		keys = append(keys, plot.Key{Text: text, Stroke: stroke, Hidden: layer == hidden})
	}
	worst, levels := "worst trajectory (β < 0)", "equal "+t.InfoName+" ("+t.InfoUnit+")"
	if b.Terse {
		worst, levels = "worst", "equal I"
	} else if t.Compact {
		worst, levels = "worst (β < 0)", "equal I ("+t.InfoUnit+")"
	}
	if b.Curve != absent {
		if b.Terse {
			add("optimal trajectory", t.Curve(), b.Curve)
		}
		if !b.OnlyOptimal {
			add(worst, t.Worst(), b.Curve)
		}
	}
	if b.Contours != absent && len(b.Family.Prior()) > 2 {
		add(levels, t.Line(t.Rule.Mix(t.Muted, 0.3), 1.2), b.Contours)
	}
	return keys
}
