package shannon

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

const (
	// aim is the gap at which an ascent stops. It is well under [Tolerance]
	// because I and U settle more slowly than the gap does.
	aim           = 1e-12
	maxIterations = 500
	expWork       = 16 // an exponential's cost, in multiplications
)

// phase is what an ascent does next.
type phase uint8

const (
	finished phase = iota
	preparing
	choosing
	modelling
)

// ascent maximises Σ_s P(s)·ln z(s) over the marginal q at one β, where
// z = Kq and K = exp(−β·regret). It works in short steps.
type ascent struct {
	*Problem
	beta    float64
	unit    float64 // min(β·scale, 1), the size of the gradient
	phase   phase
	improve bool // false to measure q as it is

	// At small β all of K is near 1, so both K and z are kept less an offset of 1.
	offset  float64
	kernel  []float64
	z       []float64
	inverse []float64 // P(s)/z(s)
	q       []float64
	r       []float64 // the gradient, Σ_s P(s)·K/z − 1
	gap     float64   // ln(1 + max r)

	model      model
	modelZ     []float64 // z where the model's Hessian was taken; empty if it has none
	change     []float64 // the share by which a full step changes z
	newton     bool      // whether the last step was Newton's
	iterations int
	bestGap    float64
	idle       int // iterations since bestGap last halved
}

func newAscent(p *Problem) ascent {
	n, m := len(p.live), len(p.alike)
	c := ascent{
		Problem: p, kernel: make([]float64, n*m), q: make([]float64, m), r: make([]float64, m),
		z: make([]float64, n), inverse: make([]float64, n), modelZ: make([]float64, n), change: make([]float64, n),
	}
	c.model = newModel(c.q, c.r, n)
	return c
}

// begin starts from the present q, at a β > 0 that may be infinite.
func (c *ascent) begin(beta float64, improve bool) {
	c.beta, c.unit, c.improve, c.phase = beta, min(beta*c.scale, 1), improve, preparing
	c.gap, c.bestGap, c.iterations, c.idle = math.Inf(1), math.Inf(1), 0, 0
	c.modelZ, c.newton = c.modelZ[:0], false
}

// step returns the work that it did, in multiplications.
func (c *ascent) step() (work int) {
	switch c.phase {
	case preparing:
		c.prepare()
		c.phase = choosing
		return expWork * len(c.kernel)
	case choosing:
		c.choose()
		return 6 * len(c.kernel)
	}
	work, done := c.model.step()
	if done {
		c.phase = choosing
		c.lineSearch()
	}
	return work
}

// prepare fills the kernel. At the optimum z(s) ≥ P(s), so entries far below
// that are 0, and a state that the start leaves far below it gets its best action.
func (c *ascent) prepare() {
	c.offset = 0
	if c.unit < 1 {
		c.offset = 1
	}
	cutoff := c.change
	for s, weight := range c.weight {
		cutoff[s] = math.Log(weight) - 50
	}
	for a := range c.q {
		k := c.column(c.kernel, a)
		for s, regret := range c.column(c.regret, a) {
			switch exponent := -c.beta * regret; {
			case regret == 0:
				k[s] = 1 - c.offset
			case c.offset == 1:
				k[s] = math.Expm1(exponent)
			case exponent < cutoff[s]:
				k[s] = 0
			default:
				k[s] = math.Exp(exponent)
			}
		}
	}
	c.mix()
	for s, weight := range c.weight {
		if c.offset+c.z[s] < weight/2 {
			c.q[c.best[s]] += weight
		}
	}
}

// mix normalises q and computes z.
func (c *ascent) mix() {
	clear(c.z)
	sum := floats.Sum(c.q)
	for a := range c.q {
		if c.q[a] /= sum; c.q[a] > 0 {
			floats.AddScaled(c.z, c.q[a], c.column(c.kernel, a))
		}
	}
}

// measure computes the gradient and the gap.
func (c *ascent) measure() {
	c.mix()
	for s, z := range c.z {
		c.inverse[s] = c.weight[s] / (c.offset + z)
	}
	level := floats.Dot(c.inverse, c.z)
	for a := range c.r {
		c.r[a] = floats.Dot(c.inverse, c.column(c.kernel, a)) - level
	}
	c.gap = math.Log1p(max(floats.Max(c.r), 0))
}

