package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

var noisy = Kind{
	Name: "noisy", Label: "Noisy", Symbol: "Noisy E{u}", cost: 25,
	Help: "Adds normal noise to each mean, as wide as that action's rewards have varied, and takes the best.",
	rule: func(*Policy) rule { return noisyMeans },
}

func noisyMeans(a *Agent, r *row) world.Action {
	bits := a.stream.Uint64()
	scale := a.World.Scale
	return a.oneOf(best(
		r[0].mean+float64(r[0].deviation(scale)*random.Normal(bits)),
		r[1].mean+float64(r[1].deviation(scale)*random.Normal(bits>>21)),
		r[2].mean+float64(r[2].deviation(scale)*random.Normal(bits>>42)),
	))
}

// deviation returns the standard deviation of the rewards, or 0 with no counts.
func (p *pair) deviation(scale float64) float64 {
	const tiny = 1e-300 // spares a branch for n = 0, and is lost beside any other n
	return math.Sqrt(math.Abs(float64(p.squares*p.n)-float64(p.sum*p.sum))) / (float64(p.n*scale) + tiny)
}
