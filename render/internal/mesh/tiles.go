package mesh

import (
	"image"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// tileSide is the side of a tile, in output pixels.
const tileSide = 12

// tileGrid finds the parts of a box that markers touch. Most of a cloud's box is empty,
// and a GPU in software pays for every pixel that it is asked to cover, in every frame.
type tileGrid struct {
	box           image.Rectangle
	columns, rows int
	touched       []bool // row by row
}

func (g *tileGrid) reset(box image.Rectangle) {
	g.box = box
	g.columns = (box.Dx() + tileSide - 1) / tileSide
	g.rows = (box.Dy() + tileSide - 1) / tileSide
	count := g.columns * g.rows
	g.touched = slices.Grow(g.touched[:0], count)[:count]
	clear(g.touched)
}

// mark marks the tiles within reach, in output pixels, of some points at a scale.
func (g *tileGrid) mark(points []draw.Point, scale, reach float64) {
	// All is measured in tiles, from the corner of the box.
	corner := draw.Pt(float64(g.box.Min.X), float64(g.box.Min.Y)).Mul(1.0 / tileSide)
	scale /= tileSide
	reach /= tileSide
	near := draw.Rect{W: float64(g.columns), H: float64(g.rows)}.Grow(reach)
	for _, point := range points {
		p := point.Mul(scale).Sub(corner)
		if !near.Contains(p) {
			continue
		}
		left, right := max(int(p.X-reach), 0), min(int(p.X+reach), g.columns-1)
		top, bottom := max(int(p.Y-reach), 0), min(int(p.Y+reach), g.rows-1)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				g.touched[row*g.columns+column] = true
			}
		}
	}
}

// appendStrips appends a rectangle for each unbroken run of marked tiles in a row.
func (g *tileGrid) appendStrips(strips []image.Rectangle) []image.Rectangle {
	for row := range g.rows {
		touched := g.touched[row*g.columns:][:g.columns]
		for column := 0; column < g.columns; column++ {
			first := column
			for column < g.columns && touched[column] {
				column++
			}
			if column > first {
				strip := image.Rect(first*tileSide, row*tileSide, column*tileSide, (row+1)*tileSide)
				strips = append(strips, strip.Add(g.box.Min).Intersect(g.box))
			}
		}
	}
	return strips
}
