package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// lineMap is a coarse grid over a panel. Each square holds the weight of the
// firmest line that crosses it, so that it is quick to ask what lies under a box.
type lineMap struct {
	bounds        draw.Rect
	columns, rows int
	weights       []uint8
}

// squareSide is the side of one square of a lineMap, in layout pixels.
const squareSide = 4

func (m *lineMap) reset(bounds draw.Rect) {
	m.bounds = bounds
	m.columns = int(bounds.W/squareSide) + 1
	m.rows = int(bounds.H/squareSide) + 1
	m.weights = append(m.weights[:0], make([]uint8, m.columns*m.rows)...)
}

// square returns the square that is nearest to p.
func (m *lineMap) square(p draw.Point) (column, row int) {
	p = m.bounds.Clamp(p)
	column = min(int((p.X-m.bounds.X)/squareSide), m.columns-1)
	row = min(int((p.Y-m.bounds.Y)/squareSide), m.rows-1)
	return column, row
}

// add marks the squares that a path crosses.
func (m *lineMap) add(weight uint8, path []draw.Point) {
	for i := 1; i < len(path); i++ {
		enter, leave, hits := m.bounds.ClipSegment(path[i-1], path[i])
		if !hits {
			continue
		}
		from, to := path[i-1].Lerp(path[i], enter), path[i-1].Lerp(path[i], leave)
		steps := math.Ceil(to.Sub(from).Len()/squareSide) + 1
		for k := 0.0; k <= steps; k++ {
			column, row := m.square(from.Lerp(to, k/steps))
			square := &m.weights[row*m.columns+column]
			*square = max(*square, weight)
		}
	}
}

// along adds up the weights of the lines that a segment passes over.
func (m *lineMap) along(from, to draw.Point) (sum float64) {
	steps := math.Ceil(to.Sub(from).Len() / squareSide)
	for k := 1.0; k <= steps; k++ {
		column, row := m.square(from.Lerp(to, k/steps))
		sum += float64(m.weights[row*m.columns+column])
	}
	return sum
}

// under adds up the weights of the lines under a box, and finds the firmest.
func (m *lineMap) under(box draw.Rect) (sum float64, firmest uint8) {
	left, top := m.square(draw.Pt(box.X, box.Y+1))
	right, bottom := m.square(draw.Pt(box.Right(), box.Bottom()-1))
	for row := top; row <= bottom; row++ {
		for _, weight := range m.weights[row*m.columns+left : row*m.columns+right+1] {
			sum += float64(weight)
			firmest = max(firmest, weight)
		}
	}
	return sum, firmest
}
