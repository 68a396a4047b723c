package duality

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/duality"
	"github.com/infotrail/infotrail/scene/spec"
)

// plane is a triangle's corners, with Y downwards. It draws a move v at
// Σ vᵢ·cornerᵢ, and a utility x as the arrow whose dot product with that is
// ⟨x, v⟩. A constant added to x does not change its arrow.
type plane [duality.Outcomes]draw.Point

// planes are the triangles that the triangle key names.
var planes = map[string]plane{
	"equilateral": {{X: 0, Y: 0}, {X: 0.5, Y: -math.Sqrt(3) / 2}, {X: 1, Y: 0}},
	"right":       {{X: 1, Y: 0}, {X: 0, Y: 0}, {X: 0, Y: -1}},
}

// at returns where a measure, or a move between two, is drawn.
func (c plane) at(v []float64) draw.Point {
	return c[0].Mul(v[0]).Add(c[1].Mul(v[1])).Add(c[2].Mul(v[2]))
}

// arrow returns where a utility is drawn: its gradient across the triangle.
func (c plane) arrow(x []float64) draw.Point {
	toSecond, toThird := c[1].Sub(c[0]), c[2].Sub(c[0])
	// The utility is constant along this vector, so the gradient stands square on it.
	alongLevel := toSecond.Mul(x[2] - x[0]).Sub(toThird.Mul(x[1] - x[0]))
	return alongLevel.Perpendicular().Mul(1 / toSecond.Cross(toThird))
}

// utility is the inverse of arrow. It returns the utility whose values add up to 0.
func (c plane) utility(arrow draw.Point) []float64 {
	return duality.Centred([]float64{arrow.Dot(c[0]), arrow.Dot(c[1]), arrow.Dot(c[2])})
}

// corner returns the vector that is 1 on one outcome, and 0 on the others.
func corner(outcome int) []float64 {
	v := make([]float64, duality.Outcomes)
	v[outcome] = 1
	return v
}

// utilityArrow is the utility as an arrow that can be turned.
type utilityArrow struct {
	plane  plane
	values []float64
}

// direction returns the way that the utility points, or the zero point if it is constant.
func (u utilityArrow) direction() draw.Point { return u.plane.arrow(u.values).Unit() }

// turnTo returns the change that points the utility another way. The utility keeps
// its average and its spread, unless a value would then pass [spec.Largest].
func (u utilityArrow) turnTo(angle float64) []spec.Change {
	// The spread is rounded, so that it does not drift from turn to turn.
	// A constant utility gets a spread of 1.
	spread := cmp.Or(spec.Round(floats.Norm(duality.Centred(u.values), 2), 2), 1)
	x := u.plane.utility(draw.Direction(angle))
	floats.Scale(spread/floats.Norm(x, 2), x)
	average := widget.Snap(floats.Sum(u.values)/duality.Outcomes, spread/10)
	floats.AddConst(average, x)
	shrink := min(1, 0.9*spec.Largest/floats.Norm(x, math.Inf(1)))
	for i := range x {
		x[i] = widget.Snap(shrink*x[i], shrink*spread/100)
	}
	return []spec.Change{spec.Utility.To(spec.Format(x...))}
}

// handle returns a handle that turns the utility about a point. Each step right or
// up turns it clockwise.
func (u utilityArrow) handle(id string, about draw.Point) panel.Handle {
	const step = 3 * math.Pi / 180
	return panel.Handle{
		ID: id, Label: "turn the utility x", Value: spec.Format(u.values...),
		Drag: func(to draw.Point) []spec.Change { return u.turnTo(to.Sub(about).Angle()) },
		Nudge: func(steps draw.Point) []spec.Change {
			return u.turnTo(u.direction().Angle() + (steps.X-steps.Y)*step)
		},
	}
}
