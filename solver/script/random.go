package script

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/infotrail/infotrail/solver/random"
)

// newRandomModule returns Python's random module, on the learner's own stream. Which
// numbers each function takes from the stream is part of the link format.
func newRandomModule() *namespace {
	a, b := number.named("a"), number.named("b")
	mu, sigma := number.optional("mu"), number.optional("sigma")
	alpha, beta := number.named("alpha"), number.named("beta")
	return newModule("random",
		drawing("random.seed", ignoreSeed, anything.optional("a")),
		drawing("random.random", drawRandom),
		drawing("random.uniform", drawUniform, a, b),
		drawing("random.gauss", drawGauss, mu, sigma),
		drawing("random.normalvariate", drawGauss, mu, sigma),
		drawing("random.expovariate", drawExponential, number.optional("lambd")),
		drawing("random.gammavariate", drawGamma, alpha, beta),
		drawing("random.betavariate", drawBeta, alpha, beta),
		drawing("random.randint", drawRandint, whole.named("a"), whole.named("b")),
		drawing("random.randrange", drawRandrange,
			whole.named("start"), whole.optional("stop"), whole.optional("step")),
		drawing("random.choice", drawChoice, sequence.named("seq")),
		drawing("random.shuffle", drawShuffle, mutable.named("x")),
		drawing("random.sample", drawSample, collection.named("population"), whole.named("k")),
		define("random.choices", randomChoices, sequence.named("population"),
			collection.optional("weights"), collection.optional("cum_weights"), whole.optional("k")),
	)
}

// drawing defines a function that draws from the learner's stream.
func drawing(
	name string, draw func(*random.Stream, arguments) (starlark.Value, error), params ...param,
) *starlark.Builtin {
	return define(name, func(thread *starlark.Thread, args arguments) (starlark.Value, error) {
		return draw(&learnerOf(thread).stream, args)
	}, params...)
}

// ignoreSeed leaves the stream alone: with one seed, all runs would share their luck.
func ignoreSeed(*random.Stream, arguments) (starlark.Value, error) { return starlark.None, nil }

func drawRandom(s *random.Stream, _ arguments) (starlark.Value, error) {
	return starlark.Float(s.Float64()), nil
}

func drawUniform(s *random.Stream, args arguments) (starlark.Value, error) {
	a, b := args.float(0), args.float(1)
	return starlark.Float(a + float64((b-a)*s.Float64())), nil
}

// drawGauss uses Marsaglia's polar method, since random.Normal has no far tails.
func drawGauss(s *random.Stream, args arguments) (starlark.Value, error) {
	for {
		x, y := float64(2*s.Float64())-1, float64(2*s.Float64())-1 // never 0
		if square := float64(x*x) + float64(y*y); square < 1 {
			normal := x * math.Sqrt(-2*log(square)/square)
			return starlark.Float(args.floatOr(0, 0) + float64(args.floatOr(1, 1)*normal)), nil
		}
	}
}

func drawExponential(s *random.Stream, args arguments) (starlark.Value, error) {
	rate := args.floatOr(0, 1)
	if rate == 0 {
		return nil, errors.New("the rate must not be 0")
	}
	return starlark.Float(-log(s.Float64()) / rate), nil
}

// shapes returns the two parameters of a gamma or a beta law.
func shapes(args arguments) (alpha, beta float64, err error) {
	alpha, beta = args.float(0), args.float(1)
	if !(alpha > 0 && beta > 0 && isFinite(alpha+beta)) {
		return 0, 0, fmt.Errorf("alpha and beta must be finite and above 0, not %s and %s",
			brief(args[0]), brief(args[1]))
	}
	return alpha, beta, nil
}

func drawGamma(s *random.Stream, args arguments) (starlark.Value, error) {
	shape, scale, err := shapes(args)
	if err != nil {
		return nil, err
	}
	return starlark.Float(s.Gamma(shape) * scale), nil
}

func drawBeta(s *random.Stream, args arguments) (starlark.Value, error) {
	alpha, beta, err := shapes(args)
	if err != nil {
		return nil, err
	}
	const leastShape = 0.1 // that Stream.Beta takes
	if min(alpha, beta) >= leastShape {
		return starlark.Float(s.Beta(alpha, beta)), nil
	}
	// A gamma draw of a small shape can round to 0, so take its logarithm.
	logGamma := func(shape float64) float64 {
		return log(s.Gamma(shape+1)) + log(s.Float64())/max(shape, random.LeastLog)
	}
	first := logGamma(alpha)
	return starlark.Float(1 / (1 + exp(logGamma(beta)-first))), nil
}

func drawRandint(s *random.Stream, args arguments) (starlark.Value, error) {
	one := starlark.MakeInt(1)
	return drawFromRange(s, args.whole(0), args.whole(1).Add(one), one)
}

