package raster

import (
	"image"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// A cloud of many small markers is not drawn one by one. The marker is drawn
// once for each position within a pixel, and these stamps are copied.
const (
	minCloudSize  = 64 // the fewest markers that are worth stamps
	maxCloudReach = 24 // of the largest marker that is stamped, in output pixels
	maxStampSets  = 64 // how many kinds of marker are remembered
	phases        = geom.Phases

	// A stamp is padded to a multiple of this many pixels, and its loop unrolled,
	// since each turn of a loop is slow in WebAssembly.
	unroll = 4
)

// markerKind is all that the look of a marker depends on.
type markerKind struct {
	shape         draw.Shape
	style         draw.Style
	radius, scale float64
}

// stampPixel is one painted pixel of a stamp.
type stampPixel struct {
	x, y         int // from the top left corner of the stamp
	color        uint32
	transparency uint64 // how much shows through, in 256ths
}

// stampSet holds the stamps of one kind of marker, by its row and column within a pixel.
type stampSet [phases][phases][]stampPixel

type stampCache struct {
	sets    map[markerKind]*stampSet
	painter *Painter // draws the stamps
}

func (p *Painter) markers(op *draw.Op) {
	view := &p.view
	reach := view.MarkerReach(op)
	if len(op.Points) >= minCloudSize && reach > 0 && reach <= maxCloudReach {
		const slack = 2 // pixels: one for the place within a pixel, and one for the soft edge
		p.cloud(op, int(reach)+slack)
		return
	}
	for _, point := range op.Points {
		if centre := view.Point(point); view.ShowsPoint(centre, reach+1) {
			if p.pacing.Stopped() {
				return
			}
			p.shape(view.Marker(op.Shape, centre, view.Length(op.Radius)), op.Style)
		}
	}
}

// cloud stamps markers whose paint stays within margin pixels of their own.
func (p *Painter) cloud(op *draw.Op, margin int) {
	stamps := p.stamps.get(markerKind{op.Shape, op.Style, op.Radius, p.view.Scale}, margin)
	pixels := AsPixels(p.dst.Pix)
	stride := p.dst.Stride / 4
	side := 2*margin + 1
	width, height := p.dst.Rect.Dx(), p.dst.Rect.Dy()
	near := p.view.Window.Grow(float64(margin))
	for _, point := range op.Points {
		centre := point.Mul(p.view.Scale)
		if !near.Contains(centre) {
			continue
		}
		// Positions are counted in phases from the corner of near, so that none is negative.
		column := uint((centre.X-near.X)*phases + 0.5)
		row := uint((centre.Y-near.Y)*phases + 0.5)
		stamp := stamps[row%phases][column%phases]
		left, top := int(column/phases)-2*margin, int(row/phases)-2*margin
		if left >= 0 && top >= 0 && left+side <= width && top+side <= height {
			blendStamp(pixels[top*stride+left:], stride, stamp)
			continue
		}
		for _, s := range stamp {
			s.x += left
			s.y += top
			if s.x >= 0 && s.x < width && s.y >= 0 && s.y < height {
				s.blend(pixels, stride)
			}
		}
	}
}

// blendStamp draws a stamp that lies wholly within pixels. It is the inner loop of a cloud.
func blendStamp(pixels []uint32, stride int, stamp []stampPixel) {
	for i := 0; i < len(stamp); i += unroll {
		group := (*[unroll]stampPixel)(stamp[i : i+unroll])
		group[0].blend(pixels, stride)
		group[1].blend(pixels, stride)
		group[2].blend(pixels, stride)
		group[3].blend(pixels, stride)
	}
}

// blend is like over, but divides by 256, which is quicker.
func (s *stampPixel) blend(pixels []uint32, stride int) {
	pixel := &pixels[s.y*stride+s.x]
	*pixel = s.color + highBytes(spread(*pixel)*s.transparency+halves)
}

// get returns the stamps of a kind of marker, and draws them if they are new.
func (c *stampCache) get(kind markerKind, margin int) *stampSet {
	if set := c.sets[kind]; set != nil {
		return set
	}
	if c.painter == nil || len(c.sets) >= maxStampSets {
		*c = stampCache{sets: map[markerKind]*stampSet{}, painter: new(Painter)}
	}
	set := new(stampSet)
	tile := image.NewRGBA(image.Rect(-margin, -margin, margin+1, margin+1))
	c.painter.begin(tile, kind.scale)
	for row := range phases {
		for column := range phases {
			clear(tile.Pix)
			centre := draw.Pt(float64(column)/phases, float64(row)/phases)
			outline := c.painter.view.Marker(kind.shape, centre, kind.radius*kind.scale)
			c.painter.shape(outline, kind.style)
			set[row][column] = stampOf(tile)
		}
	}
	c.sets[kind] = set
	return set
}

// stampOf lists the painted pixels of a tile.
func stampOf(tile *image.RGBA) []stampPixel {
	var stamp []stampPixel
	width := tile.Rect.Dx()
	for i, color := range AsPixels(tile.Pix) {
		if color != 0 {
			in256ths := (uint64(transparency(color))*256 + opaque/2) / opaque
			stamp = append(stamp, stampPixel{i % width, i / width, color, in256ths})
		}
	}
	for len(stamp)%unroll != 0 {
		stamp = append(stamp, stampPixel{transparency: 256})
	}
	return stamp
}
