package experiment

import (
	"cmp"
	"math"

	"github.com/infotrail/infotrail/solver/world"
)

// Stat is the mean and the sample standard deviation of a quantity over runs.
// SD is 0 until there are two.
type Stat struct {
	Mean, SD float64

	squares float64 // of the deviations from the mean
}

// add takes in the nth value, by Welford's method.
func (s *Stat) add(x float64, n int) {
	before := x - s.Mean
	s.Mean += before / float64(n)
	s.squares += float64(before * (x - s.Mean))
	s.SD = math.Sqrt(s.squares / float64(max(n-1, 1)))
}

// Result summarises one agent's finished runs in one world.
type Result struct {
	Runs   int
	Reward Stat // total collected
	// Percent is Reward as a percentage of cycles × Σ rate × prize, over the
	// positive prizes. In a world of penalties alone, it is over their sizes.
	Percent Stat
	Info    Stat   // I(x; y) between reward and cell, in nats
	Curve   []Stat // Reward at each of Job.Marks

	percent        float64   // Percent for a reward of 1
	rewards, infos []float64 // by run, for paired comparisons
}

func (r *Result) add(o *outcome) {
	r.Runs++
	for i := range r.Curve {
		r.Curve[i].add(o.curve[i], r.Runs)
	}
	last := len(r.Curve) - 1
	r.Reward = r.Curve[last]
	r.Percent = Stat{Mean: r.Reward.Mean * r.percent, SD: r.Reward.SD * r.percent}
	r.Info.add(o.info, r.Runs)
	r.rewards, r.infos = append(r.rewards, o.curve[last]), append(r.infos, o.info)
}

// percentScale returns the percentage that a reward of 1 stands for, or 0 if
// nothing is on offer.
func percentScale(w world.Config, cycles int) float64 {
	var prizes, penalties float64
	for _, cell := range w.Cells {
		offer := float64(cell.Rate * cell.Prize)
		prizes += max(offer, 0)
		penalties += max(-offer, 0)
	}
	if scale := 100 / (float64(cycles) * cmp.Or(prizes, penalties)); !math.IsInf(scale, 0) {
		return scale
	}
	return 0
}
