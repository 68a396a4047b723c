package duality

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// plane is a triangle's corners, with Y downwards. It draws a move v at
// Σ vᵢ·cornerᵢ, and a utility x as the arrow whose dot product with that is
// ⟨x, v⟩. A constant added to x does not change its arrow.
type plane [outcomes]draw.Point

// planes are the triangles that the triangle key names.
var planes = map[string]plane{
	"equilateral": {{X: 0, Y: 0}, {X: 0.5, Y: -math.Sqrt(3) / 2}, {X: 1, Y: 0}},
	"right":       {{X: 1, Y: 0}, {X: 0, Y: 0}, {X: 0, Y: -1}},
}

func angle(p draw.Point) float64 { return math.Atan2(p.Y, p.X) }

func heading(angle float64) draw.Point {
	sin, cos := math.Sincos(angle)
	return draw.Pt(cos, sin)
}

// across returns p turned by a right angle.
func across(p draw.Point) draw.Point { return draw.Pt(-p.Y, p.X) }

// move returns where a move is drawn.
func (c plane) move(v []float64) (p draw.Point) {
	for i, corner := range c {
		p = p.Add(corner.Mul(v[i]))
	}
	return p
}

// arrow returns where a utility is drawn.
func (c plane) arrow(x []float64) draw.Point {
	u, w := c[1].Sub(c[0]), c[2].Sub(c[0])
	return across(u).Mul(x[2] - x[0]).Sub(across(w).Mul(x[1] - x[0])).Mul(1 / across(u).Dot(w))
}

// utility returns the utility of an arrow whose values add up to 0.
func (c plane) utility(arrow draw.Point) []float64 {
	return centred([]float64{arrow.Dot(c[0]), arrow.Dot(c[1]), arrow.Dot(c[2])})
}

// centred returns a utility less its plain average.
func centred(x []float64) []float64 {
	shifted := []float64{0, x[1] - x[0], x[2] - x[0]}
	floats.AddConst(-floats.Sum(shifted)/outcomes, shifted)
	return shifted
}

// direction returns the way that the utility points, or the zero point if it is constant.
func (v *View) direction() draw.Point { return v.plane.arrow(v.family.Utility()).Unit() }

// turnTo returns the change that points the utility another way, and keeps its
// average and its spread unless they would pass what a link holds.
func (v *View) turnTo(angle float64) []spec.Change {
	old, x := v.family.Utility(), v.plane.utility(heading(angle))
	size := spec.Round(floats.Norm(centred(old), 2), 2) // rounded, so that it does not drift from turn to turn
	if size == 0 {
		size = 1
	}
	floats.Scale(size/floats.Norm(x, 2), x)
	average := widget.Snap(floats.Sum(old)/outcomes, size/10)
	floats.AddConst(average, x)
	shrink := min(1, 0.9*spec.Largest/floats.Norm(x, math.Inf(1)))
	for i := range x {
		x[i] = widget.Snap(shrink*x[i], shrink*size/100)
	}
	return []spec.Change{spec.Utility.To(spec.Format(x...))}
}

// nudge turns the utility clockwise by three degrees for each step right or up.
func (v *View) nudge(steps draw.Point) []spec.Change {
	return v.turnTo(angle(v.direction()) + (steps.X-steps.Y)*math.Pi/60)
}