func drawRandrange(s *random.Stream, args arguments) (starlark.Value, error) {
	start, stop, step := starlark.MakeInt(0), args.whole(0), starlark.MakeInt(1)
	if args.has(1) {
		start, stop = stop, args.whole(1)
	}
	if args.has(2) {
		step = args.whole(2)
	}
	if step.Sign() == 0 {
		return nil, errors.New("the step must not be 0")
	}
	return drawFromRange(s, start, stop, step)
}

func drawFromRange(s *random.Stream, start, stop, step starlark.Int) (starlark.Value, error) {
	negated := start.Sub(stop).Div(step) // rounds down, so the count rounds up
	if negated.Sign() >= 0 {
		return nil, errors.New("there is no number in that range")
	}
	count, ok := starlark.MakeInt(0).Sub(negated).Uint64()
	if !ok {
		return nil, errors.New("that range has more than 64 bits")
	}
	return start.Add(step.Mul(starlark.MakeUint64(below(s, count)))), nil
}

// below returns a uniform whole number from 0 to n−1, for any n above 0.
func below(s *random.Stream, n uint64) uint64 {
	uneven := -n % n // 2⁶⁴ mod n: without so many draws, each remainder has as many
	for {
		if bits := s.Uint64(); bits >= uneven {
			return bits % n
		}
	}
}

var errEmpty = errors.New("the list is empty")

func drawChoice(s *random.Stream, args arguments) (starlark.Value, error) {
	items := args[0].(starlark.Indexable)
	if items.Len() <= 0 {
		return nil, errEmpty
	}
	return items.Index(int(below(s, uint64(items.Len())))), nil
}

// shuffleFirst moves a random sample of k items, in random order, to the front.
func shuffleFirst(s *random.Stream, items []starlark.Value, k int) {
	for i := range k {
		j := i + int(below(s, uint64(len(items)-i)))
		items[i], items[j] = items[j], items[i]
	}
}

func drawShuffle(s *random.Stream, args arguments) (starlark.Value, error) {
	items := itemsOf(args[0])
	shuffleFirst(s, items, len(items))
	return starlark.None, overwrite(args[0].(*starlark.List), items)
}

func drawSample(s *random.Stream, args arguments) (starlark.Value, error) {
	items, k := itemsOf(args[0]), args.count(1)
	if k < 0 || k > len(items) {
		return nil, fmt.Errorf("k must be from 0 to the number of items, %d, not %s",
			len(items), brief(args[1]))
	}
	shuffleFirst(s, items, k)
	return starlark.NewList(slices.Clone(items[:k])), nil
}

func randomChoices(thread *starlark.Thread, args arguments) (starlark.Value, error) {
	k := 1
	if args.has(3) {
		k = max(args.count(3), 0)
	}
	if err := spendSteps(thread, k); err != nil {
		return nil, err
	}
	items := args[0].(starlark.Indexable)
	if items.Len() <= 0 {
		return nil, errEmpty
	}
	totals, err := runningTotals(args, items.Len())
	if err != nil {
		return nil, err
	}
	s := &learnerOf(thread).stream
	chosen := make([]starlark.Value, k)
	for i := range chosen {
		if totals == nil {
			chosen[i] = items.Index(int(below(s, uint64(items.Len()))))
			continue
		}
		// A target above 0 is never reached first by an item of weight 0.
		target := max(s.Float64()*totals[len(totals)-1], math.SmallestNonzeroFloat64)
		place, _ := slices.BinarySearch(totals, target)
		chosen[i] = items.Index(place)
	}
	return starlark.NewList(chosen), nil
}

// runningTotals returns the cumulative weights of a call of choices, or nil if it has none.
func runningTotals(args arguments, items int) (totals []float64, err error) {
	switch {
	case args.has(1) && args.has(2):
		return nil, errors.New("give weights or cum_weights, not both")
	case args.has(1):
		totals, err = asFloats(args[1])
		for i := 1; i < len(totals); i++ {
			totals[i] += totals[i-1]
		}
	case args.has(2):
		totals, err = asFloats(args[2])
	default:
		return nil, nil
	}
	switch {
	case err != nil:
		return nil, err
	case len(totals) != items:
		return nil, fmt.Errorf("it needs a weight for each of the %d items, and has %d",
			items, len(totals))
	case !isFinite(totals[items-1]):
		return nil, errors.New("each weight must be a finite number")
	case !(totals[0] >= 0) || !slices.IsSorted(totals):
		return nil, errors.New("a weight is negative")
	case totals[items-1] == 0:
		return nil, errors.New("the weights are all 0")
	}
	return totals, nil
}
