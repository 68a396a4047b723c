package raster

import (
	"image"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// A cloud of markers is stamped from a few ready drawings, one for each
// position within a pixel.
const (
	cloudCount = 64 // the fewest markers worth it
	cloudReach = 24 // the largest, in output pixels
	maxStamps  = 64 // kinds of marker remembered
	unroll     = 4  // stamps are padded to a multiple of this many dots, since a loop is dear in wasm
	phases     = geom.Phases
)

type stampKey struct {
	shape         draw.Shape
	style         draw.Style
	radius, scale float64
}

// dot is one inked pixel of a stamp.
type dot struct {
	x, y  int // from the top left corner of the stamp
	ink   uint32
	clear uint64 // how much shows through, in 256ths
}

type stamp [phases * phases][]dot

type stamps struct {
	known   map[stampKey]*stamp
	painter *Painter
}

func (p *Painter) markers(op *draw.Op) {
	f := &p.frame
	reach := f.MarkerReach(op)
	if len(op.Points) >= cloudCount && reach > 0 && reach <= cloudReach {
		p.cloud(op, int(reach)+2)
		return
	}
	for _, at := range op.Points {
		if at = f.Point(at); f.Sees(draw.Rect{X: at.X, Y: at.Y}, reach+1) {
			p.shape(f.Marker(op.Shape, at, f.Length(op.Radius)), op.Style)
		}
	}
}

// cloud stamps markers whose ink stays within margin pixels of their own.
func (p *Painter) cloud(op *draw.Op, margin int) {
	s := p.stamps.of(stampKey{op.Shape, op.Style, op.Radius, p.frame.Scale}, margin)
	pixels, stride, side := words(p.dst.Pix), p.dst.Stride/4, 2*margin+1
	w, h := p.dst.Rect.Dx(), p.dst.Rect.Dy()
	// Counting from a corner beyond the window keeps positions positive.
	near := p.frame.Window.Grow(float64(margin))
	for _, at := range op.Points {
		if at = at.Mul(p.frame.Scale); !near.Contains(at) {
			continue
		}
		column, row := uint((at.X-near.X)*phases+0.5), uint((at.Y-near.Y)*phases+0.5)
		left, top := int(column/phases)-2*margin, int(row/phases)-2*margin
		dots := s[row%phases*phases+column%phases]
		if left >= 0 && top >= 0 && left+side <= w && top+side <= h {
			press(pixels[top*stride+left:], stride, dots)
			continue
		}
		for _, d := range dots {
			if x, y := left+d.x, top+d.y; uint(x) < uint(w) && uint(y) < uint(h) {
				d.x, d.y = x, y
				d.press(pixels, stride)
			}
		}
	}
}

// press stamps dots that all fall within pixels. It is the inner loop of a cloud.
func press(pixels []uint32, stride int, dots []dot) {
	for i := 0; i < len(dots); i += unroll {
		d := (*[unroll]dot)(dots[i : i+unroll])
		d[0].press(pixels, stride)
		d[1].press(pixels, stride)
		d[2].press(pixels, stride)
		d[3].press(pixels, stride)
	}
}

func (d *dot) press(pixels []uint32, stride int) {
	pixel := &pixels[d.y*stride+d.x]
	x := ((uint64(*pixel)|uint64(*pixel)<<24)&lanes*d.clear + halves) >> 8 & lanes
	*pixel = d.ink + uint32(x|x>>24)
}

func (c *stamps) of(key stampKey, margin int) *stamp {
	if s := c.known[key]; s != nil {
		return s
	}
	if c.painter == nil || len(c.known) >= maxStamps {
		c.known, c.painter = map[stampKey]*stamp{}, new(Painter)
	}
	s, side := new(stamp), 2*margin+1
	tile := image.NewRGBA(image.Rect(-margin, -margin, margin+1, margin+1))
	c.painter.begin(tile, key.scale)
	for i := range s {
		clear(tile.Pix)
		at := draw.Pt(float64(i%phases)/phases, float64(i/phases)/phases)
		c.painter.shape(c.painter.frame.Marker(key.shape, at, key.radius*key.scale), key.style)
		for j, ink := range words(tile.Pix) {
			if ink != 0 {
				s[i] = append(s[i], dot{j % side, j / side, ink, (uint64(clearness(ink))*256 + 127) / 255})
			}
		}
		for len(s[i])%unroll != 0 {
			s[i] = append(s[i], dot{clear: 256})
		}
	}
	c.known[key] = s
	return s
}
