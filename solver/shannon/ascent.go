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

// ascent finds the optimal rule at one β. That is P(a|s) = q(a)·K(s, a)/z(s), where
//
//	K(s, a) = exp(−β·regret(s, a))   is the kernel,
//	z(s) = Σ_a q(a)·K(s, a)          normalises the rule in each state,
//
// and q is the marginal over actions that maximises the objective Σ_s P(s)·ln z(s). The
// ascent climbs that objective in short steps.
type ascent struct {
	*Problem
	beta    float64
	unit    float64 // min(β·scale, 1), the size of the gradient
	phase   phase
	improve bool // false to measure q as it is

	// The kernel, a column for each action. At small β it is near 1 wherever it matters, and
	// would lose its digits. So a state's K and z are both kept less an offset, which is 0 or 1.
	kernel []float64
	offset []float64 // by state
	cutoff []float64 // by state: the ln K below which K counts as 0

	// Where the ascent stands.
	q           []float64 // by action
	z           []float64 // by state
	weightOverZ []float64 // P(s)/z(s)
	r           []float64 // by action: the gradient, Σ_s P(s)·K/z − 1
	gap         float64   // the duality gap, ln(1 + max r)

	otherStart []float64 // another q to start from, if it is better; or nil
	ownStart   []float64 // keeps q while that one is tried

	// Newton's method.
	model    model
	modelZ   []float64 // z where the model's Hessian was taken; empty if it has none
	rowScale []float64 // √P(s)/z(s) there
	change   []float64 // by state: the share by which a full step changes z
	newton   bool      // whether the last step was Newton's

	iterations int
	bestGap    float64
	idle       int // iterations since bestGap last halved
}

func newAscent(p *Problem) ascent {
	states, actions := len(p.live), len(p.alike)
	c := ascent{
		Problem:     p,
		kernel:      make([]float64, states*actions),
		offset:      make([]float64, states),
		cutoff:      make([]float64, states),
		q:           make([]float64, actions),
		z:           make([]float64, states),
		weightOverZ: make([]float64, states),
		r:           make([]float64, actions),
		ownStart:    make([]float64, actions),
		modelZ:      make([]float64, states),
		rowScale:    make([]float64, states),
		change:      make([]float64, states),
	}
	for s, weight := range p.weight {
		c.cutoff[s] = math.Log(weight) - cutoffDepth
	}
	c.model = newModel(c.q, c.r, states)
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
	for s, weight := range c.weight {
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
			case exponent < c.cutoff[s]:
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
		c.tryOtherStart()
	}
	// At small β, a q that does worse than the best blind action gives way to that action.
	if c.improve && c.unit < 1 && !(c.objective() >= -c.beta*c.blindRegret) {
		clear(c.q)
		c.q[c.blind] = 1
		c.mix()
	}
	// A state whose z is far too small gets more of its best action.
	for s, weight := range c.weight {
		if c.offset[s]+c.z[s] < weight/2 {
			c.q[c.best[s]] += weight
		}
	}
}

// tryOtherStart moves q to otherStart, if the objective is higher there.
func (c *ascent) tryOtherStart() {
	own := c.objective()
	copy(c.ownStart, c.q)
	copy(c.q, c.otherStart)
	c.mix()
	if isBetter := c.objective() > own; !isBetter {
		copy(c.q, c.ownStart)
		c.mix()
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
		c.weightOverZ[s] = c.weight[s] / (c.offset[s] + z)
	}
	// Both sums lack the offsets, which cancel. With them, the level would be Σ P(s) = 1.
	level := dot(c.weightOverZ, c.z)
	for a := range c.r {
		c.r[a] = dot(c.weightOverZ, c.column(c.kernel, a)) - level
	}
	c.gap = math.Log1p(max(floats.Max(c.r), 0))
}

// report describes the rule q·K/z, whose own marginal is q·(1 + r). Its information is
// −β·regret − Σ_s P(s)·ln z(s), less the divergence of that marginal from q.
func (c *ascent) report(dst *sample) {
	var regret, info float64
	used := 0
	for a, q := range c.q {
		if q > 0 && c.r[a] > -1 {
			var sum float64
			k := c.column(c.kernel, a)
			for s, loss := range c.column(c.regret, a) {
				sum += c.weightOverZ[s] * (c.offset[s] + k[s]) * loss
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
