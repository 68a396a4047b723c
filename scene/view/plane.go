package view

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// Plane is a chart of expected utility against information, with its labels.
type Plane struct {
	plot.Chart
	Labels plot.Labels
}

// PlaneAxes returns the axes that a spec fixes or else, given the most
// information to show and an axis of utility, those.
func PlaneAxes(t *plot.Theme, s spec.Spec, reach float64, mean plot.Axis) (x, y plot.Axis) {
	if fixed := spec.Axes.Of(s); fixed.MaxInfo > 0 {
		reach, mean = fixed.MaxInfo, plot.Axis{Min: fixed.MinMean, Max: fixed.MaxMean}
	}
	return t.InfoAxis(0, reach), mean
}

// NewPlane fits the axes from [PlaneAxes] into r.
func NewPlane(t *plot.Theme, r draw.Rect, x, y plot.Axis) *Plane {
	if y.Label = "expected utility U"; r.H < 140 {
		y.Label = "utility U"
	}
	p := &Plane{Chart: plot.NewChart(t, r, x, y)}
	p.Labels.Reset(t, p.Area.Inset(2, 0, -6, 1))
	return p
}

// Above returns the part of the chart above a bound, which rises from I = 0 and
// stays level beyond its end.
func (p *Plane) Above(bound []draw.Point) []draw.Point {
	return p.between(bound, min(p.Area.Y, bound[len(bound)-1].Y)-1)
}

// Below returns the part of the chart below a bound, which may rise or fall.
func (p *Plane) Below(bound []draw.Point) []draw.Point {
	return p.between(bound, max(p.Area.Bottom(), bound[0].Y, bound[len(bound)-1].Y)+1)
}

func (p *Plane) between(bound []draw.Point, y float64) []draw.Point {
	last := bound[len(bound)-1]
	right := max(p.Area.Right(), last.X) + 1
	return plot.ClipPolygon(p.Area, append(slices.Clone(bound), draw.Pt(right, last.Y), draw.Pt(right, y), draw.Pt(p.Area.X, y)))
}

// OutOfReach returns the label of the region above a bound, which has no place
// where that region is thin.
func (p *Plane) OutOfReach(t *plot.Theme, bound []draw.Point) plot.Label {
	label := plot.Label{Text: "out of reach", Style: t.Quiet(draw.Left), Gap: 2, Toward: draw.Pt(0.7, 0.7), Minor: true}
	if corner := draw.Pt(p.Area.X+3, p.Area.Y+1); bound[0].Y > corner.Y+21 {
		label.Near = []draw.Point{corner}
	}
	return label
}
