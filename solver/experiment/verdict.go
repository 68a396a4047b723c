package experiment

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Verdict says what runs make of a claim.
type Verdict int

// The verdicts.
const (
	TooClose Verdict = iota // the interval holds 0
	Holds                   // it lies above 0
	Fails                   // it lies below 0
)

// String returns "too close to call", "holds" or "fails".
func (v Verdict) String() string {
	return [...]string{"too close to call", "holds", "fails"}[v]
}

// Comparison is a mean difference that a claim says is positive. Runs with the
// same number share their prize arrivals, so it is taken run by run.
type Comparison struct {
	Runs     int
	Estimate float64
	// Low and High bound Student's 95% confidence interval. They are infinite
	// until there are two runs.
	Low, High float64
	Verdict   Verdict
}

// CompareRewards judges the claim that the agent of one result collects more
// than that of another, by the runs that both have. They may be of different
// jobs, given the same world, cycles and seed.
func CompareRewards(more, less *Result) Comparison {
	difference := func(run int) float64 { return more.rewards[run] - less.rewards[run] }
	return compare(min(more.Runs, less.Runs), difference)
}

// compare judges the differences of runs 0 to runs−1.
func compare(runs int, difference func(run int) float64) Comparison {
	var s Stat
	for run := range runs {
		s.add(difference(run), run+1)
	}
	margin := math.Inf(1)
	if runs > 1 {
		margin = studentQuantile(float64(runs-1)) * s.SD / math.Sqrt(float64(runs))
	}
	c := Comparison{Runs: runs, Estimate: s.Mean, Low: s.Mean - margin, High: s.Mean + margin}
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
