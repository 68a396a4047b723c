package raster

import (
	"image"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// opaque is full coverage, and full alpha.
const opaque = 255

// mask gathers how much of each pixel one shape covers. Where parts of the
// shape overlap it keeps the greater coverage, so that they do not darken.
//
// It is blank between shapes, and remembers where it has been written, so that
// a shape costs only its own pixels.
type mask struct {
	bounds   image.Rectangle
	coverage []uint8
	columns  []span // the columns written in each row
	rows     span   // the rows written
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

// resize returns a slice of length n, in the memory of s if that is large enough.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// reset gives a blank mask new bounds.
func (m *mask) reset(bounds image.Rectangle) {
	m.bounds = bounds
	m.coverage = resize(m.coverage, bounds.Dx()*bounds.Dy())
	m.columns = resize(m.columns, bounds.Dy())
}

// row returns the coverage of the pixels [from, to) in row y, for writing.
func (m *mask) row(y, from, to int) []uint8 {
	y -= m.bounds.Min.Y
	from -= m.bounds.Min.X
	to -= m.bounds.Min.X
	m.rows.include(y, y+1)
	m.columns[y].include(from, to)
	return m.coverage[y*m.bounds.Dx():][from:to]
}

// written returns the bounds of all that has been written.
func (m *mask) written() image.Rectangle {
	var all span
	for _, columns := range m.columns[m.rows.from:m.rows.to] {
		if columns.from < columns.to {
			all.include(columns.from, columns.to)
		}
	}
	return image.Rect(all.from, m.rows.from, all.to, m.rows.to).Add(m.bounds.Min)
}

// take returns the coverage of all that has been written, and blanks the mask.
func (m *mask) take() *image.Alpha {
	box := m.written()
	taken := image.NewAlpha(box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := m.row(y, box.Min.X, box.Max.X)
		copy(taken.Pix[taken.PixOffset(box.Min.X, y):], row)
		clear(row)
	}
	clear(m.columns)
	m.rows = span{}
	return taken
}

// paint lays a colour on dst, which has the mask's bounds, and blanks the mask.
func (m *mask) paint(dst *image.RGBA, c draw.Color) {
	color := premultiply(c)
	for y := m.rows.from; y < m.rows.to; y++ {
		columns := m.columns[y]
		coverage := m.coverage[y*m.bounds.Dx():][columns.from:columns.to]
		pixels := AsPixels(dst.Pix[y*dst.Stride:])[columns.from:columns.to]
		for x, covered := range coverage {
			switch {
			case covered == 0:
			case covered == opaque && c.A == opaque:
				pixels[x] = color
			default:
				pixels[x] = over(scale(color, covered), pixels[x])
			}
		}
		clear(coverage)
		m.columns[y] = span{}
	}
	m.rows = span{}
}
