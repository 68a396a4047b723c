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
		b.surround(r.Grow(-radius), radius+halfWidth+feather)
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
	b.cover(r.Centre(), rightwards, draw.Pt(r.W/2-radius, r.H/2-radius), radius+feather)
}

// rightwards is the heading of an upright spine.
var rightwards = draw.Pt(1, 0)

// addCorners adds the four corners of a rectangle that reaches some way beyond a spine,
// two by two, and returns the index of the first. half is half the spine's size, along its
// heading and across it.
func (b *Builder) addCorners(centre, heading, half draw.Point, reach float64) uint32 {
	b.template.SrcX, b.template.SrcY = float32(2*half.X), float32(half.Y)
	first := b.nextIndex()
	ahead, aside := heading.Mul(half.X+reach), half.Y+reach
	side := heading.Perpendicular().Mul(aside)
	b.addPair(centre.Sub(ahead), side, -2*half.X-reach, 0, aside)
	b.addPair(centre.Add(ahead), side, reach, 0, aside)
	return first
}

// cover covers a spine, and all that is within reach of it, with one quad.
func (b *Builder) cover(centre, heading, half draw.Point, reach float64) {
	first := b.addCorners(centre, heading, half, reach)
	b.addQuad(first, first+2)
}

// surround covers all that is within reach of an upright spine, but not a large spine itself.
func (b *Builder) surround(spine draw.Rect, reach float64) {
	centre, half := spine.Centre(), draw.Pt(spine.W/2, spine.H/2)
	if min(spine.W, spine.H) < reach {
		b.cover(centre, rightwards, half, reach)
		return
	}
	outer := b.addCorners(centre, rightwards, half, reach)
	inner := b.addCorners(centre, rightwards, half, 0)
	for _, side := range [...][2]uint32{{0, 1}, {1, 3}, {3, 2}, {2, 0}} {
		from, to := side[0], side[1]
		b.indices = append(b.indices, outer+from, outer+to, inner+from, outer+to, inner+to, inner+from)
	}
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
