package shannon

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

const (
	// farGap is the gap above which Newton's model is too poor to use twice in a row.
	farGap = 0.1
	// minShrink is the least factor by which a Blahut–Arimoto step multiplies a mass.
	minShrink = 1e-8

	// A Hessian is used again while no z has changed by more than this share, and only
	// with enough free actions to make it costly to factor.
	maxHessianDrift = 0.1
	minFreeToReuse  = 32

	// A step of the line search lowers no z by more than maxFall of itself, and must give
	// minGainShare of the gain that its slope promises.
	maxFall       = 0.99
	minGainShare  = 0.1
	minStepLength = 1e-12
)

// choose stops, takes a Blahut–Arimoto step, or begins a Newton step. The
// former is cheap and rights the scale of each mass at once, but cannot change
// the support. It is taken far from the optimum, and for as long as it is quick.
func (c *ascent) choose() {
	before := c.gap
	c.measure()
	c.idle++
	if c.gap < c.bestGap/2 {
		c.bestGap, c.idle = c.gap, 0
	}
	if !c.improve || c.gap <= aim*c.unit || c.hasStalled() || c.iterations == maxIterations {
		c.phase = finished
		return
	}
	c.iterations++
	halved := c.gap < before/2
	if c.newton && c.gap > farGap || !c.newton && halved {
		c.blahutArimoto()
		return
	}
	if !halved || !c.hessianHolds() {
		c.takeHessian()
	}
	c.model.begin()
	c.newton = true
	c.phase = modelling
}

// hasStalled reports whether the gap is good enough and has stopped falling. The nearer
// it is to the aim, the sooner the ascent gives up.
func (c *ascent) hasStalled() bool {
	const (
		nearAim   = 100 * aim
		shortWait = 3 // iterations
		longWait  = 20
	)
	return c.idle > shortWait && c.gap < nearAim*c.unit || c.idle > longWait && c.gap < Tolerance
}

// blahutArimoto replaces q with its rule's marginal. The floor keeps the only
// good action of a very rare state from being rounded away.
func (c *ascent) blahutArimoto() {
	for a, r := range c.r {
		c.q[a] *= max(1+r, minShrink)
	}
	c.newton = false
}

// hessianHolds reports whether the last Hessian is near enough, and costly
// enough to factor, to be used again.
func (c *ascent) hessianHolds() bool {
	for s, z := range c.modelZ {
		if math.Abs(c.z[s]-z) > maxHessianDrift*(c.offset[s]+z) {
			return false
		}
	}
	return len(c.modelZ) > 0 && len(c.model.free) >= minFreeToReuse
}

// takeHessian sets W = √P·(K/z − 1), for which the Hessian is −WᵀW.
func (c *ascent) takeHessian() {
	m := &c.model
	if len(c.modelZ) == 0 {
		copy(m.y, c.q)
	}
	c.modelZ = append(c.modelZ[:0], c.z...)
	for s, z := range c.z {
		c.rowScale[s] = math.Sqrt(c.weight[s]) / (c.offset[s] + z)
	}
	for a, w := range m.w {
		floats.Mul(floats.SubTo(w, c.column(c.kernel, a), c.z), c.rowScale)
	}
	m.kappa = max(c.unit*c.unit, 1e-200)
	m.minGain = aim * c.unit / 4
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
			addScaled(c.change, d, c.column(c.kernel, a))
			total += d
		}
	}
	for s, z := range c.z {
		c.change[s] = (c.change[s] - total*z) / (c.offset[s] + z)
	}
	slope := dot(c.weight, c.change)
	longest := maxFall / max(-floats.Min(c.change), maxFall)
	for length := longest; slope > 0 && length > minStepLength; length /= 2 {
		var gain float64
		for s, change := range c.change {
			gain += c.weight[s] * math.Log1p(length*change)
		}
		if gain >= minGainShare*length*slope {
			blend(c.q, c.q, y, length)
			return
		}
	}
	// The model is lost in rounding. Go on by Blahut–Arimoto, and build it anew.
	c.blahutArimoto()
	c.modelZ = c.modelZ[:0]
}

// blend sets dst to (1 − share)·from + share·to.
func blend(dst, from, to []float64, share float64) {
	for a := range dst {
		dst[a] = (1-share)*from[a] + share*to[a]
	}
}
