package chart

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// This file has the parts of a plane: a chart of expected utility against information.

// InfoAxis returns an axis of information from lo to hi nats, in the theme's unit.
func InfoAxis(t *plot.Theme, lo, hi float64) Axis {
	symbol := "I (" + t.InfoUnit + ")"
	return Axis{
		Min: lo, Max: hi, Unit: t.PerNat,
		Label: t.InfoName + " " + symbol, Shorter: []string{symbol},
	}
}

// MeanAxis returns an axis of expected utility.
func MeanAxis(lo, hi float64) Axis {
	return Axis{Min: lo, Max: hi, Label: "expected utility U", Shorter: []string{"utility U", "U"}}
}

// PlaneAxes returns the axes of a plane: the fixed ones if the user gave any, and
// otherwise information up to reach against the range of mean.
func PlaneAxes(t *plot.Theme, fixed spec.PlaneAxes, reach float64, mean Axis) (x, y Axis) {
	if fixed.MaxInfo > 0 {
		return InfoAxis(t, 0, fixed.MaxInfo), MeanAxis(fixed.MinMean, fixed.MaxMean)
	}
	return InfoAxis(t, 0, reach), MeanAxis(mean.Min, mean.Max)
}

// Above returns the part of the chart above a bound, which rises from I = 0 and
// stays level beyond its end.
func (c *Chart) Above(bound []draw.Point) []draw.Point {
	return c.between(bound, min(c.Area.Y, bound[len(bound)-1].Y)-1)
}

// Below returns the part of the chart below a bound, which may rise or fall.
func (c *Chart) Below(bound []draw.Point) []draw.Point {
	return c.between(bound, max(c.Area.Bottom(), bound[0].Y, bound[len(bound)-1].Y)+1)
}

// between returns the part of the chart between a bound and a level line.
func (c *Chart) between(bound []draw.Point, y float64) []draw.Point {
	last := bound[len(bound)-1]
	right := max(c.Area.Right(), last.X) + 1
	corners := []draw.Point{{X: right, Y: last.Y}, {X: right, Y: y}, {X: c.Area.X, Y: y}}
	return plot.ClipPolygon(c.Area, slices.Concat(bound, corners))
}

// OutOfReach returns the label of the region above a bound, which has no place
// where that region is thin.
func (c *Chart) OutOfReach(t *plot.Theme, bound []draw.Point) plot.Label {
	const leastHeight = 21
	label := plot.Label{
		Text: "out of reach", Style: t.Quiet(draw.Left),
		Gap: 2, Toward: draw.Pt(0.7, 0.7), Minor: true,
	}
	if corner := draw.Pt(c.Area.X+3, c.Area.Y+1); bound[0].Y > corner.Y+leastHeight {
		label.Near = []draw.Point{corner}
	}
	return label
}
