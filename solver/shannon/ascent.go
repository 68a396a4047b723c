package shannon

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/internal/quick"
)

const (
	// aim is the gap at which an ascent stops. It is well under [Tolerance]
	// because I and U settle more slowly than the gap does.
	aim           = 1e-12
	maxIterations = 500
	expWork       = 16 // an exponential's cost, in multiplications
	// An entry of the kernel counts as 0 if its logarithm is this far below ln P(s).
	cutoffDepth = 50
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

	// At small β, K is near 1 wherever it matters. Such a state's K and z are
	// kept less an offset of 1.
	offset     []float64
	kernel     []float64
	z          []float64
	inverse    []float64 // P(s)/z(s)
	q          []float64
	otherStart []float64 // another q to start from, if it is better; or nil
	r          []float64 // the gradient, Σ_s P(s)·K/z − 1
	gap        float64   // ln(1 + max r)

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
		Problem: p,
		offset:  make([]float64, n),
		kernel:  make([]float64, n*m),
		z:       make([]float64, n),
		inverse: make([]float64, n),
		q:       make([]float64, m),
		r:       make([]float64, m),
		modelZ:  make([]float64, n),
		change:  make([]float64, n),
	}
	c.model = newModel(c.q, c.r, n)
	return c
}

// begin starts from the present q, at a β > 0 that may be infinite.
func (c *ascent) begin(beta float64, improve bool) {
	c.beta, c.improve = beta, improve
	c.unit = min(beta*c.scale, 1)
	c.phase = preparing
	c.gap, c.bestGap = math.Inf(1), math.Inf(1)
	c.iterations, c.idle = 0, 0
	c.modelZ = c.modelZ[:0]
	c.newton = false
}

// step does the next piece of the ascent, and returns its work, in multiplications.
func (c *ascent) step() (work int) {
	switch c.phase {
	case preparing:
		c.prepare()
		c.repairStart()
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

// prepare fills the kernel, using two bounds that hold at the optimum:
// z ≥ P(s), so entries far below that are 0; and z ≥ exp(−β·scale/P(s)), since
// the blind action does no better, so an offset loses nothing where that is near 1.
func (c *ascent) prepare() {
	cutoff := c.change // which is spare until the line search
	for s, weight := range c.weight {
		cutoff[s] = math.Log(weight) - cutoffDepth
		c.offset[s] = 0
		if c.unit < min(4*weight, 1) {
			c.offset[s] = 1
		}
	}
	for a := range c.q {
		k := c.column(c.kernel, a)
		for s, regret := range c.column(c.regret, a) {
			switch exponent := -c.beta * regret; {
			case regret == 0:
				k[s] = 1 - c.offset[s]
			case c.offset[s] == 1:
				k[s] = math.Expm1(exponent)
			case exponent < cutoff[s]:
				k[s] = 0
			default:
				k[s] = quick.Exp(exponent)
			}
		}
	}
}

// repairStart brings a poor q within the two bounds of [ascent.prepare], where Newton's
// method works well.
func (c *ascent) repairStart() {
	c.mix()
	if c.otherStart != nil {
		own := c.objective()
		copy(c.r, c.q) // spare until the first measure
		copy(c.q, c.otherStart)
		c.mix()
		if !(c.objective() > own) {
			copy(c.q, c.r)
			c.mix()
		}
	}
	if c.improve && c.unit < 1 && !(c.objective() >= -c.beta*c.blindRegret) {
		clear(c.q)
		c.q[c.blind] = 1
		c.mix()
	}
	for s, weight := range c.weight {
		if c.offset[s]+c.z[s] < weight/2 {
			c.q[c.best[s]] += weight
		}
	}
}

// objective returns Σ_s P(s)·ln z(s).
func (c *ascent) objective() (sum float64) {
	for s, z := range c.z {
		if c.offset[s] == 1 {
			sum += c.weight[s] * math.Log1p(z)
		} else {
			sum += c.weight[s] * math.Log(z)
		}
	}
	return sum
}

// mix normalises q and computes z.
func (c *ascent) mix() {
	clear(c.z)
	sum := floats.Sum(c.q)
	for a := range c.q {
		c.q[a] /= sum
		if c.q[a] > 0 {
			addScaled(c.z, c.q[a], c.column(c.kernel, a))
		}
	}
}

// measure computes the gradient and the gap.
func (c *ascent) measure() {
	c.mix()
	for s, z := range c.z {
		c.inverse[s] = c.weight[s] / (c.offset[s] + z)
	}
	level := dot(c.inverse, c.z)
	for a := range c.r {
		c.r[a] = dot(c.inverse, c.column(c.kernel, a)) - level
	}
	c.gap = math.Log1p(max(floats.Max(c.r), 0))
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
				sum += c.inverse[s] * (c.offset[s] + k[s]) * loss
			}
			regret += q * sum
			info -= q * (1 + c.r[a]) * math.Log1p(c.r[a])
			used++
		}
	}
	info -= c.objective()
	if regret > 0 {
		info -= c.beta * regret
	}
	if used == 1 {
		info = 0
	}
	dst.set(sample{beta: c.beta, info: max(info, 0), regret: regret, gap: c.gap, q: c.q})
}
