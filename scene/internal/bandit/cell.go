package bandit

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/bandit"
)

// cellShape says where the parts of one machine's cell are, from the cell's corner. A
// wide cell has the agent on the left of a text and a bar, a square one has it above them,
// and a narrow one is only an upright bar.
type cellShape struct {
	agentAt draw.Point
	radius  float64 // of the agent's marker
	bar     draw.Rect
	upright bool

	textAt draw.Point
	text   func(seen bandit.Place) string // nil if there is no room
}

// newCellShape returns the shape that suits a cell's box.
func newCellShape(t *plot.Theme, box draw.Rect, pay payWords) cellShape {
	const (
		leastSquare, mostSquare = 30, 72 // the widths of a square cell
		leastWide               = 48
		agentAndBar             = 24 // the height that these need in a square cell
	)
	whole := draw.Rect{W: box.W, H: box.H}
	line := t.Small.Size * draw.LineHeight
	switch {
	case box.W >= leastSquare && box.W < mostSquare && box.H >= line+agentAndBar:
		return squareCell(t.Small, whole, pay)
	case box.W < leastWide:
		return narrowCell(whole)
	}
	return wideCell(t.Small, whole, pay)
}

func squareCell(font draw.Font, box draw.Rect, pay payWords) cellShape {
	const margin, thickness, largestAgent = 4, 6, 9
	line := font.Size * draw.LineHeight
	c := cellShape{bar: box.Inset(margin, box.H-(margin+thickness), margin, margin)}
	c.radius = min((box.H-line-(margin+thickness+2))/2, largestAgent)
	c.agentAt = draw.Pt(box.W/2, c.radius+2)
	c.textAt = draw.Pt(c.bar.X, c.bar.Y-line/2)
	c.text = pay.seenText(font, box.W-(margin+1))
	return c
}

func narrowCell(box draw.Rect) cellShape {
	const largestAgent, widestMargin = 8, 8
	radius := min(0.45*box.W+1, 0.3*box.H, largestAgent)
	margin := min(box.W/5, widestMargin)
	aboveBar := min(2*radius+2, box.H/3)
	return cellShape{
		agentAt: draw.Pt(box.W/2, radius+1), radius: radius, upright: true,
		bar: box.Inset(margin, aboveBar, margin, 2),
	}
}

func wideCell(font draw.Font, box draw.Rect, pay payWords) cellShape {
	const largestAgent, widestMargin, thickestBar = 13, 10, 10
	line := font.Size * draw.LineHeight
	c := cellShape{radius: min(0.1*box.W, 0.33*box.H, largestAgent)}
	margin := min(0.05*box.W, widestMargin)
	c.agentAt = draw.Pt(margin+c.radius, box.H/2)
	inner := box.Inset(2*(margin+c.radius), 0, margin, 0)
	thickness := min(box.H/4, thickestBar)
	c.bar = draw.Rect{X: inner.X, Y: (box.H - thickness) / 2, W: inner.W, H: thickness}
	if hasRoomForText := box.H >= line+thickness+4; hasRoomForText {
		c.bar.Y += line / 2
		c.textAt = draw.Pt(inner.X, c.bar.Y-line/2-1)
		c.text = pay.seenText(font, inner.W+margin-1)
	}
	return c
}

// part returns the part of the bar from one fraction of its length to another.
func (c cellShape) part(corner draw.Point, from, to float64) draw.Rect {
	b := c.bar
	if c.upright {
		b.Y, b.H = b.Bottom()-to*b.H, (to-from)*b.H
	} else {
		b.X, b.W = b.X+from*b.W, (to-from)*b.W
	}
	b.X, b.Y = b.X+corner.X, b.Y+corner.Y
	return b
}

// middle returns the point on the bar's middle line at a fraction of its length.
func (c cellShape) middle(corner draw.Point, fraction float64) draw.Point {
	return c.part(corner, fraction, fraction).Centre()
}
