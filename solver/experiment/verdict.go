package experiment

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Quantity is something that is measured in the runs.
type Quantity int

// The quantities, which are those of a [Result].
const (
	Reward  Quantity = iota // the total collected
	Percent                 // that total as a percentage of what is on offer
	Info                    // I(x; y), in nats
	Regret                  // on a bandit
	// Knowledge, on a bandit, is KL(q‖flat) in nats, where q is each arm's share of the
	// pulls. It is of all runs together, so it has no deviation and cannot be compared.
	Knowledge
)

// Stat returns the mean and the deviation of a quantity at the end of the runs.
func (r *Result) Stat(q Quantity) Stat {
	switch q {
	case Percent:
		return r.Percent
	case Info:
		return r.Info
	}
	return r.StatAt(q, len(r.Curve)-1)
}

// StatAt returns Reward, Regret or Knowledge at one of [Job.Marks], which is given by its index.
func (r *Result) StatAt(q Quantity, mark int) Stat {
	switch {
	case q == Reward:
		return r.Curve[mark]
	case q == Regret && r.isOfBandit():
		return r.regretCurve[mark]
	case q == Knowledge && r.isOfBandit():
		return Stat{Mean: r.knowledge(mark)}
	}
	return Stat{}
}

func (r *Result) isOfBandit() bool { return r.pulls != nil }

// values returns a quantity in each run, as numbers that must be multiplied by a scale.
// They are NaN if the runs have no such quantity.
func (r *Result) values(q Quantity) (byRun []float64, scale float64) {
	switch {
	case q == Reward:
		return r.rewards, 1
	case q == Percent:
		return r.rewards, r.percent
	case q == Info:
		return r.infos, 1
	case q == Regret && r.isOfBandit():
		return r.regrets, 1
	}
	return r.rewards, math.NaN()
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
	differences := make([]float64, runs)
	for _, pair := range pairs {
		more, moreScale := pair.More.values(q)
		less, lessScale := pair.Less.values(q)
		for run := range differences {
			differences[run] += float64(more[run]*moreScale) - float64(less[run]*lessScale)
		}
	}
	if len(pairs) > 1 {
		for run := range differences {
			differences[run] /= float64(len(pairs))
		}
	}
	return CompareRuns(differences)
}

// Score is the greater the better an agent has done. It is the mean reward or, on a bandit,
// the mean regret with its sign turned, which leaves out the luck of the draws.
func (r *Result) Score() float64 {
	if r.isOfBandit() {
		return -r.Regret.Mean
	}
	return r.Reward.Mean
}

// Against judges the claim that r has a greater [Result.Score] than another result with
// the same luck: that it collects more or, on a bandit, has less regret.
func (r *Result) Against(other *Result) Comparison {
	if r.isOfBandit() {
		return Compare(Regret, Pair{More: other, Less: r})
	}
	return Compare(Reward, Pair{More: r, Less: other})
}

// CompareRuns judges the claim that any difference is positive, from its value in each run.
func CompareRuns(differences []float64) Comparison {
	runs := len(differences)
	s := statOf(differences)
	reach := math.Inf(1)
	if runs > 1 {
		reach = IntervalScale(runs) * s.SD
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

// IntervalScale returns how far Student's 95% interval of a mean reaches each way, in
// standard deviations of the runs. It needs two runs.
func IntervalScale(runs int) float64 {
	return studentQuantile(float64(runs-1)) / math.Sqrt(float64(runs))
}

// studentQuantile returns the t that Student's law exceeds in size with
// probability 5%.
func studentQuantile(freedom float64) float64 {
	x := mathext.InvRegIncBeta(freedom/2, 0.5, 0.05)
	return math.Sqrt(freedom * (1 - x) / x)
}
