package script

import (
	"errors"
	"math"
	"math/big"
	"math/bits"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// multiply returns x * y, and refuses a product that would be too large before it is made.
func multiply(x, y starlark.Value) (starlark.Value, error) {
	x, y = numeric(x), numeric(y)
	a, aIsWhole := x.(starlark.Int)
	b, bIsWhole := y.(starlark.Int)
	switch {
	case aIsWhole && bIsWhole:
		if bitLength(a)+bitLength(b) > mostBits+1 {
			return nil, errBits
		}
	case aIsWhole && repeatsTooOften(y, a), bIsWhole && repeatsTooOften(x, b):
		return nil, errItems
	}
	return starlark.Binary(syntax.STAR, x, y)
}

func repeatsTooOften(items starlark.Value, times starlark.Int) bool {
	length := starlark.Len(items)
	return length > 0 && starlark.Float(length)*times.Float() > mostItems
}

func bitLength(n starlark.Int) int {
	if small, ok := n.Int64(); ok {
		return bits.Len64(uint64(max(small, -small)))
	}
	return n.BigInt().BitLen()
}

// product takes the place of x * y. Given only the y of x *= y, it returns a [factor], so
// that the interpreter still finds x just once.
func product(
	_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
) (starlark.Value, error) {
	switch {
	case len(args) == 2:
		return multiply(args[0], args[1])
	case is[starlark.Float](args[0]):
		return args[0], nil
	}
	return factor{args[0]}, nil
}

// factor is a value by which any other is multiplied through [multiply].
type factor struct{ starlark.Value }

func (f factor) Binary(_ syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	return multiply(x, f.Value)
}

// folding returns the body of a function that adds or multiplies all items, from a start.
func folding(op syntax.Token, start int) body {
	return func(_ *starlark.Thread, args arguments) (result starlark.Value, err error) {
		result = integer(start)
		if args.has(1) {
			result = numeric(args[1])
		}
		for _, item := range itemsOf(args[0]) {
			if op == syntax.STAR {
				result, err = multiply(result, item)
			} else {
				result, err = starlark.Binary(op, result, numeric(item))
			}
			if err != nil {
				return nil, errors.New(reword(err.Error()))
			}
		}
		return result, nil
	}
}

func builtinPow(thread *starlark.Thread, args arguments) (starlark.Value, error) {
	if !whole.has(args[0]) || !whole.has(args[1]) || args.whole(1).Sign() < 0 {
		return mathPow(thread, args)
	}
	base, exponent := args.whole(0), args.whole(1)
	if float64(bitLength(base)-1)*args.float(1) >= mostBits { // the result has more bits than this
		return nil, errBits
	}
	result := new(big.Int).Exp(base.BigInt(), exponent.BigInt(), nil)
	if result.BitLen() > mostBits {
		return nil, errBits
	}
	return starlark.MakeBigInt(result), nil
}

func builtinDivmod(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	x, y := numeric(args[0]), numeric(args[1])
	quotient, err := starlark.Binary(syntax.SLASHSLASH, x, y)
	if err != nil {
		return nil, err
	}
	remainder, err := starlark.Binary(syntax.PERCENT, x, y)
	return starlark.Tuple{quotient, remainder}, err
}

// builtinRound rounds halves to even, as Python does.
func builtinRound(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	if !args.has(1) {
		return roundToWhole(args[0], math.RoundToEven)
	}
	const mostDigits = 400 // beyond those of any float
	x, digits := args.float(0), min(args.count(1), mostDigits)
	isWhole := whole.has(args[0])
	if !isFinite(x) || isWhole && digits >= 0 {
		return numeric(args[0]), nil
	}
	if digits >= 0 {
		// Decimal text rounds the float's exact value, which scaling it would not.
		rounded, err := strconv.ParseFloat(strconv.FormatFloat(x, 'f', digits, 64), 64)
		return starlark.Float(rounded), err
	}
	unit := math.Pow10(min(-digits, 308))
	rounded := starlark.Float(math.RoundToEven(x/unit) * unit)
	if isWhole {
		return starlark.NumberToInt(rounded)
	}
	return rounded, nil
}
