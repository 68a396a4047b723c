package mesh

import (
	"image"
	"slices"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// A cloud is an op of many small markers. It is drawn on the processor, which
// takes less time than handing its vertices to the graphics library.
const (
	minCloudSize  = 256 // markers
	maxCloudReach = 12  // of a marker, in output pixels
)

// cloudLayer remembers what the target's second texture holds: the clouds last
// drawn, each at its own place on the surface. Clouds that have not moved are
// not drawn again.
type cloudLayer struct {
	size   image.Point
	scale  float64
	groups []cloudGroup
	valid  int // how many of the groups the texture holds
	drawn  int // how many the present list has drawn

	tiles tileGrid // working memory
}

// cloudGroup is clouds that follow one another in a list, and so make one image.
type cloudGroup struct {
	box    image.Rectangle
	strips []image.Rectangle // the parts of the box that have any markers
	list   draw.List         // a copy of their ops
}

// begin starts on a new list.
func (l *cloudLayer) begin(size image.Point, scale float64) {
	l.drawn = 0
	if size != l.size || scale != l.scale {
		l.size = size
		l.scale = scale
		l.valid = 0
	}
}

// holdsNext reports whether the next group in the texture is that of these ops.
func (l *cloudLayer) holdsNext(ops []draw.Op) bool {
	return l.drawn < l.valid && slices.EqualFunc(l.groups[l.drawn].list.Ops, ops, sameMarkers)
}

func sameMarkers(a, b draw.Op) bool {
	sameLook := a.Shape == b.Shape && a.Style == b.Style && a.Radius == b.Radius
	return sameLook && slices.Equal(a.Points, b.Points)
}

// countClouds returns how many clouds ops starts with.
func (b *Builder) countClouds(ops []draw.Op) int {
	for i := range ops {
		op := &ops[i]
		many := op.Kind == draw.MarkerOp && len(op.Points) >= minCloudSize
		if !many || b.view.MarkerReach(op) > maxCloudReach {
			return i
		}
	}
	return len(ops)
}

// drawClouds draws clouds as one image.
func (b *Builder) drawClouds(ops []draw.Op) {
	layer := &b.clouds
	if !layer.holdsNext(ops) {
		b.writeClouds(ops)
	}
	b.beginShape(draw.Color{}, 0, 0)
	for _, strip := range layer.groups[layer.drawn].strips {
		b.addPixels(strip, strip.Min, fromCloudLayer)
	}
	layer.drawn++
}

// writeClouds makes these clouds the next group in the texture.
func (b *Builder) writeClouds(ops []draw.Op) {
	var box image.Rectangle
	for i := range ops {
		centres := b.view.Rect(geom.Bounds(ops[i].Points))
		box = box.Union(geom.Pixels(centres.Grow(b.view.MarkerReach(&ops[i]) + 1)))
	}
	box = box.Intersect(b.surface)

	layer := &b.clouds
	overlaps := func(earlier cloudGroup) bool { return earlier.box.Overlaps(box) }
	if slices.ContainsFunc(layer.groups[:layer.drawn], overlaps) {
		b.flush() // The earlier group must be painted before it is written over.
		layer.drawn = 0
	}
	layer.valid = layer.drawn + 1
	if layer.valid > len(layer.groups) {
		layer.groups = append(layer.groups, cloudGroup{})
	}

	group := &layer.groups[layer.drawn]
	group.box = box
	group.list.Reset()
	layer.tiles.reset(box)
	for i := range ops {
		op := &ops[i]
		group.list.Marker(op.Style, op.Shape, op.Radius, op.Points...)
		layer.tiles.mark(op.Points, b.view.Scale, b.view.MarkerReach(op)+1)
	}
	group.strips = layer.tiles.appendStrips(group.strips[:0])
	if !box.Empty() {
		tile := b.blankBitmap(box)
		b.painter.Paint(tile, b.view.Scale, ops)
		b.target.WriteClouds(layer.size, tile)
	}
}
