package raster

import (
	"image"
	"math"
	"slices"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// mask gathers how much of each pixel one shape covers. It is blank between
// shapes, and remembers where it has been marked, so that a shape costs only
// its own pixels.
type mask struct {
	bounds image.Rectangle
	cover  []uint8
	spans  []span // marked columns, by row
	rows   span   // marked rows

	edges []draw.Point // in pairs
	area  []float32
}

// span is the range [from, to).
type span struct{ from, to int }

func (s *span) include(from, to int) {
	if s.from == s.to {
		s.from, s.to = from, to
	} else {
		s.from, s.to = min(s.from, from), max(s.to, to)
	}
}

// blank returns n zeros, given that all of the capacity of s is zero.
func blank[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (m *mask) reset(bounds image.Rectangle) {
	m.bounds, m.cover, m.spans = bounds, blank(m.cover, bounds.Dx()*bounds.Dy()), blank(m.spans, bounds.Dy())
}

// mark returns the coverage of a part of one row, for writing.
func (m *mask) mark(y, from, to int) []uint8 {
	y, from, to = y-m.bounds.Min.Y, from-m.bounds.Min.X, to-m.bounds.Min.X
	m.rows.include(y, y+1)
	m.spans[y].include(from, to)
	return m.cover[y*m.bounds.Dx():][from:to]
}

// marked returns the bounds of all that is marked.
func (m *mask) marked() image.Rectangle {
	var columns span
	for _, s := range m.spans[m.rows.from:m.rows.to] {
		if s.from < s.to {
			columns.include(s.from, s.to)
		}
	}
	return image.Rect(columns.from, m.rows.from, columns.to, m.rows.to).Add(m.bounds.Min)
}

// paint lays colour c on dst through the mask, and blanks the mask.
func (m *mask) paint(dst *image.RGBA, c draw.Color) {
	ink := premultiply(c)
	for y := m.rows.from; y < m.rows.to; y++ {
		s := m.spans[y]
		cover := m.cover[y*m.bounds.Dx():][s.from:s.to]
		pixels := words(dst.Pix[y*dst.Stride:])[s.from:s.to]
		for x, k := range cover {
			switch {
			case k == 0:
			case k&c.A == 255:
				pixels[x] = ink
			default:
				pixels[x] = over(scale(ink, k), pixels[x])
			}
		}
		clear(cover)
		m.spans[y] = span{}
	}
	m.rows = span{}
}

// contour adds a closed outline to the shape that fill will cover.
func (m *mask) contour(polygon []draw.Point) {
	for i, p := range polygon {
		m.edges = append(m.edges, p, polygon[(i+1)%len(polygon)])
	}
}

// fill covers the inside of the contours, by exact area. Each edge leaves in
// each pixel the change of coverage that it causes, and rows are then summed.
func (m *mask) fill() {
	edges := m.edges
	if m.edges = edges[:0]; len(edges) == 0 {
		return
	}
	extent := geom.Pixels(geom.Extent(edges))
	box := extent.Intersect(m.bounds)
	if box.Empty() {
		return
	}
	stride, height := extent.Dx()+2, float64(box.Dy())
	m.area = blank(m.area, stride*box.Dy())
	corner := draw.Pt(float64(extent.Min.X), float64(box.Min.Y))
	for i := 0; i < len(edges); i += 2 {
		a, b, sign := edges[i].Sub(corner), edges[i+1].Sub(corner), 1.0
		if a.Y > b.Y {
			a, b, sign = b, a, -1
		}
		for y, bottom := max(a.Y, 0), min(b.Y, height); y < bottom; {
			next := min(math.Floor(y)+1, bottom)
			x0, x1 := a.Lerp(b, (y-a.Y)/(b.Y-a.Y)).X, a.Lerp(b, (next-a.Y)/(b.Y-a.Y)).X
			deposit(m.area[int(y)*stride:][:stride], max(0, min(x0, x1)), max(0, x0, x1), sign*(next-y))
			y = next
		}
	}
	for y := range box.Dy() {
		area, sum := m.area[y*stride:][:stride], float32(0)
		for _, change := range area[:box.Min.X-extent.Min.X] {
			sum += change
		}
		cover := m.mark(box.Min.Y+y, box.Min.X, box.Max.X)
		k := level(math.Abs(float64(sum)))
		for x, change := range area[box.Min.X-extent.Min.X:][:len(cover)] {
			if change != 0 {
				sum += change
				k = level(math.Abs(float64(sum)))
			}
			cover[x] = max(cover[x], k)
		}
		clear(area)
	}
}

func level(coverage float64) uint8 { return uint8(geom.Unit(coverage)*255 + 0.5) }

// deposit records an edge that runs from left to right within one row, falling by drop.
func deposit(row []float32, left, right, drop float64) {
	for x, column := left, int(left); ; column++ {
		next, share := min(float64(column+1), right), drop
		if right > left {
			share *= (next - x) / (right - left)
		}
		uncovered := (x+next)/2 - float64(column)
		row[column] += float32(share * (1 - uncovered))
		row[column+1] += float32(share * uncovered)
		if x = next; x >= right {
			return
		}
	}
}

// cut is a flat end of a stroke, which keeps the side that inward points to.
type cut struct{ at, inward draw.Point }

// stroke covers all that is within half of a run, with round or flat ends.
// Segments are joined by taking the greater coverage, so overlaps do not darken.
func (m *mask) stroke(run []draw.Point, half float64, flat bool) {
	run = geom.Thin(run, 0.1+half/16)
	last := len(run) - 1
	if last == 0 && !flat {
		m.segment(run[0], run[0], half, nil)
	}
	for i := range last {
		cuts := make([]cut, 0, 2)
		if flat && run[i].Sub(run[0]).Len() <= half+1 {
			inward, _ := geom.Direction(run[0], run[1])
			cuts = append(cuts, cut{run[0], inward})
		}
		if flat && run[i+1].Sub(run[last]).Len() <= half+1 {
			inward, _ := geom.Direction(run[last], run[last-1])
			cuts = append(cuts, cut{run[last], inward})
		}
		m.segment(run[i], run[i+1], half, cuts)
	}
}

func (m *mask) segment(a, b draw.Point, half float64, cuts []cut) {
	reach, d := half+0.5, b.Sub(a)
	box := geom.Pixels(geom.Extent([]draw.Point{a, b}).Grow(reach)).Intersect(m.bounds)
	inverse := 1 / max(geom.Dot(d, d), 1e-12)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row, from, to := float64(y)+0.5, box.Min.X, box.Max.X
		if math.Abs(d.Y) > 1 {
			x0, x1 := a.X+d.X*geom.Unit((row-reach-a.Y)/d.Y), a.X+d.X*geom.Unit((row+reach-a.Y)/d.Y)
			from, to = max(from, int(min(x0, x1)-reach)-1), min(to, int(max(x0, x1)+reach)+1)
		}
		if from >= to {
			continue
		}
		cover := m.mark(y, from, to)
		for x, old := range cover {
			if old == 255 {
				continue
			}
			centre := draw.Pt(float64(from+x)+0.5, row)
			p := centre.Sub(a)
			distance := p.Sub(d.Mul(geom.Unit(geom.Dot(p, d) * inverse))).Len()
			coverage := geom.Unit(reach-distance) - geom.Unit(0.5-half-distance)
			if len(cuts) > 0 {
				kept := 1.0
				for _, c := range cuts {
					kept -= geom.Unit(0.5 - geom.Dot(centre.Sub(c.at), c.inward))
				}
				coverage *= kept
			}
			cover[x] = max(old, level(coverage))
		}
	}
}
