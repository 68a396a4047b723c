package agent

import "github.com/infotrail/infotrail/solver/random"

var noisy = Kind{
	Name: "noisy", Label: "Noisy", Symbol: "Noisy E{u}", cost: 25,
	Help: "Adds normal noise to each mean, as wide as that action's rewards have varied, and takes the best.",
	rule: func(*Policy) rule { return noisyMeans },
}

func noisyMeans(a *Agent, r *row) (left, stay, right float64) {
	bits := a.stream.Uint64()
	return r[0].mean + float64(r[0].deviation*random.Normal(bits)),
		r[1].mean + float64(r[1].deviation*random.Normal(bits>>21)),
		r[2].mean + float64(r[2].deviation*random.Normal(bits>>42))
}
