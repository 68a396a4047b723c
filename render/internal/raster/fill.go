package raster

import (
	"image"
	imagedraw "image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// filler fills shapes of one or more closed contours, by package vector.
type filler struct {
	points []draw.Point // of all the contours
	ends   []int        // where each contour ends in points

	rasterizer vector.Rasterizer
	coverage   image.Alpha
}

// add adds a contour to the next shape. It must be clipped to the mask's surroundings.
func (f *filler) add(contour []draw.Point) {
	if len(contour) > 2 {
		f.points = append(f.points, contour...)
		f.ends = append(f.ends, len(f.points))
	}
}

// fill covers the inside of the contours in the mask, and forgets them.
func (f *filler) fill(m *mask) {
	if len(f.points) == 0 {
		return
	}
	box := geom.Pixels(geom.Bounds(f.points)).Intersect(m.bounds)
	if !box.Empty() {
		f.rasterize(box)
		for y := range box.Dy() {
			row := m.row(box.Min.Y+y, box.Min.X, box.Max.X)
			for x, covered := range f.coverage.Pix[y*f.coverage.Stride:][:len(row)] {
				row[x] = max(row[x], covered)
			}
		}
	}
	f.points = f.points[:0]
	f.ends = f.ends[:0]
}

// rasterize sets f.coverage to the part of the shape that lies in box.
func (f *filler) rasterize(box image.Rectangle) {
	f.rasterizer.Reset(box.Dx(), box.Dy())
	corner := geom.PointOf(box.Min)
	start := 0
	for _, end := range f.ends {
		from := f.points[end-1].Sub(corner)
		f.rasterizer.MoveTo(coordinates(from))
		for _, p := range f.points[start:end] {
			to := p.Sub(corner)
			f.edge(from, to)
			from = to
		}
		start = end
	}
	f.coverage = image.Alpha{
		Pix:    resize(f.coverage.Pix, box.Dx()*box.Dy()),
		Stride: box.Dx(),
		Rect:   f.rasterizer.Bounds(),
	}
	f.rasterizer.DrawOp = imagedraw.Src
	f.rasterizer.Draw(&f.coverage, f.coverage.Rect, image.Opaque, image.Point{})
}

// The rasteriser follows an edge in fixed point, and strays by up to one of its
// steps in each row. That would be half a pixel over a band, so edges are given
// to it in short pieces.
const (
	stepsPerPixel = 512
	maxEdgeRows   = 4
)

func (f *filler) edge(from, to draw.Point) {
	pieces := 1 + int(math.Abs(to.Y-from.Y)/maxEdgeRows)
	for i := 1; i < pieces; i++ {
		f.rasterizer.LineTo(coordinates(from.Lerp(to, float64(i)/float64(pieces))))
	}
	f.rasterizer.LineTo(coordinates(to))
}

// snap rounds a point to the rasteriser's steps. The rasteriser would round
// towards zero, and so draw a shape differently when it starts above the box.
func snap(p draw.Point) draw.Point {
	x := math.Floor(p.X*stepsPerPixel+0.5) / stepsPerPixel
	y := math.Floor(p.Y*stepsPerPixel+0.5) / stepsPerPixel
	return draw.Pt(x, y)
}

// coordinates returns a point as the rasteriser takes it.
func coordinates(p draw.Point) (x, y float32) {
	p = snap(p)
	return float32(p.X), float32(p.Y)
}
