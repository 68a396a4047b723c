package agent

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

var sampling = Kind{
	Name: "randml", Label: "Sampling", Symbol: "Rand ML(u)", cost: 25,
	Help: "Draws a reward for each action from the least informative law with its mean, and takes the best draw.",
	rule: func(p *Policy) rule {
		levels := p.layout.Levels
		if len(levels) <= 2 {
			p.loop = func(a *Agent, steps []world.Step) { following(sampleTwo(), meanOnly)(a, steps) }
			return sampleTwo()
		}
		p.cost += 10 * len(levels)
		return newFamily(levels).sample
	},
}

// sampleTwo is the rule on two levels, where the mean fixes the law.
func sampleTwo() rule {
	return func(a *Agent, r *row) world.Action {
		bits, bottom, span := a.stream.Uint64(), a.bottom, a.span
		return a.oneOf(bit(bottom+float64(span*random.Third(bits)) < r[0].mean) |
			bit(bottom+float64(span*random.Third(bits>>21)) < r[1].mean)<<1 |
			bit(bottom+float64(span*random.Third(bits>>42)) < r[2].mean)<<2)
	}
}

// sample scores each action by the rank of a level drawn by inverse CDF.
func (f *family) sample(a *Agent, r *row) world.Action {
	bits := a.stream.Uint64()
	u0, u1, u2 := random.Third(bits), random.Third(bits>>21), random.Third(bits>>42)
	k0, k1, k2 := f.knot(r[0].mean), f.knot(r[1].mean), f.knot(r[2].mean)
	d0, d1, d2 := r[0].mean-k0.mean, r[1].mean-k1.mean, r[2].mean-k2.mean
	var rank0, rank1, rank2 int
	for i := range k0.cdf {
		rank0 += bit(u0 > k0.cdf[i].at(d0))
		rank1 += bit(u1 > k1.cdf[i].at(d1))
		rank2 += bit(u2 > k2.cdf[i].at(d2))
	}
	return a.oneOf(best(float64(rank0), float64(rank1), float64(rank2)))
}
