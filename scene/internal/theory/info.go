package theory

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["info"] = newInfoPanel }

// infoPanel is the graph of I(U), with the free measure above it.
type infoPanel struct{ graph }

func newInfoPanel(v *View, f *panel.Frame) panel.Panel {
	g := newGraph(v, f, "info", func(p solver.Point) (x, y float64) { return p.Mean, p.Info })
	g.quantity = theory.Mean
	g.slider = meanSlider(f.Theme, v.model)
	return infoPanel{g}
}

func (p infoPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, p.model
	r = f.Head(r, "The least information for a utility: I(U)", "Least information I(U)")
	c := chart.New(f, r, meanAxis(m), chart.InfoAxis(t, m.MinInfo, m.TopInfo()))
	if p.shows.curve && m.Compared == nil && m.Varies() {
		p.paintShadedCurve(t, c)
	} else {
		p.paintCurves(t, c)
	}
	if m.Free != nil && p.shows.measure {
		paintWasteAndShortfall(t, c, m.Free)
	}
	if !m.Varies() {
		c.Label(widget.Note(t, "no other utility\nis within reach", draw.Pt(0, -1), c.At(m.Lo, 0.2)))
	} else if p.hasTangent(c, m.Point.Beta) {
		p.paintTangent(t, c, m.Point.Beta, t.Muted, slopeName(t, "slope β", " / ln 2"))
	}
	p.finish(f, c)
}

// paintShadedCurve paints the axes and I(U), and shades what no measure reaches:
// all that lies under the curve, or beyond the range of utility.
func (p infoPanel) paintShadedCurve(t *plot.Theme, c *chart.Chart) {
	a := c.Area
	best, worst := p.branches(c, p.model.Curve)
	// The outline runs along the curve from left to right, and then back round the chart's edge.
	region := slices.Concat(worst, best)
	slices.Reverse(region[:len(worst)])
	region = append(region, draw.Pt(best[len(best)-1].X, a.Y), draw.Pt(a.Right(), a.Y),
		draw.Pt(a.Right(), a.Bottom()), draw.Pt(a.X, a.Bottom()))
	if p.model.Kind.HasPrior() {
		region = append(region, draw.Pt(a.X, a.Y), draw.Pt(region[0].X, a.Y))
	}
	c.Region(t.Beyond(), xslices.Map(region, c.Clamp)...)
	c.PaintAxes()
	p.paintBranches(t, c, best, worst)
	c.Label(p.outOfReach(t, c))
}

// outOfReach returns the shading's label, for a bottom corner that has room under the curve.
func (p infoPanel) outOfReach(t *plot.Theme, c *chart.Chart) plot.Label {
	const margin = 3
	label := widget.QuietNote(t, "out of reach", draw.Pt(0.7, -0.7))
	label.Gap = 2
	width, height := t.Small.Width(label.Text)+margin, t.Small.Size+margin
	// isClear reports whether the curve passes above the label's inner end. sign is that
	// of β on the label's side: the worst branch is on the left, and the best on the right.
	isClear := func(sign, innerX float64) bool {
		mean, info := c.Values(draw.Pt(innerX, c.Area.Bottom()-height))
		point, err := p.model.Family.AtMean(mean)
		unreachable := err != nil
		return unreachable || sign*point.Beta > 0 && point.Info > info
	}
	y := c.Area.Bottom() - 2
	if isClear(-1, c.Area.X+width) {
		label.Near = append(label.Near, draw.Pt(c.Area.X+margin, y))
	}
	if isClear(1, c.Area.Right()-width) {
		label.Near = append(label.Near, draw.Pt(c.Area.Right()+label.Gap, y))
	}
	return label
}

// paintWasteAndShortfall paints the free measure with its waste, down to the
// curve, and its shortfall, across to it.
func paintWasteAndShortfall(t *plot.Theme, c *chart.Chart, free *theory.Free) {
	const leastNamed = 12 // the length of a line that has a label, in pixels
	info := min(free.Info, 2*c.Y.Max)
	at, best := c.At(free.Mean, info), c.At(free.Bound, info)
	foot, cheapest := c.At(free.Mean, 0), c.At(free.Mean, free.Cheapest.Info)
	if foot.Y-cheapest.Y > 1 {
		c.Line(usefulStroke(t), foot, cheapest)
	}
	c.Line(wastedStroke(t), cheapest, at)
	c.Line(t.Line(widget.FreeColor(t), 1.2), at, best)
	mark := widget.FreeMark(t)
	c.Mark(mark.Sized(0.85*mark.Radius), at)
	if c.Holds(at) && best.X-at.X > leastNamed {
		label := widget.Note(t, "shortfall", draw.Pt(-0.3, -0.95), at.Lerp(best, 0.5), at)
		label.Gap = t.Pick(9, 7)
		c.Label(label)
	}
	if c.Holds(at) && cheapest.Y-at.Y > leastNamed {
		c.Label(widget.Note(t, "wasted", draw.Pt(-1, 0), at.Lerp(cheapest, 0.55)))
	}
}
