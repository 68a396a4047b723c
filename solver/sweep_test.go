package solver_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

var sweepSize = flag.Int("sweep", 165, "how many extreme problems to check against long arithmetic")

// extremeProblem returns a few outcomes, some of them rare, far away or nearly
// tied, by factors of up to 10^decades.
func extremeProblem(random *rand.Rand, alpha, decades float64) problem {
	p := problem{alpha: alpha}
	scale := []float64{1, 1, magnitude(random, -decades/2, decades/2)}[random.IntN(3)]
	for i := range 2 + random.IntN(4) {
		x := float64(i)
		switch random.IntN(6) {
		case 0:
			x = random.NormFloat64()
		case 1:
			x = random.NormFloat64() * magnitude(random, -decades/2, decades/2)
		case 2:
			x = float64(random.IntN(2)) + magnitude(random, -decades, 0)
		}
		weight := 0.1 + random.Float64()
		if random.IntN(5) < 2 {
			weight = magnitude(random, -decades/max(1, alpha-1, 2*(1-alpha)), 0)
		}
		p.utility, p.prior = append(p.utility, x*scale), append(p.prior, weight)
	}
	return p
}

// magnitude returns a number between two powers of ten.
func magnitude(random *rand.Rand, from, to float64) float64 {
	return math.Pow(10, from+(to-from)*random.Float64())
}

// question picks a point of a family by one of β, I and U.
type question struct {
	given  string
	value  float64
	branch solver.Branch
}

func (q question) ask(f solver.Family) (solver.Point, error) {
	switch q.given {
	case "β":
		return f.AtBeta(q.value)
	case "I":
		return f.AtInfo(q.value, q.branch)
	}
	return f.AtMean(q.value)
}

// extremeQuestions returns one question of each kind.
func extremeQuestions(random *rand.Rand, f solver.Discrete, decades float64) []question {
	oneOf := func(values ...float64) float64 { return values[random.IntN(len(values))] }
	slight := func() float64 { return magnitude(random, -decades, 0) }
	lo, hi := f.Range()
	beta := oneOf(-1, 1) * min(magnitude(random, -3, oneOf(3, decades))/(hi-lo), 1e300)
	branch := solver.Branch(random.IntN(2))
	info := oneOf(random.ExpFloat64(), slight(), random.Float64()*min(f.MaxInfo(branch), 50))
	sorted := slices.Sorted(slices.Values(f.Utility()))
	i := random.IntN(len(sorted) - 1)
	mean := sorted[i] + (sorted[i+1]-sorted[i])*oneOf(random.Float64(), slight())
	return []question{{given: "β", value: beta}, {"I", info, branch}, {given: "U", value: mean}}
}

// check holds an answer to its question, and to the truth at a β within 1e-11 of its own.
func (p problem) check(f solver.Discrete, q question, got solver.Point) error {
	answered := map[string]float64{"β": got.Beta, "I": got.Info, "U": got.Mean}[q.given]
	saturates := q.given == "I" && q.value >= f.MaxInfo(q.branch)*(1-1e-15)
	if answered != q.value && !saturates {
		return errors.New("it misses its target")
	}
	beta := got.Beta
	if got.Status == solver.Overflowed {
		lo, hi := f.Range()
		if reached := p.at(math.Copysign(min(1e280/(hi-lo), 1e300), beta)).info; reached > got.Info {
			return fmt.Errorf("a finite β reaches the information %v", reached)
		}
	}
	if math.IsInf(beta, 0) {
		return nil
	}
	a, b := p.at(beta*(1-1e-11)), p.at(beta/(1-1e-11))
	between := func(x, a, b, slack float64) bool {
		return x >= min(a, b)-slack && x <= max(a, b)+slack
	}
	origin := 0.0 // a given mean is held to the spread about it, and a computed one to its terms' size
	if q.given == "U" && beta != 0 {
		origin = q.value
	}
	measure, size := f.Measure(nil, beta), 0.0
	for i, mu := range measure {
		if !between(mu, a.measure[i], b.measure[i], 1e-9) {
			return fmt.Errorf("its measure is %v, want %v", measure, a.measure)
		}
		size += max(a.measure[i], b.measure[i]) * math.Abs(p.utility[i]-origin)
	}
	lo, hi := f.Range()
	missA, missB := rounded(sub(a.mean, long(got.Mean))), rounded(sub(b.mean, long(got.Mean)))
	if !between(0, missA, missB, 1e-9*size+1e-150*(hi-lo)) {
		return fmt.Errorf("want the mean %.17g", a.mean)
	}
	if !between(got.Info, a.info, b.info, 1e-9*a.info+1e-24) {
		return fmt.Errorf("want the information %v", a.info)
	}
	return nil
}

// Every answer is right. Only problems that span hundreds of decades may be refused.
func TestExtremeProblemsAgainstLongArithmetic(t *testing.T) {
	t.Parallel()
	alphas := []float64{0, 0.5, 0.75, 1 - 0x1p-30, 1, 1 + 0x1p-30, 1.125, 1.5, 2, 3, 9}
	for seed := range *sweepSize {
		random := rand.New(rand.NewPCG(uint64(seed), 9))
		decades := []float64{16, 40, 280}[seed%3]
		p := extremeProblem(random, alphas[seed%len(alphas)], decades)
		f := must(solver.NewAlpha(p.utility, p.prior, p.alpha))
		if lo, hi := f.Range(); lo == hi {
			continue
		}
		for _, q := range extremeQuestions(random, f, decades) {
			got, err := q.ask(f)
			if errors.Is(err, solver.ErrLimit) && decades > 100 {
				t.Logf("seed %d: %v", seed, err)
				continue
			}
			if err == nil {
				err = p.check(f, q, got)
			}
			if err != nil {
				t.Errorf("seed %d: %+v at %v gives %+v: %v", seed, p, q, got, err)
			}
		}
	}
}

// The guard against a missed target must not refuse what a student can reach by
// dragging: any α, near ties, and values that creep up to an end of the branch.
func TestPlausibleProblemsAreNeverRefused(t *testing.T) {
	t.Parallel()
	for seed := range 20 * *sweepSize {
		random := rand.New(rand.NewPCG(uint64(seed), 10))
		alpha := []float64{0, 1, random.Float64(), 1 + random.Float64(), 10 * random.Float64()}[seed%5]
		p := extremeProblem(random, alpha, 16)
		f := must(solver.NewAlpha(p.utility, p.prior, alpha))
		lo, hi := f.Range()
		if lo == hi {
			continue
		}
		nearly := 1 - magnitude(random, -16, 0)
		for _, q := range append(extremeQuestions(random, f, 16),
			question{given: "I", value: nearly * min(f.MaxInfo(solver.Upper), 1e6)},
			question{given: "U", value: min(lo+nearly*(hi-lo), hi)},
		) {
			got, err := q.ask(f)
			measure := f.Measure(nil, got.Beta)
			if err != nil || !(math.Abs(f.Mean(measure)-got.Mean) <= 1e-9*max(-lo, hi)) {
				t.Errorf("seed %d: %+v at %v gives %+v and %v: %v", seed, p, q, got, measure, err)
			}
		}
	}
}
