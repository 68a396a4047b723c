// Package duality is the model of an information ball, with one utility and one
// move from the prior to measure against it.
package duality

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
)

// Outcomes is the number of outcomes. With three, the utilities less constants are a plane.
const Outcomes = 3

// Config is what a model is made from.
type Config struct {
	Family  solver.Discrete // the utility x, the prior ν and the kind of information
	Radius  float64         // of the ball, in nats
	Measure []float64       // any measure μ
}

// Model is the ball, and what it says of the utility and of the move to the measure.
type Model struct {
	Config
	Ball    solver.Ball
	Optimum []float64 // the best measure in the ball
	Support float64   // its gain over the prior, h(x)

	Move        []float64 // v = μ − ν
	Gain        float64   // ⟨x, v⟩
	There, Back float64   // p(v) and p(−v)
}

// New returns the model of a configuration.
func New(c Config) (*Model, error) {
	ball, err := c.Family.Ball(c.Radius)
	if err != nil {
		return nil, err
	}
	const rounding = 1e-14
	prior := c.Family.Prior()
	if floats.Distance(c.Measure, prior, 1) < rounding {
		c.Measure = prior
	}
	x := Centred(c.Family.Utility())
	move := floats.SubTo(make([]float64, Outcomes), c.Measure, prior)
	optimum, errOptimum := ball.Optimum(nil, x)
	support, errSupport := ball.Support(x)
	there, errThere := ball.Distance(c.Measure, prior)
	back, errBack := ball.Distance(prior, c.Measure)
	return &Model{
		Config: c, Ball: ball, Optimum: optimum, Support: support,
		Move: move, Gain: floats.Dot(x, move), There: there, Back: back,
	}, cmp.Or(errOptimum, errSupport, errThere, errBack)
}

// Bound returns h(x)·p(v), which is at least ⟨x, v⟩.
func (m *Model) Bound() float64 {
	if math.IsInf(m.There, 1) {
		return m.There // a ball of radius 0 bounds nothing
	}
	return m.Support * m.There
}

// Centred returns a utility less its plain average. It first takes away one of
// the values, so that a large common offset costs no digits.
func Centred(x []float64) []float64 {
	shifted := []float64{0, x[1] - x[0], x[2] - x[0]}
	floats.AddConst(-floats.Sum(shifted)/Outcomes, shifted)
	return shifted
}
