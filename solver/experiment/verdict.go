package experiment

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Quantity is something that is measured in each run.
type Quantity int

// The quantities, which are those of a [Result].
const (
	Reward  Quantity = iota // the total collected
	Percent                 // that total as a percentage of what is on offer
	Info                    // I(x; y), in nats
)

// Stat returns the mean and the deviation of a quantity.
func (r *Result) Stat(q Quantity) Stat {
	return [...]Stat{Reward: r.Reward, Percent: r.Percent, Info: r.Info}[q]
}

// value returns a quantity in one run.
func (r *Result) value(q Quantity, run int) float64 {
	switch q {
	case Percent:
		return float64(r.rewards[run] * r.percent)
	case Info:
		return r.infos[run]
	}
	return r.rewards[run]
}

// Verdict says what the runs make of the claim that a difference is positive.
type Verdict int

// The verdicts.
const (
	TooClose Verdict = iota // the interval holds 0
	Holds                   // it lies above 0
	Fails                   // it lies below 0
)

// Comparison is the mean of a difference that is taken run by run.
type Comparison struct {
	Runs     int
	Estimate float64
	// Low and High bound Student's 95% confidence interval. They are infinite
	// until there are two runs.
	Low, High float64
	Verdict   Verdict
}

// Pair is the results of two agents whose runs have the same luck. They may come
// from different jobs, if those have the same world, cycles and seed.
type Pair struct{ More, Less *Result }

// Compare judges the claim that a quantity is greater in More than in Less, on
// average over one or more pairs. It uses the runs that all the results have.
func Compare(q Quantity, pairs ...Pair) Comparison {
	runs := pairs[0].More.Runs
	for _, pair := range pairs {
		runs = min(runs, pair.More.Runs, pair.Less.Runs)
	}
	return CompareRuns(runs, func(run int) float64 {
		var sum float64
		for _, pair := range pairs {
			sum += pair.More.value(q, run) - pair.Less.value(q, run)
		}
		return sum / float64(len(pairs))
	})
}

// CompareRuns judges the claim that any difference is positive, from its values
// in the runs 0 to runs−1.
func CompareRuns(runs int, difference func(run int) float64) Comparison {
	var s Stat
	for run := range runs {
		s.add(difference(run), run+1)
	}
	reach := math.Inf(1)
	if runs > 1 {
		reach = studentQuantile(float64(runs-1)) * s.SD / math.Sqrt(float64(runs))
	}
	c := Comparison{Runs: runs, Estimate: s.Mean, Low: s.Mean - reach, High: s.Mean + reach}
	switch {
	case c.Low > 0:
		c.Verdict = Holds
	case c.High < 0:
		c.Verdict = Fails
	}
	return c
}

// studentQuantile returns the t that Student's law exceeds in size with
// probability 5%.
func studentQuantile(freedom float64) float64 {
	x := mathext.InvRegIncBeta(freedom/2, 0.5, 0.05)
	return math.Sqrt(freedom * (1 - x) / x)
}
