package chart

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Canvas is the part of a panel where data is drawn: the inside of a chart's
// axes, or a simplex. It clips each mark to its area and tells the label placer
// about it, so that labels keep clear. Paint the marks and ask for their labels
// in any order, and then call Finish.
type Canvas struct {
	Area   draw.Rect
	Labels *plot.Labels

	frame  *panel.Frame
	asked  *[]plot.Label // still to be placed
	hidden bool
}

// NewCanvas returns a canvas whose labels stay within labelBounds.
func NewCanvas(f *panel.Frame, area, labelBounds draw.Rect) Canvas {
	c := Canvas{Area: area, Labels: &plot.Labels{}, frame: f, asked: &[]plot.Label{}}
	c.Labels.Reset(f.Theme, labelBounds)
	return c
}

// Layer returns the canvas for marks that may be hidden. Hidden marks and their
// labels keep their room, so that hiding them moves nothing else.
func (c Canvas) Layer(shown bool) Canvas {
	c.hidden = c.hidden || !shown
	return c
}

// list returns where still marks are painted.
func (c Canvas) list() *draw.List {
	if c.hidden {
		return &draw.List{}
	}
	return &c.frame.Back
}

// edge is how far outside its area a canvas still draws, so that rounding drops nothing.
const edge = 0.5

// Holds reports whether a point is on the canvas.
func (c Canvas) Holds(p draw.Point) bool { return c.Area.Grow(edge).Contains(p) }

// Clamp returns the point of the canvas that is nearest to p.
func (c Canvas) Clamp(p draw.Point) draw.Point { return c.Area.Clamp(p) }

// Stroke paints the part of a path that is on the canvas into any list. Labels
// do not know of it, so it suits what moves.
func (c Canvas) Stroke(l *draw.List, stroke draw.Stroke, path ...draw.Point) {
	plot.ClipLine(l, c.Area.Grow(edge), stroke, path...)
}

// Line paints a curve or an edge, which labels keep off.
func (c Canvas) Line(stroke draw.Stroke, path ...draw.Point) {
	c.Stroke(c.list(), stroke, path...)
	c.Labels.Avoid(plot.Firm, path...)
}

// Guide paints a lesser line, which a label may cross if it has no better place.
func (c Canvas) Guide(stroke draw.Stroke, path ...draw.Point) {
	c.Stroke(c.list(), stroke, path...)
	c.Labels.Avoid(plot.Firm/4, path...)
}

// Region fills the part of a polygon that is on the canvas. Labels may lie on it.
func (c Canvas) Region(style draw.Style, polygon ...draw.Point) {
	c.list().Polygon(style, plot.ClipPolygon(c.Area, polygon)...)
}

// Mark paints a marker at each point that is on the canvas. No label covers one.
func (c Canvas) Mark(mark plot.Mark, at ...draw.Point) {
	at = plot.Inside(c.Area.Grow(edge), at)
	mark.Draw(c.list(), at...)
	for _, p := range at {
		c.Labels.Block(draw.Around(p, mark.Radius))
	}
}

// Dots paints markers that are too many for labels to keep off altogether.
func (c Canvas) Dots(mark plot.Mark, at ...draw.Point) {
	at = plot.Inside(c.Area.Grow(edge), at)
	mark.Draw(c.list(), at...)
	for _, p := range at {
		c.Labels.Avoid(plot.Firm/4, p, p)
	}
}

// Label asks for labels. The earlier get the better places, and minor ones come last.
func (c Canvas) Label(labels ...plot.Label) {
	for _, label := range labels {
		label.Hidden = label.Hidden || c.hidden
		*c.asked = append(*c.asked, label)
	}
}

// PlaceLabels finds room for the labels that were asked for, but does not paint
// them. It is for a canvas with moving marks, whose tags paint them in each frame.
func (c Canvas) PlaceLabels() {
	c.Labels.PlaceAll(*c.asked)
	*c.asked = nil
}

// Finish places the labels and paints them.
func (c Canvas) Finish() {
	c.PlaceLabels()
	c.Labels.Draw(&c.frame.Back)
}

// OnHover adds a function that shows the detail under the pointer while it rests on the canvas.
func (c Canvas) OnHover(explain func(f *panel.Frame)) { c.frame.OnHover(c.Area, explain) }