// choose stops, takes a Blahut–Arimoto step, or begins a Newton step. The
// former is cheap and rights the scale of each mass at once, but cannot change
// the support. It is taken far from the optimum, and for as long as it is quick.
func (c *ascent) choose() {
	before := c.gap
	c.measure()
	if c.idle++; c.gap < c.bestGap/2 {
		c.bestGap, c.idle = c.gap, 0
	}
	stalled := c.idle > 3 && c.gap < 100*aim*c.unit || c.idle > 20 && c.gap < Tolerance
	if !c.improve || c.gap <= aim*c.unit || stalled || c.iterations == maxIterations {
		c.phase = finished
		return
	}
	c.iterations++
	quick := c.gap < before/2
	if c.newton && c.gap > 0.1 || !c.newton && quick {
		for a, r := range c.r {
			c.q[a] *= max(1+r, 0)
		}
		c.newton = false
		return
	}
	if !quick || !c.hessianHolds() {
		c.takeHessian()
	}
	c.model.begin()
	c.newton, c.phase = true, modelling
}

// hessianHolds reports whether the last Hessian is near enough, and dear
// enough to factor, to be used again.
func (c *ascent) hessianHolds() bool {
	for s, z := range c.modelZ {
		if math.Abs(c.z[s]-z) > 0.1*(c.offset+z) {
			return false
		}
	}
	return len(c.modelZ) > 0 && len(c.model.free) >= 32
}

// takeHessian sets W = √P·(K/z − 1), for which the Hessian is −WᵀW.
func (c *ascent) takeHessian() {
	m, scale := &c.model, c.change
	if len(c.modelZ) == 0 {
		copy(m.y, c.q)
	}
	c.modelZ = append(c.modelZ[:0], c.z...)
	for s, z := range c.z {
		scale[s] = math.Sqrt(c.weight[s]) / (c.offset + z)
	}
	for a, w := range m.w {
		floats.Mul(floats.SubTo(w, c.column(c.kernel, a), c.z), scale)
	}
	m.kappa, m.minGain = max(c.unit*c.unit, 1e-200), aim*c.unit/4
	m.forget()
}

// lineSearch moves q toward the model's optimum, as far as the true objective
// keeps a share of the promised gain and no z falls by more than 99%.
func (c *ascent) lineSearch() {
	y := c.model.y
	floats.Scale(1/floats.Sum(y), y)
	var total float64
	clear(c.change)
	for a, q := range c.q {
		if d := y[a] - q; d != 0 {
			floats.AddScaled(c.change, d, c.column(c.kernel, a))
			total += d
		}
	}
	for s, z := range c.z {
		c.change[s] = (c.change[s] - total*z) / (c.offset + z)
	}
	slope := floats.Dot(c.weight, c.change)
	for length := 0.99 / max(-floats.Min(c.change), 0.99); slope > 0 && length > 1e-12; length /= 2 {
		var gain float64
		for s, change := range c.change {
			gain += c.weight[s] * math.Log1p(length*change)
		}
		if gain >= 0.1*length*slope {
			blend(c.q, c.q, y, length)
			return
		}
	}
	// The model is lost in rounding. Go on by Blahut–Arimoto, and build it anew.
	for a, r := range c.r {
		c.q[a] *= max(1+r, 0)
	}
	c.modelZ = c.modelZ[:0]
}

// blend sets dst to (1 − share)·from + share·to.
func blend(dst, from, to []float64, share float64) {
	for a := range dst {
		dst[a] = (1-share)*from[a] + share*to[a]
	}
}

// report describes the rule q·K/z, whose own marginal is q·(1 + r).
func (c *ascent) report(dst *sample) {
	var regret, info float64
	used := 0
	for a, q := range c.q {
		if q > 0 && c.r[a] > -1 {
			var sum float64
			k := c.column(c.kernel, a)
			for s, loss := range c.column(c.regret, a) {
				sum += c.inverse[s] * (c.offset + k[s]) * loss
			}
			regret += q * sum
			info -= q * (1 + c.r[a]) * math.Log1p(c.r[a])
			used++
		}
	}
	for s, z := range c.z {
		if c.offset == 1 {
			info -= c.weight[s] * math.Log1p(z)
		} else {
			info -= c.weight[s] * math.Log(z)
		}
	}
	if regret > 0 {
		info -= c.beta * regret
	}
	if used == 1 {
		info = 0
	}
	dst.set(sample{beta: c.beta, info: max(info, 0), regret: regret, gap: c.gap, q: c.q})
}
