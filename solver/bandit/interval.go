package bandit

import "math"

// Mean returns what a pull of the machine has brought on average. It needs a pull.
func (p Place) Mean() float64 { return p.Reward / float64(p.Pulls) }

// Interval returns where its pulls so far put the machine's true mean, with about 95%
// confidence, if rewards lie from least to most. It is Wilson's interval for a coin with
// those two faces, which varies as much as any such law can. It needs a pull.
func (p Place) Interval(least, most float64) (low, high float64) {
	const z = 1.959963984540054 // the normal law exceeds it in size with probability 5%
	n, span := float64(p.Pulls), most-least
	share := min(max((p.Mean()-least)/span, 0), 1)
	centre := (n*share + z*z/2) / (n + z*z)
	reach := z * math.Sqrt(n*share*(1-share)+z*z/4) / (n + z*z)
	return least + span*(centre-reach), least + span*(centre+reach)
}
