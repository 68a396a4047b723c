package agent

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

var noisy = Kind{
	Name: "noisy", Label: "Noisy", Symbol: "Noisy E{u}", cost: 25,
	Help: "Adds normal noise to each mean, as wide as that action's rewards have varied, and takes the best.",
	rule: func(p *Policy) rule {
		p.reads = withDeviation
		p.loop = func(a *Agent, steps []world.Step) { following(noisyMeans(), withDeviation)(a, steps) }
		return noisyMeans()
	},
}

func noisyMeans() rule {
	return func(a *Agent, r *row) world.Action {
		bits := a.stream.Uint64()
		return a.oneOf(best(
			r[0].mean+float64(r[0].deviation*random.Normal(bits)),
			r[1].mean+float64(r[1].deviation*random.Normal(bits>>21)),
			r[2].mean+float64(r[2].deviation*random.Normal(bits>>42)),
		))
	}
}
