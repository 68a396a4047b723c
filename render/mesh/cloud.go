package mesh

import (
	"image"
	"slices"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// A cloud of this many markers, this small, is stamped on the processor. That
// takes less time than handing its vertices to the graphics library.
const (
	cloudCount = 256
	cloudReach = 12
)

// sheet remembers what the target's second texture holds: the clouds last
// drawn, each at its own place on the surface. One that has not moved is not
// stamped again.
type sheet struct {
	size   image.Point
	scale  float64
	clouds []cloud
	valid  int // how many of them the texture holds
	next   int // how many this list has drawn
}

type cloud struct {
	box  image.Rectangle
	list draw.List
}

func (s *sheet) begin(size image.Point, scale float64) {
	if s.next = 0; size != s.size || scale != s.scale {
		s.size, s.scale, s.valid = size, scale, 0
	}
}

func sameMarkers(a, b draw.Op) bool {
	return a.Shape == b.Shape && a.Style == b.Style && a.Radius == b.Radius && slices.Equal(a.Points, b.Points)
}

func (b *Builder) isCloud(op *draw.Op) bool {
	return op.Kind == draw.MarkerOp && len(op.Points) >= cloudCount && b.frame.MarkerReach(op) <= cloudReach
}

// clouds draws the clouds that ops starts with, as one picture, and returns how
// many it took.
func (b *Builder) clouds(ops []draw.Op) int {
	n, s := 1, &b.sheet
	for n < len(ops) && b.isCloud(&ops[n]) {
		n++
	}
	if s.next >= s.valid || !slices.EqualFunc(s.clouds[s.next].list.Ops, ops[:n], sameMarkers) {
		b.stamp(ops[:n])
	}
	box := s.clouds[s.next].box
	s.next++

	b.dip(draw.Color{}, 0, 0)
	b.brush.ColorA = -1
	first := b.next()
	for corner := range 4 {
		x, y := float64(box.Min.X+corner%2*box.Dx()), float64(box.Min.Y+corner/2*box.Dy())
		v := b.vertex(x, y, 0, 0)
		v.SrcX, v.SrcY = v.DstX, v.DstY
	}
	b.quad(first, first+2)
	return n
}

// stamp draws the next cloud on the sheet.
func (b *Builder) stamp(ops []draw.Op) {
	s := &b.sheet
	var box image.Rectangle
	for i := range ops {
		box = box.Union(geom.Pixels(b.frame.Rect(geom.Extent(ops[i].Points)).Grow(b.frame.MarkerReach(&ops[i]) + 1)))
	}
	box = box.Intersect(b.window)
	if slices.ContainsFunc(s.clouds[:s.next], func(c cloud) bool { return c.box.Overlaps(box) }) {
		b.flush() // before an earlier one is written over
		s.next = 0
	}
	if s.valid = s.next + 1; s.valid > len(s.clouds) {
		s.clouds = append(s.clouds, cloud{})
	}
	c := &s.clouds[s.next]
	c.box = box
	c.list.Reset()
	for _, op := range ops {
		c.list.Marker(op.Style, op.Shape, op.Radius, op.Points...)
	}
	if !box.Empty() {
		b.painter.Paint(b.blank(box), b.frame.Scale, ops)
		b.target.Sheet(s.size, &b.bitmap)
	}
}
