package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// raiseName is the function that translated raise and assert statements call.
const raiseName = "__raise__"

// predeclared is all that a script starts with, beside Starlark's own functions, some of
// which it hides. None of it can be changed, so all runs share it.
var predeclared = newPredeclared()

func newPredeclared() starlark.StringDict {
	names := starlark.StringDict{allModules: newAllModules(), "__name__": starlark.String("learner")}
	x, items := anything.named("x"), collection.named("items")
	functions := []*starlark.Builtin{
		define("sum", folding(syntax.PLUS, 0), items, anything.optional("start")),
		define("round", builtinRound, number.named("x"), whole.optional("ndigits")),
		define("pow", builtinPow, number.named("x"), number.named("y")),
		define("divmod", builtinDivmod, number.named("x"), number.named("y")),
		define("enumerate", builtinEnumerate, items, whole.optional("start")),
		define("map", builtinMap, callable.named("function"), items, collection.optional("others")),
		define("filter", builtinFilter, callable.optional("function"), items),
		define("isinstance", builtinIsInstance, x, anything.named("type")),
		define("type", typeAmong(names), x),
		define("str", builtinStr, x),
		define("repr", builtinRepr, x),
		define("format", builtinFormat, x, text.optional("spec")),
		variadic("print", builtinPrint),
		variadic("max", extreme(syntax.GT)),
		variadic("min", extreme(syntax.LT)),
		starlark.NewBuiltin(raiseName, raise),
		starlark.NewBuiltin(productName, product),
		starlark.NewBuiltin(methodName, findMethod),
		operation(percentName, percent),
		operation(numberName, countTruth),
		operation(equalName, countEquality),
		operation(keysName, copyKeys),
	}
	for name := range strings.FieldsSeq("list tuple set dict sorted reversed zip any all bytes") {
		functions = append(functions, counting(name))
	}
	for _, function := range functions {
		names[function.Name()] = function
	}
	for name, module := range modules {
		names[name] = module
	}
	return names
}

// operation defines a function that only rewritten code calls.
func operation(name string, run body) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
	) (starlark.Value, error) {
		return run(thread, arguments(args))
	})
}

// counting returns one of Starlark's functions, with a step counted for each item that it gets.
func counting(name string) *starlark.Builtin {
	original := starlark.Universe[name].(*starlark.Builtin)
	return starlark.NewBuiltin(name, func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple,
	) (starlark.Value, error) {
		for _, arg := range args {
			if err := spendSteps(thread, starlark.Len(arg)); err != nil {
				return nil, inFunction(name, err)
			}
		}
		return original.CallInternal(thread, args, keywords)
	})
}

func countTruth(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	return numeric(args[0]), nil
}

// countEquality returns 1 if two values are equal in Python, and otherwise 0.
func countEquality(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	areEqual, err := starlark.Equal(numeric(args[0]), numeric(args[1]))
	return numeric(starlark.Bool(areEqual)), err
}

// copyKeys lets a loop over a dict set the dict's values, as it may in Python.
func copyKeys(thread *starlark.Thread, args arguments) (starlark.Value, error) {
	if dict, ok := args[0].(*starlark.Dict); ok {
		return starlark.Tuple(dict.Keys()), spendSteps(thread, dict.Len())
	}
	return args[0], nil
}

func raise(
	_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
) (starlark.Value, error) {
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = str(arg, longestCause)
	}
	return nil, mistakef(0, "%s", strings.Join(parts, ": "))
}

// extreme returns max or min: the first item that no other beats by a comparison.
func extreme(
	beats syntax.Token,
) func(*starlark.Thread, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
	params := []param{callable.optional("key"), anything.optional("default")}
	return func(
		thread *starlark.Thread, items starlark.Tuple, keywords []starlark.Tuple,
	) (starlark.Value, error) {
		options, err := bind(thread, params, nil, keywords)
		if err != nil {
			return nil, err
		}
		if len(items) == 1 {
			if !collection.has(items[0]) {
				return nil, fmt.Errorf("it needs a list, or several values, not %s", brief(items[0]))
			}
			if err := spendSteps(thread, starlark.Len(items[0])); err != nil {
				return nil, err
			}
			items = itemsOf(items[0])
		}
		if len(items) == 0 {
			if len(options) > 0 && options[1] != nil {
				return options[1], nil
			}
			return nil, errEmpty
		}
		keys := items
		if options.has(0) {
			if keys, err = callOnEach(thread, options[0], items); err != nil {
				return nil, err
			}
		}
		best := 0
		for i := 1; i < len(keys); i++ {
			better, err := starlark.Compare(beats, numeric(keys[i]), numeric(keys[best]))
			if err != nil {
				return nil, err
			}
			if better {
				best = i
			}
		}
		return items[best], nil
	}
}

// callOnEach calls a function on the first items of some lists, then on the second, and so on.
func callOnEach(
	thread *starlark.Thread, function starlark.Value, lists ...[]starlark.Value,
) (results []starlark.Value, err error) {
	results = make([]starlark.Value, min(len(lists[0]), len(lists[len(lists)-1])))
	for i := range results {
		args := make(starlark.Tuple, len(lists))
		for j, list := range lists {
			args[j] = list[i]
		}
		if results[i], err = starlark.Call(thread, function, args, nil); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func builtinMap(thread *starlark.Thread, args arguments) (starlark.Value, error) {
	lists := [][]starlark.Value{itemsOf(args[1])}
	if args.has(2) {
		lists = append(lists, itemsOf(args[2]))
	}
	results, err := callOnEach(thread, args[0], lists...)
	return starlark.NewList(results), err
}

func builtinFilter(thread *starlark.Thread, args arguments) (_ starlark.Value, err error) {
	items := itemsOf(args[1])
	verdicts := items
	if args.has(0) {
		if verdicts, err = callOnEach(thread, args[0], items); err != nil {
			return nil, err
		}
	}
	var kept []starlark.Value
	for i, verdict := range verdicts {
		if verdict.Truth() {
			kept = append(kept, items[i])
		}
	}
	return starlark.NewList(kept), nil
}

func builtinEnumerate(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	start := starlark.MakeInt(0)
	if args.has(1) {
		start = args.whole(1)
	}
	pairs := itemsOf(args[0])
	for i, item := range pairs {
		pairs[i] = starlark.Tuple{start.Add(starlark.MakeInt(i)), item}
	}
	return starlark.NewList(pairs), nil
}
