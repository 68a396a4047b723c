package lens

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/solver/pace"
	"gonum.org/v1/gonum/floats"
)

const (
	// mostDistinct is the most totals that stay separate outcomes: the levels of
	// the largest world. More are binned.
	mostDistinct = 65
	// mostBins is the longest prior that binned rewards take.
	mostBins = 127
	// roundBins is about the most bins that rewards fall into when no prior says.
	roundBins = 16
	// maxReward keeps sums and squares of recorded rewards finite.
	maxReward = 1e100
)

var errNeedsReward = errors.New(
	"recorded rewards have no cells or actions, so they need the reward lens")

// FromRewards prepares the Reward lens for recorded rewards. With it come the
// outcome of each cycle of each series, or NoOutcome before the first full span.
//
// If there are more than 65 distinct totals, they fall into equal bins, one for
// each weight of the prior, or about a dozen with round edges if prior is nil
// (flat). A bin's utility is the mean of the totals in it.
func FromRewards(c Config, series [][]float64, prior []float64) (*Lens, [][]int8, error) {
	if err := c.Validate(); err != nil {
		return nil, nil, err
	}
	if c.Kind != Reward {
		return nil, nil, errNeedsReward
	}
	c.Horizon = max(c.Horizon, 1)
	if c.Flat {
		prior = nil
	}
	r := recorded{series: series, horizon: c.Horizon, loop: pace.Loop{Pacer: c.Pacer}}
	if err := r.survey(); err != nil {
		return nil, nil, err
	}
	l := &Lens{Config: c}
	var outcomes [][]int8
	switch {
	case len(r.distinct) <= mostDistinct:
		outcomes = r.separate(&l.Outcomes)
	case len(prior) <= mostBins:
		outcomes = r.bin(&l.Outcomes, len(prior))
	default:
		return nil, nil, fmt.Errorf("the prior has %d weights; binned rewards take at most %d",
			len(prior), mostBins)
	}
	if err := r.loop.Err(); err != nil {
		return nil, nil, err
	}
	return l, outcomes, l.Outcomes.setPrior(prior)
}

func (o *Outcomes) setPrior(weights []float64) error {
	if len(weights) == 0 {
		o.Prior = flat(len(o.Names))
		return nil
	}
	if len(weights) != len(o.Names) {
		return fmt.Errorf("the prior has %d weights, but the data has %d outcomes: %.200s",
			len(weights), len(o.Names), strings.Join(o.Names, "; "))
	}
	for i, w := range weights {
		if !(w >= 1/maxReward && w <= maxReward) {
			return fmt.Errorf("the prior gives %v to the outcome %s; each weight must be a positive number",
				w, o.Names[i])
		}
	}
	o.Prior = slices.Clone(weights)
	normalise(o.Prior)
	return nil
}

// recorded is a set of reward series, read as totals over a horizon.
type recorded struct {
	series    [][]float64
	horizon   int
	loop      pace.Loop
	low, high float64
	slack     float64   // totals this near are the same
	distinct  []float64 // ascending; the search stops past mostDistinct
}

// each visits the totals of all full spans in order, some at a time. It gives their series, and
// the last cycle of the first span. The totals are valid only during the visit.
func (r *recorded) each(visit func(series, cycle int, totals []float64)) {
	var totals []float64
	for s, rewards := range r.series {
		firstEnd := min(r.horizon-1, len(rewards))
		for start, ends := range pace.Parts(&r.loop, rewards[firstEnd:]) {
			totals = append(totals[:0], make([]float64, len(ends))...)
			for step := range r.horizon {
				floats.Add(totals, rewards[start+step:][:len(totals)])
			}
			visit(s, firstEnd+start, totals)
		}
	}
}

