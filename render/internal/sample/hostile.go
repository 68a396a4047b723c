package sample

import (
	"math"
	"math/rand/v2"

	"github.com/infotrail/infotrail/scene/draw"
)

// extremes is a source of awkward random numbers.
type extremes struct{ *rand.Rand }

func (e extremes) pick(values ...float64) float64 { return values[e.IntN(len(values))] }

// size returns anything from zero to the largest number.
func (e extremes) size() float64 {
	return e.pick(0, 0, 5e-324, 1e-9, 0.01, 0.5, 1, 7, 7, 31, 1e4, 1e9, 1e18, math.MaxFloat64)
}

// number returns an ordinary number as often as an extreme one of either sign.
func (e extremes) number() float64 {
	if e.IntN(2) == 0 {
		return 40 * e.Float64()
	}
	return e.size() * e.pick(1, -1)
}

// points returns n points, of which some repeat.
func (e extremes) points(n int) []draw.Point {
	points := make([]draw.Point, n)
	for i := range points {
		points[i] = draw.Pt(e.number(), e.number())
		if i > 0 && e.IntN(5) == 0 {
			points[i] = points[e.IntN(i)]
		}
	}
	return points
}

// shape returns any shape, or one that does not exist.
func (e extremes) shape() draw.Shape { return draw.Shape(e.IntN(int(draw.Cross) + 2)) }

// Hostile returns a small picture of degenerate, huge and distant geometry.
func Hostile(seed uint64) *draw.Picture {
	e := extremes{rand.New(rand.NewPCG(seed, 5))}
	p := Blank(e.pick(1, 32), e.pick(1, 24), e.pick(0.1, 1, 3))
	for range 4 {
		stroke := draw.Stroke{Color: orange, Width: e.number(), Dash: e.number(), Gap: e.number()}
		style := draw.Style{Fill: ink.Fade(0.5), Stroke: stroke}
		box := draw.Rect{X: e.number(), Y: e.number(), W: e.size(), H: e.size()}
		p.Back.Line(stroke, e.points(2+e.IntN(5))...)
		p.Back.Polygon(style, e.points(3+e.IntN(9))...)
		p.Back.Box(style, box, e.number())
		p.Back.Grid(box, e.IntN(12)-1, Ramp(1+e.IntN(4)))
		p.Front.Marker(style, e.shape(), e.size(), e.points(1+e.IntN(3))...)
		p.Front.Marker(draw.Style{Fill: style.Fill}, e.shape(), e.size(), e.points(300*e.IntN(2))...)
		text := draw.TextStyle{
			Font:     draw.Font{Size: e.number()},
			Color:    ink,
			Halo:     white,
			Vertical: e.IntN(2) == 0,
			Align:    draw.Align(e.IntN(3)),
		}
		p.Front.Text(text, e.points(1)[0], "a\x00<&\xff漢 ]]>")
	}
	return p
}
