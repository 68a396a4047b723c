package script

import (
	"errors"
	"fmt"
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The domains of functions, as their errors describe them.
const (
	anyNumber   = "a number"
	positive    = "a number above 0"
	notNegative = "a number that is 0 or more"
	finite      = "a finite number"
)

var errOverflow = errors.New("the result is too large for a float")

func newMathModule() *namespace {
	x, y := number.named("x"), number.named("y")
	module := newModule("math",
		realFunction("math.sqrt", math.Sqrt, notNegative),
		realFunction("math.exp", exp, anyNumber),
		realFunction("math.expm1", expm1, anyNumber),
		realFunction("math.log2", log2, positive),
		realFunction("math.log10", log10, positive),
		realFunction("math.log1p", log1p, "a number above -1"),
		realFunction("math.lgamma", lgamma, positive),
		realFunction("math.erf", erf, anyNumber),
		realFunction("math.tanh", tanh, anyNumber),
		realFunction("math.sin", sin, finite),
		realFunction("math.cos", cos, finite),
		realFunction("math.fabs", math.Abs, anyNumber),
		rounding("math.floor", math.Floor),
		rounding("math.ceil", math.Ceil),
		rounding("math.trunc", math.Trunc),
		predicate("math.isnan", math.IsNaN),
		predicate("math.isinf", func(x float64) bool { return math.IsInf(x, 0) }),
		predicate("math.isfinite", isFinite),
		define("math.log", mathLog, x, number.optional("base")),
		define("math.pow", mathPow, x, y),
		define("math.copysign", mathCopysign, x, y),
		define("math.isclose", mathIsClose, number.named("a"), number.named("b"),
			number.optional("rel_tol"), number.optional("abs_tol")),
		define("math.fsum", mathFsum, collection.named("numbers")),
		define("math.prod", folding(syntax.STAR, 1),
			collection.named("numbers"), number.optional("start")),
		define("math.factorial", mathFactorial, whole.named("n")),
		define("math.comb", mathComb, whole.named("n"), whole.named("k")),
	)
	constants := map[string]float64{
		"pi": math.Pi, "tau": 2 * math.Pi, "e": math.E, "inf": math.Inf(1), "nan": math.NaN(),
	}
	for name, value := range constants {
		module.members[name] = starlark.Float(value)
	}
	return module
}

// realFunction defines a function of one number.
func realFunction(name string, f func(float64) float64, domain string) *starlark.Builtin {
	return define(name, func(_ *starlark.Thread, args arguments) (starlark.Value, error) {
		result, err := apply(f, args.float(0), domain)
		return starlark.Float(result), err
	}, number.named("x"))
}

// apply returns f(x), or an error where Python has one: if that is newly NaN or infinite.
func apply(f func(float64) float64, x float64, domain string) (float64, error) {
	y := f(x)
	switch {
	case math.IsNaN(y) && !math.IsNaN(x):
		return 0, fmt.Errorf("it needs %s, not %s", domain, showFloat(x))
	case math.IsInf(y, 0) && isFinite(x):
		return 0, fmt.Errorf("for %s, %w", showFloat(x), errOverflow)
	}
	return y, nil
}

// rounding defines a function that makes a number whole.
func rounding(name string, round func(float64) float64) *starlark.Builtin {
	return define(name, func(_ *starlark.Thread, args arguments) (starlark.Value, error) {
		return roundToWhole(args[0], round)
	}, number.named("x"))
}

func roundToWhole(value starlark.Value, round func(float64) float64) (starlark.Value, error) {
	x, ok := value.(starlark.Float)
	if !ok {
		return numeric(value), nil
	}
	if !isFinite(float64(x)) {
		return nil, fmt.Errorf("it needs %s, not %s", finite, brief(x))
	}
	return starlark.NumberToInt(starlark.Float(round(float64(x))))
}

func predicate(name string, holds func(float64) bool) *starlark.Builtin {
	return define(name, func(_ *starlark.Thread, args arguments) (starlark.Value, error) {
		return starlark.Bool(holds(args.float(0))), nil
	}, number.named("x"))
}

func mathLog(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	result, err := apply(log, args.float(0), positive)
	if err != nil || !args.has(1) {
		return starlark.Float(result), err
	}
	switch base := args.float(1); {
	case base <= 0 || base == 1:
		return nil, fmt.Errorf("the base must be above 0 and other than 1, not %s", brief(args[1]))
	case base == 2:
		return starlark.Float(log2(args.float(0))), nil
	default:
		return starlark.Float(result / log(base)), nil
	}
}

func mathPow(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	x, y := args.float(0), args.float(1)
	result := pow(x, y)
	switch {
	case isFinite(result) || !isFinite(x) || !isFinite(y):
		return starlark.Float(result), nil
	case x == 0:
		return nil, errors.New("0 has no negative power")
	case math.IsNaN(result):
		return nil, fmt.Errorf("%s is negative, so it has only whole powers", brief(args[0]))
	}
	return nil, errOverflow
}

func mathCopysign(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	sign := args.float(1)
	if math.IsNaN(sign) {
		sign = 1 // the sign of a NaN varies by platform
	}
	return starlark.Float(math.Copysign(args.float(0), sign)), nil
}

func mathIsClose(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	a, b := args.float(0), args.float(1)
	relative := args.floatOr(2, 1e-9) * max(math.Abs(a), math.Abs(b))
	tolerance := max(relative, args.floatOr(3, 0))
	return starlark.Bool(a == b || isFinite(a-b) && math.Abs(a-b) <= tolerance), nil
}

func mathFsum(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	numbers, err := asFloats(args[0])
	return starlark.Float(fsum(numbers)), err
}

func mathFactorial(thread *starlark.Thread, args arguments) (starlark.Value, error) {
	if args.whole(0).Sign() < 0 {
		return nil, fmt.Errorf("it needs %s, not %s", notNegative, brief(args[0]))
	}
	result := starlark.MakeInt(1)
	for i := 2; i <= args.count(0); i++ {
		thread.Steps++
		result = result.Mul(starlark.MakeInt(i))
		if bitLength(result) > mostBits {
			return nil, errBits
		}
	}
	return result, nil
}

func mathComb(thread *starlark.Thread, args arguments) (starlark.Value, error) {
	n, k := args.whole(0), args.whole(1)
	if n.Sign() < 0 || k.Sign() < 0 {
		return nil, errors.New("n and k must be 0 or more")
	}
	rest := n.Sub(k)
	if rest.Sign() < 0 {
		return integer(0), nil
	}
	factors := min(k.Float(), rest.Float())
	result := starlark.MakeInt(1)
	for i := 0; starlark.Float(i) < factors; i++ {
		thread.Steps++
		result = result.Mul(n.Sub(starlark.MakeInt(i))).Div(starlark.MakeInt(i + 1))
		if bitLength(result) > mostBits {
			return nil, errBits
		}
	}
	return result, nil
}
