package mesh

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// noHole is an inner distance that no pixel is within.
const noHole = -1

func (b *Builder) box(r draw.Rect, radius float64, style draw.Style) {
	if !b.frame.Holds(r) {
		b.polygon(b.frame.Box(r, radius), style)
		return
	}
	if fill := style.Fill; fill.A > 0 {
		// A box under a pixel thick is drawn a pixel thick, and fainter.
		w, h := max(r.W, 1), max(r.H, 1)
		round := max(radius, 0.5)
		b.dip(fill.Fade(geom.Unit(r.W/w)*geom.Unit(r.H/h)), round, noHole)
		b.surround(draw.Rect{X: r.X - (w-r.W)/2, Y: r.Y - (h-r.H)/2, W: w, H: h}.Grow(-round), round+0.5, true)
	}
	pen := b.frame.Pen(style.Stroke)
	switch half := pen.Width / 2; {
	case half == 0:
	case pen.Dash == 0 && radius >= half+0.5:
		b.dip(pen.Color, radius+half, radius-half)
		b.surround(r.Grow(-radius), radius+half+0.5, false)
	default:
		b.stroke(b.frame.Box(r, radius), true, style.Stroke)
	}
}

// surround covers all that is within reach of a core, and the core itself if wanted.
func (b *Builder) surround(core draw.Rect, reach float64, filled bool) {
	first := b.next()
	if core.W < 0.01 && core.H < 0.01 {
		side := draw.Pt(0, reach)
		b.rung(draw.Pt(core.X-reach, core.Y), side, reach, 0, reach, true)
		b.rung(draw.Pt(core.X, core.Y), side, 0, 0, reach, false)
		b.rung(draw.Pt(core.X+reach, core.Y), side, reach, 0, reach, false)
		return
	}
	offsets := [...]float64{reach, 0, 0, reach}
	for row, y := range [...]float64{core.Y - reach, core.Y, core.Bottom(), core.Bottom() + reach} {
		for column, x := range [...]float64{core.X - reach, core.X, core.Right(), core.Right() + reach} {
			b.vertex(x, y, offsets[column], offsets[row])
			if i := first + uint32(4*row+column); row < 3 && column < 3 && (filled || row != 1 || column != 1) {
				b.quad(i, i+4)
			}
		}
	}
}

func (b *Builder) polygon(outline []draw.Point, style draw.Style) {
	if inside := b.frame.Clip(outline); style.Fill.A > 0 && len(inside) > 2 && !b.fill(inside, style.Fill) {
		b.paintOne(geom.Extent(inside), 1, draw.Op{Kind: draw.PolygonOp, Points: inside, Style: draw.Style{Fill: style.Fill}})
	}
	b.stroke(outline, true, style.Stroke)
}

// fill covers a polygon with a solid inside and a fringe one pixel wide. It
// declines one that is too thin for a fringe or too hard to triangulate.
func (b *Builder) fill(polygon []draw.Point, c draw.Color) bool {
	b.outline = append(append(b.outline[:0], polygon...), polygon[0])
	outline := geom.Thin(b.outline, grain)
	n := len(outline) - 1 // the last point is the first
	var area, perimeter float64
	for i := range n {
		area += geom.Cross(outline[i], outline[i+1]) / 2
		perimeter += outline[i+1].Sub(outline[i]).Len()
	}
	if n < 3 || math.Abs(area) < perimeter/2 {
		return false
	}
	if area < 0 {
		slices.Reverse(outline)
	}
	b.inset = b.inset[:0]
	d, _ := geom.Direction(outline[n-1], outline[0])
	for i, p := range outline[:n] {
		before := d
		d, _ = geom.Direction(p, outline[i+1])
		const sharpest = 0.25 // keeps the fringe of a needle within 1.4 pixels
		b.inset = append(b.inset, p.Add(normal(before.Add(d), 0.5/max(sharpest, 1+geom.Dot(before, d)))))
	}
	// Where the polygon tapers, the inset crosses itself, and borrows the outline's triangles.
	if !b.ears.clip(b.inset) && !b.ears.clip(outline[:n]) {
		return false
	}
	b.dip(c, 0.5, noHole)
	first := b.next()
	for i, p := range b.inset {
		b.vertex(p.X, p.Y, 0, 0)
		b.vertex(2*outline[i].X-p.X, 2*outline[i].Y-p.Y, 0, 1)
		b.quad(first+uint32(2*i), first+uint32(2*((i+1)%n)))
	}
	for _, corner := range b.ears.triangles {
		b.indices = append(b.indices, first+uint32(2*corner))
	}
	return true
}

// ears triangulates polygons by cutting off one empty convex corner after another.
type ears struct {
	triangles  []int // three corners each
	prev, next []int
	reflex     []int // the only corners that can lie in an ear
}

// maxWork bounds the tests of a corner against an ear, for one polygon.
const maxWork = 1 << 20

// clip triangulates a clockwise polygon, and reports whether it could.
func (e *ears) clip(polygon []draw.Point) bool {
	n := len(polygon)
	e.triangles, e.prev, e.next, e.reflex = e.triangles[:0], e.prev[:0], e.next[:0], e.reflex[:0]
	const straight = 1e-7
	turn := func(i int) float64 {
		return geom.Cross(polygon[i].Sub(polygon[e.prev[i]]), polygon[e.next[i]].Sub(polygon[i]))
	}
	for i := range n {
		e.prev, e.next = append(e.prev, (i+n-1)%n), append(e.next, (i+1)%n)
		if turn(i) < -straight {
			e.reflex = append(e.reflex, i)
		}
	}
	for i, misses, work := 0, 0, 0; n > 2; i = e.next[i] {
		if work += 1 + len(e.reflex); misses > n || work > maxWork {
			return false
		}
		before, after, t := e.prev[i], e.next[i], turn(i)
		if t < -straight || t > straight && e.holdsCorner(polygon, polygon[before], polygon[i], polygon[after]) {
			misses++
			continue
		}
		e.triangles = append(e.triangles, before, i, after)
		e.next[before], e.prev[after], e.prev[i] = after, before, -1
		// Passing over the next corner avoids a fan of slivers.
		i, n, misses = after, n-1, 0
	}
	return true
}

func (e *ears) holdsCorner(polygon []draw.Point, a, b, c draw.Point) bool {
	ab, bc, ca := b.Sub(a), c.Sub(b), a.Sub(c)
	for _, i := range e.reflex {
		p := polygon[i]
		if geom.Cross(ca, p.Sub(c)) >= 0 && geom.Cross(ab, p.Sub(a)) >= 0 && geom.Cross(bc, p.Sub(b)) >= 0 &&
			p != a && p != b && p != c && e.prev[i] >= 0 {
			return true
		}
	}
	return false
}
