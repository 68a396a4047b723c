package simplex

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

const triangleHeight = 0.8660254037844386 // of an equilateral one with sides of 1

// fitTriangle returns the largest equilateral triangle in r: left, top, right.
func fitTriangle(r draw.Rect) []draw.Point {
	side := max(min(r.W, r.H/triangleHeight), 1)
	c := r.Centre()
	top, bottom := c.Y-side*triangleHeight/2, c.Y+side*triangleHeight/2
	return []draw.Point{{X: c.X - side/2, Y: bottom}, {X: c.X, Y: top}, {X: c.X + side/2, Y: bottom}}
}

// equilateral lays out the whole triangle, with the legend in a free corner of
// the panel or else along its foot.
func (b *Diagram) equilateral(f *panel.Frame, r draw.Rect) {
	t, l := b.theme, &f.Back
	line, side := t.Name.Size*t.Pick(1.9, 1.6), t.Pick(12, 8)
	if b.NoText {
		line, side = 2, 2
	}
	b.corners = fitTriangle(r.Inset(side, line, side, line))
	if keys := b.legend(); keys != nil {
		legend := plot.NewLegend(t, 0, keys...)
		box := draw.Rect{X: r.Right() - legend.W, Y: b.corners[1].Y + 2, W: legend.W, H: legend.H}
		if b.isBeside(box) {
			legend.Draw(l, draw.Pt(box.X, box.Y))
			b.Labels.Block(box.Grow(3))
		} else {
			r = t.PaintLegend(l, r, keys...)
			b.Labels.Reset(t, r)
			b.corners = fitTriangle(r.Inset(side, line, side, line))
		}
	}
	b.Area = r
	b.face(l)
	if b.NoText {
		return
	}
	// A label beneath the triangle would be read as a corner's name.
	b.Labels.Block(r.Inset(0, b.corners[0].Y+line/3-r.Y, 0, 0))
	for i, corner := range b.corners {
		room, y := r.W/2-6, corner.Y+line*0.62
		if i == 1 {
			room, y = r.W, corner.Y-line*0.6
		}
		name := plot.First(t.Name, room, b.cornerName(i)...)
		half := t.Name.Width(name) / 2
		x := min(max(corner.X, r.X+half), r.Right()-half)
		if i != 1 { // keep the two lower names apart
			fromCentre := max(math.Abs(x-r.Centre().X), half+6)
			outwards := float64(i - 1) // −1 on the left, and 1 on the right
			x = r.Centre().X + outwards*fromCentre
		}
		b.NameBoxes[i] = b.Labels.Text(l, t.Strong(draw.Centre), draw.Pt(x, y), name)
	}
}

// isBeside reports whether a box is clear to one side of the equilateral triangle.
func (b *Diagram) isBeside(box draw.Rect) bool {
	const clearance = 10
	apex := b.corners[1]
	reach := (box.Bottom()-apex.Y)/triangleHeight/2 + clearance // from the middle, at the box's foot
	return box.X > apex.X+reach || box.Right() < apex.X-reach
}

// TakeCorner returns a box of some size at the top left of an equilateral triangle, and
// keeps labels out of it. It reports whether there is such room.
func (b *Diagram) TakeCorner(width, height float64) (box draw.Rect, isFree bool) {
	if len(b.corners) != 3 || b.chart != nil {
		return box, false
	}
	left := max(b.Area.X, b.corners[0].X)
	if b.theme.Compact {
		left = b.Area.X
	}
	box = draw.Rect{X: left, Y: b.corners[1].Y + 2, W: width, H: height}
	if !b.isBeside(box) {
		return box, false
	}
	b.Labels.Block(box.Grow(3))
	return box, true
}

// face paints a triangle's shading, contours and edges.
func (b *Diagram) face(l *draw.List) {
	t := b.theme
	visible := plot.ClipPolygon(b.Area, b.corners)
	if b.Contours == shown {
		b.contours(l, visible)
	} else {
		l.Polygon(draw.Style{Fill: t.Wash.Mix(t.Paper, 0.3)}, visible...)
	}
	edges, stroke := append(slices.Clone(b.corners), b.corners[0]), t.Line(t.Ink, 1.4)
	if b.NoText {
		stroke = t.Line(t.Muted, 1)
	}
	b.Stroke(l, stroke, edges...)
	b.Labels.Avoid(plot.Firm, edges...)
}

// rightTriangle lays out a triangle on two axes of probability: all of it, as
// the papers draw it, or a window on it with each axis stretched to fit.
func (b *Diagram) rightTriangle(f *panel.Frame, r draw.Rect) {
	t, l := b.theme, &f.Back
	var inset draw.Rect
	if b.Window != nil {
		r, inset = b.zoomHead(l, r)
	} else {
		const gap = 6 // so that a finger on a corner's name is clear of the legend
		r = t.PaintLegend(l, r, b.legend()...).Inset(0, 0, 0, gap)
	}
	across, up := 0, 2
	var axes *chart.Chart
	if w := b.Window; w != nil {
		across, up = w.axes()
		axes = chart.New(f, r, w.axis(across, b.Names[across]), w.axis(up, b.Names[up]))
	} else {
		above := t.Name.Size * 1.3 // for the top corner's name
		side := max(0, min(r.W, r.H-above))
		square := draw.Rect{X: r.X + (r.W-side)/2, Y: r.Y + (r.H+above-side)/2, W: side, H: side}
		axes = chart.New(f, square, chart.Axis{Max: 1, Label: "P₁"}, chart.Axis{Max: 1, Label: "P₃"})
	}
	b.chart, b.Area = axes, axes.Area
	b.corners = []draw.Point{axes.At(0, 0), axes.At(0, 0), axes.At(0, 0)}
	b.corners[across], b.corners[up] = axes.At(1, 0), axes.At(0, 1)
	if b.Window != nil {
		b.Labels.Reset(t, axes.Area.Grow(-2))
	} else {
		// Labels may use the panel's room above the axes, and to their right.
		b.Labels.Reset(t, r.Inset(b.Area.X+2-r.X, 0, 0, r.Bottom()-b.Area.Bottom()+1))
	}
	b.face(l)
	axes.PaintAxes()
	if b.Window != nil {
		b.locator(l, inset, across, up)
		return
	}
	// The names stand outside, two of them on the line of the axis's label.
	beneath, room := b.Area.Bottom()+2+2.2*t.Small.Size, b.Area.W/2-t.Small.Size
	places := [3]draw.Point{
		{X: b.Area.Right() + 5, Y: beneath},
		{X: b.Area.X - 5, Y: beneath},
		{X: b.Area.X - 5, Y: b.Area.Y - 1.15*t.Name.Size},
	}
	for i, at := range places {
		style := t.Strong(draw.Left)
		if i == across {
			style.Align = draw.Right
		}
		b.NameBoxes[i] = b.Labels.Text(l, style, at, plot.First(t.Name, room, b.cornerName(i)...))
	}
}
