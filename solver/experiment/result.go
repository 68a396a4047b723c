package experiment

import (
	"math"

	"github.com/infotrail/infotrail/solver/sim"
)

// Stat is the mean and the sample standard deviation of a quantity over runs.
// SD is 0 until there are two.
type Stat struct {
	Mean, SD float64

	squares float64 // of the deviations from the mean
}

// statOf returns the Stat of values that are all at hand.
func statOf(values []float64) (s Stat) {
	if len(values) == 0 {
		return s
	}
	// Summing from the first value gives equal values an exact mean, and no deviation.
	first := values[0]
	var sum, squares float64
	for _, x := range values {
		sum += x - first
	}
	mean := first + sum/float64(len(values))
	for _, x := range values {
		squares += float64((x - mean) * (x - mean))
	}
	s = Stat{Mean: mean, squares: squares}
	s.setSD(len(values))
	return s
}

// add takes in the nth value, by Welford's method.
func (s *Stat) add(x float64, n int) {
	before := x - s.Mean
	s.Mean += before / float64(n)
	s.squares += float64(before * (x - s.Mean))
	s.setSD(n)
}

// setSD works out SD after n values.
func (s *Stat) setSD(n int) { s.SD = math.Sqrt(s.squares / float64(max(n-1, 1))) }

// Result summarises one agent's finished runs in one world.
type Result struct {
	Runs   int
	Reward Stat // total collected
	// Percent is Reward as a percentage of cycles × the world's offer, which in a
	// row of cells is Σ rate × prize. It is 0 unless the world is a sim.Offerer.
	Percent Stat
	Info    Stat   // I(x; y) between reward and state, in nats
	Curve   []Stat // Reward at each of Job.Marks
	// Regret is how much less the pulls of a bandit are worth, on average, than as many
	// of its best arm. It is 0 in any other world.
	Regret Stat
	// Err is the error of the first run that ended early, or nil. Such a run counts
	// with what it had collected. Only a learner or a world of your own can fail.
	Err error

	percent        float64   // Percent for a reward of 1
	rewards, infos []float64 // by run, for paired comparisons

	// These are nil except on a bandit.
	regrets     []float64   // by run
	regretCurve []Stat      // by mark
	pulls       [][]float64 // of all the runs, by mark and arm
}

func (r *Result) add(o outcome) {
	r.Runs++
	if r.Err == nil {
		r.Err = o.err
	}
	for i := range r.Curve {
		r.Curve[i].add(o.reward(i), r.Runs)
	}
	last := len(r.Curve) - 1
	r.Reward = r.Curve[last]
	r.Percent = Stat{Mean: r.Reward.Mean * r.percent, SD: r.Reward.SD * r.percent}
	r.Info.add(o.info(), r.Runs)
	r.rewards = append(r.rewards, o.reward(last))
	r.infos = append(r.infos, o.info())
	if o.arms > 0 {
		r.addPulls(o)
	}
}

// percentScale returns the percentage that a reward of 1 stands for, or 0 if
// nothing is known to be on offer.
func percentScale(environment sim.Environment, cycles int) float64 {
	offerer, ok := environment.(sim.Offerer)
	if !ok {
		return 0
	}
	scale := 100 / (float64(cycles) * offerer.Offer())
	if math.IsInf(scale, 0) {
		return 0
	}
	return scale
}
