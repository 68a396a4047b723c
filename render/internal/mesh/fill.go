package mesh

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// feather is how far the soft edge of a shape reaches to either side of its true edge.
const feather = 0.5

func (b *Builder) box(r draw.Rect, radius float64, style draw.Style) {
	if b.view.NeedsClipping(r) {
		b.polygon(b.view.Box(r, radius), style)
		return
	}
	if style.Fill.A > 0 {
		b.fillBox(r, radius, style.Fill)
	}
	pen := b.view.Pen(style.Stroke)
	switch halfWidth := pen.Width / 2; {
	case halfWidth == 0:
	case pen.Dash == 0 && radius >= halfWidth+feather:
		b.beginShape(pen.Color, radius+halfWidth, radius-halfWidth)
		b.surround(r.Grow(-radius), radius+halfWidth+feather, false)
	default:
		b.stroke(b.view.Box(r, radius), true, style.Stroke)
	}
}

func (b *Builder) fillBox(r draw.Rect, radius float64, c draw.Color) {
	// A box under a pixel thick is drawn a pixel thick, and fainter.
	width, height := max(r.W, 1), max(r.H, 1)
	c = c.Fade(geom.Clamp01(r.W/width) * geom.Clamp01(r.H/height))
	r = draw.Rect{X: r.X - (width-r.W)/2, Y: r.Y - (height-r.H)/2, W: width, H: height}

	radius = max(radius, feather)
	b.beginShape(c, radius, noHole)
	b.surround(r.Grow(-radius), radius+feather, true)
}

// surround covers all that is within reach of a rectangular spine, and the spine
// itself if filled. It makes a grid of 3 × 3 quads, with the spine in the middle.
func (b *Builder) surround(spine draw.Rect, reach float64, filled bool) {
	const negligible = 0.01
	if spine.W < negligible && spine.H < negligible {
		b.surroundPoint(draw.Pt(spine.X, spine.Y), reach)
		return
	}
	first := b.nextIndex()
	xs := [...]float64{spine.X - reach, spine.X, spine.Right(), spine.Right() + reach}
	ys := [...]float64{spine.Y - reach, spine.Y, spine.Bottom(), spine.Bottom() + reach}
	distances := [...]float64{reach, 0, 0, reach}
	for row, y := range ys {
		for column, x := range xs {
			b.addVertex(x, y, distances[column], distances[row])
			startsQuad := row < 3 && column < 3
			inMiddle := row == 1 && column == 1
			if startsQuad && (filled || !inMiddle) {
				index := first + uint32(row*len(xs)+column)
				b.addQuad(index, index+uint32(len(xs)))
			}
		}
	}
}

// surroundPoint covers a disc with two quads, as if it were the two caps of a line.
func (b *Builder) surroundPoint(centre draw.Point, reach float64) {
	side := draw.Pt(0, reach)
	b.startStrip(draw.Pt(centre.X-reach, centre.Y), side, reach, reach)
	b.extendStrip(centre, side, 0, reach)
	b.extendStrip(draw.Pt(centre.X+reach, centre.Y), side, reach, reach)
}

func (b *Builder) polygon(outline []draw.Point, style draw.Style) {
	inside := b.view.Clip(outline)
	if style.Fill.A > 0 && len(inside) > 2 {
		if done := b.fillPolygon(inside, style.Fill); !done {
			op := draw.Op{Kind: draw.PolygonOp, Points: inside, Style: draw.Style{Fill: style.Fill}}
			b.rasterize(op, 1, geom.Bounds(inside))
		}
	}
	b.stroke(outline, true, style.Stroke)
}

// fillPolygon covers a polygon with a solid inside and a soft edge one pixel
// wide. It returns false, and draws nothing, if the polygon is too thin for
// such an edge or too hard to triangulate.
func (b *Builder) fillPolygon(polygon []draw.Point, c draw.Color) bool {
	b.outline = append(b.outline[:0], polygon...)
	b.outline = append(b.outline, polygon[0])
	loop := geom.Thin(b.outline, minSegment) // Its last point is its first.
	corners := len(loop) - 1

	var area, perimeter float64
	for i := range corners {
		area += loop[i].Cross(loop[i+1]) / 2
		perimeter += loop[i+1].Sub(loop[i]).Len()
	}
	if corners < 3 || math.Abs(area) < perimeter*feather {
		return false
	}
	if area < 0 {
		slices.Reverse(loop) // Now it runs clockwise.
	}
	b.inset = appendInset(b.inset[:0], loop)
	// Where the polygon tapers, its inset crosses itself, and takes the outline's triangles.
	if !b.triangulator.triangulate(b.inset) && !b.triangulator.triangulate(loop[:corners]) {
		return false
	}

	// The spine is the inset. Each corner has a vertex on it, and one as far outside the polygon.
	b.beginShape(c, feather, noHole)
	first := b.nextIndex()
	innerVertex := func(corner int) uint32 { return first + uint32(2*corner) }
	for i, inner := range b.inset {
		outer := loop[i].Mul(2).Sub(inner)
		b.addVertex(inner.X, inner.Y, 0, 0)
		b.addVertex(outer.X, outer.Y, 0, 2*feather)
		b.addQuad(innerVertex(i), innerVertex((i+1)%corners))
	}
	for _, corner := range b.triangulator.triangles {
		b.indices = append(b.indices, innerVertex(corner))
	}
	return true
}

// appendInset appends the corners of a clockwise loop, with each edge moved inwards by feather.
func appendInset(dst, loop []draw.Point) []draw.Point {
	const sharpest = 0.25 // This keeps the tip of a needle from moving more than 1.4 pixels.
	corners := len(loop) - 1
	before, _ := geom.Heading(loop[corners-1], loop[0])
	for i, corner := range loop[:corners] {
		after, _ := geom.Heading(corner, loop[i+1])
		inwards := before.Add(after).Perpendicular()
		dst = append(dst, corner.Add(inwards.Mul(feather/max(sharpest, 1+before.Dot(after)))))
		before = after
	}
	return dst
}
