package raster

import (
	"bytes"
	"image"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// GridPNG returns a grid as a PNG file in which each cell is a block of pixels
// of the given size. Viewers that smooth an image blur it less if the blocks are large.
func GridPNG(op *draw.Op, block image.Point) []byte {
	size := image.Pt(op.Columns*block.X, geom.GridRows(op)*block.Y)
	area := geom.RectOf(image.Rectangle{Max: size})
	picture := draw.Picture{Width: area.W, Height: area.H, Scale: 1}
	picture.Back.Grid(area, op.Columns, op.Colors)
	var file bytes.Buffer
	_ = WritePNG(&file, &picture) // Writing to a buffer never fails.
	return file.Bytes()
}

// grid gives each pixel the cell under its centre, or the mean of its cells
// where they are smaller than it.
func (p *Painter) grid(op *draw.Op) {
	rowCount := geom.GridRows(op)
	if rowCount == 0 {
		return
	}
	whole := geom.Snap(p.view.Rect(op.Rect))
	visible := whole.Intersect(p.dst.Rect)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		rows := cellsUnder(y-whole.Min.Y, whole.Dy(), rowCount)
		pixels := AsPixels(p.dst.Pix[p.dst.PixOffset(visible.Min.X, y):])[:visible.Dx()]
		for x := range pixels {
			columns := cellsUnder(visible.Min.X+x-whole.Min.X, whole.Dx(), op.Columns)
			color := op.Colors[rows.from*op.Columns+columns.from]
			if columns.to-columns.from > 1 || rows.to-rows.from > 1 {
				color = meanColor(op, columns, rows)
			}
			pixels[x] = over(premultiply(color), pixels[x])
		}
	}
}

// cellsUnder returns the cells that give one pixel its colour, along one side of a grid.
func cellsUnder(pixel, pixelCount, cellCount int) span {
	if cellCount <= pixelCount {
		underCentre := (2*pixel + 1) * cellCount / (2 * pixelCount)
		return span{underCentre, underCentre + 1}
	}
	return span{pixel * cellCount / pixelCount, (pixel + 1) * cellCount / pixelCount}
}

// meanColor returns the mean of a block of cells, each weighted by its opacity.
func meanColor(op *draw.Op, columns, rows span) draw.Color {
	var red, green, blue, alpha int
	for y := rows.from; y < rows.to; y++ {
		for _, c := range op.Colors[y*op.Columns:][columns.from:columns.to] {
			weight := int(c.A)
			red += int(c.R) * weight
			green += int(c.G) * weight
			blue += int(c.B) * weight
			alpha += weight
		}
	}
	if alpha == 0 {
		return draw.Color{}
	}
	count := (columns.to - columns.from) * (rows.to - rows.from)
	return draw.Color{
		R: uint8(red / alpha),
		G: uint8(green / alpha),
		B: uint8(blue / alpha),
		A: uint8(alpha / count),
	}
}