// check refuses a reward that is out of range, and finds the slack.
func (r *recorded) check() error {
	var largest float64
	for _, rewards := range r.series {
		for start, part := range pace.Parts(&r.loop, rewards) {
			for i, x := range part {
				if math.Abs(x) <= largest {
					continue
				}
				if largest = math.Abs(x); !(largest <= maxReward) {
					return fmt.Errorf(
						"the reward in cycle %d is %v; it must be a number of size at most %v",
						start+i+1, x, maxReward)
				}
			}
		}
	}
	r.slack = relativeSlack * largest
	return r.loop.Err()
}

// survey checks the rewards and finds the range and variety of their totals.
func (r *recorded) survey() error {
	if err := r.check(); err != nil {
		return err
	}
	r.low, r.high = math.Inf(1), math.Inf(-1)
	r.each(func(_, _ int, totals []float64) {
		r.low, r.high = min(r.low, floats.Min(totals)), max(r.high, floats.Max(totals))
		for _, total := range totals {
			if len(r.distinct) > mostDistinct {
				return
			}
			if at := r.find(total); at == len(r.distinct) || r.distinct[at] > total+r.slack {
				r.distinct = slices.Insert(r.distinct, at, total)
			}
		}
	})
	if len(r.distinct) == 0 && r.loop.Err() == nil {
		return fmt.Errorf("the data needs a series of at least %d rewards, the horizon", r.horizon)
	}
	return r.loop.Err()
}

func (r *recorded) find(total float64) int {
	at, _ := slices.BinarySearch(r.distinct, total-r.slack)
	return at
}

// classify returns the outcome of every cycle.
func (r *recorded) classify(outcome func(total float64) int) [][]int8 {
	all := make([][]int8, len(r.series))
	for s, rewards := range r.series {
		all[s] = make([]int8, len(rewards))
		for cycle := range min(r.horizon-1, len(rewards)) {
			all[s][cycle] = NoOutcome
		}
	}
	r.each(func(s, cycle int, totals []float64) {
		outcomes := all[s][cycle:]
		for i, total := range totals {
			outcomes[i] = int8(outcome(total))
		}
	})
	return all
}

// separate makes each distinct total an outcome.
func (r *recorded) separate(o *Outcomes) [][]int8 {
	for _, total := range r.distinct {
		if math.Abs(total) <= r.slack {
			total = 0
		}
		o.Utility = append(o.Utility, total)
		o.Names = append(o.Names, "reward "+number(total, nameDigits))
	}
	return r.classify(r.find)
}

// bin makes outcomes of n equal bins, or of round ones if n is 0. A bin holds
// its lower edge, and the last its upper one too.
func (r *recorded) bin(o *Outcomes, n int) [][]int8 {
	const nudge = 1e-9 // keeps a total on an edge from rounding to below it
	low := r.low
	width := (r.high - r.low) / float64(max(n, 1))
	if n == 0 {
		width = roundUp(width / roundBins)
		low = width * math.Floor(low/width+nudge)
		n = int(math.Ceil((r.high-low)/width - nudge))
	}
	sums, counts := make([]float64, n), make([]float64, n)
	outcomes := r.classify(func(total float64) int {
		i := min(max(int((total-low)/width+nudge), 0), n-1)
		sums[i] += total
		counts[i]++
		return i
	})
	// Edges far from 0 need more digits to tell them apart.
	const leastDigits = 4
	digits := leastDigits + int(max(0, math.Log10(max(r.high, -r.low)/width)))
	edge := func(i int) string {
		x := low + float64(i)*width
		if math.Abs(x) < nudge*width {
			x = 0
		}
		return number(x, digits)
	}
	for i := range n {
		utility := low + (float64(i)+0.5)*width
		if counts[i] > 0 {
			utility = sums[i] / counts[i]
		}
		o.Utility = append(o.Utility, utility)
		o.Names = append(o.Names, edge(i)+" to "+edge(i+1))
	}
	return outcomes
}

// roundUp returns the least of 1, 2 and 5 times a power of ten that reaches x.
func roundUp(x float64) float64 {
	x = max(x, 1e-300)
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= x {
			return factor * power
		}
	}
	return 10 * power
}
