package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// kind is what a parameter of a built-in function takes.
type kind struct {
	description string
	has         func(starlark.Value) bool
	isGoneOver  bool // so each of its items counts as a step
}

func ofType[T any](value starlark.Value) bool { return is[T](value) }

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

var (
	anything = kind{has: func(starlark.Value) bool { return true }}
	number   = kind{description: "a number", has: func(value starlark.Value) bool {
		_, ok := asFloat(value)
		return ok
	}}
	whole = kind{description: "a whole number", has: func(value starlark.Value) bool {
		return is[starlark.Int](numeric(value))
	}}
	text       = kind{description: "a string", has: ofType[starlark.String]}
	callable   = kind{description: "a function", has: ofType[starlark.Callable]}
	sequence   = kind{description: "a list", has: ofType[starlark.Indexable]}
	mutable    = kind{description: "a list", has: ofType[*starlark.List], isGoneOver: true}
	collection = kind{description: "a list", has: ofType[starlark.Iterable], isGoneOver: true}
)

// param is a parameter of a built-in function.
type param struct {
	kind
	name       string
	isOptional bool
}

func (k kind) named(name string) param    { return param{kind: k, name: name} }
func (k kind) optional(name string) param { return param{kind: k, name: name, isOptional: true} }

// arguments are those of a call, in the order of the parameters, and each of the right kind.
type arguments []starlark.Value

// has reports whether an optional argument was given. None counts as not given.
func (a arguments) has(i int) bool { return i < len(a) && a[i] != nil && a[i] != starlark.None }

func (a arguments) float(i int) float64 {
	x, _ := asFloat(a[i])
	return x
}

func (a arguments) floatOr(i int, otherwise float64) float64 {
	if a.has(i) {
		return a.float(i)
	}
	return otherwise
}

func (a arguments) whole(i int) starlark.Int { return numeric(a[i]).(starlark.Int) }

// count returns a whole number, which is cut off just beyond the largest size of a list.
func (a arguments) count(i int) int { return int(max(-mostItems-1, min(a.float(i), mostItems+1))) }

func (a arguments) textOr(i int, otherwise string) string {
	if a.has(i) {
		return string(a[i].(starlark.String))
	}
	return otherwise
}

// body is the work of a built-in function.
type body func(thread *starlark.Thread, args arguments) (starlark.Value, error)

// define returns a built-in function that checks its arguments, and puts its name before
// its errors.
func define(name string, run body, params ...param) *starlark.Builtin {
	return variadic(name, func(
		thread *starlark.Thread, args starlark.Tuple, keywords []starlark.Tuple,
	) (starlark.Value, error) {
		bound, err := bind(thread, params, args, keywords)
		if err != nil {
			return nil, err
		}
		return run(thread, bound)
	})
}

// variadic is like define, for a function that checks its own arguments.
func variadic(
	name string,
	run func(*starlark.Thread, starlark.Tuple, []starlark.Tuple) (starlark.Value, error),
) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple,
	) (starlark.Value, error) {
		result, err := run(thread, args, keywords)
		if err != nil {
			return nil, inFunction(name, err)
		}
		return result, nil
	})
}

// inFunction puts a function's name before an error. One that arose in the script's own
// code, which the function has called, stays as it is and so keeps its line.
func inFunction(name string, err error) error {
	if _, ok := errors.AsType[*starlark.EvalError](err); ok {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// bind matches arguments to parameters.
func bind(
	thread *starlark.Thread, params []param, args starlark.Tuple, keywords []starlark.Tuple,
) (arguments, error) {
	if len(args) > len(params) {
		return nil, fmt.Errorf("too many arguments; it takes %s", describeParams(params))
	}
	bound := arguments(args)
	if len(keywords) > 0 {
		bound = make(arguments, len(params))
		copy(bound, args)
	}
	for _, keyword := range keywords {
		name := string(keyword[0].(starlark.String))
		i := slices.IndexFunc(params, func(p param) bool { return p.name == name })
		if i < 0 {
			return nil, fmt.Errorf("it has no parameter %s; it takes %s", name, describeParams(params))
		}
		if bound[i] != nil {
			return nil, fmt.Errorf("%s is given twice", name)
		}
		bound[i] = keyword[1]
	}
	for i := range params {
		switch p := &params[i]; {
		case p.isOptional && !bound.has(i):
		case i >= len(bound) || bound[i] == nil:
			return nil, fmt.Errorf("%s is missing; it takes %s", p.name, describeParams(params))
		case !p.has(bound[i]):
			return nil, fmt.Errorf("%s must be %s, not %s", p.name, p.description, brief(bound[i]))
		case p.isGoneOver:
			if err := spendSteps(thread, starlark.Len(bound[i])); err != nil {
				return nil, err
			}
		}
	}
	return bound, nil
}

func describeParams(params []param) string {
	if len(params) == 0 {
		return "none"
	}
	names := make([]string, len(params))
	for i, p := range params {
		names[i] = p.name
	}
	return "(" + strings.Join(names, ", ") + ")"
}
