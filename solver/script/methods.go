package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// addedMethods are the names of Python's methods that Starlark lacks, or has only in part.
var addedMethods = []string{"sort", "reverse", "copy", "count", "format"}

// findMethod takes the place of x.name, for one of the added methods.
func findMethod(
	_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
) (starlark.Value, error) {
	receiver, name := args[0], string(args[1].(starlark.String))
	list, isList := receiver.(*starlark.List)
	template, isString := receiver.(starlark.String)
	switch {
	case isList && name == "sort":
		return inPlace(name, list, sortedBuiltin), nil
	case isList && name == "reverse":
		return inPlace(name, list, reversedBuiltin), nil
	case name == "copy" && (isList || is[*starlark.Dict](receiver) || is[*starlark.Set](receiver)):
		return define(name, func(thread *starlark.Thread, _ arguments) (starlark.Value, error) {
			return starlark.Call(thread, counting(receiver.Type()), starlark.Tuple{receiver}, nil)
		}), nil
	case name == "count" && collection.has(receiver):
		return define(name, func(thread *starlark.Thread, args arguments) (starlark.Value, error) {
			return countEqual(thread, receiver, args[0])
		}, anything.named("x")), nil
	case isString && name == "format":
		return variadic(name, func(
			_ *starlark.Thread, args starlark.Tuple, keywords []starlark.Tuple,
		) (starlark.Value, error) {
			return fillBraces(string(template), args, keywords)
		}), nil
	case isString && name == "count":
		return template.Attr(name)
	}
	return nil, fmt.Errorf("%s has no .%s field or method", receiver.Type(), name)
}

var sortedBuiltin, reversedBuiltin = counting("sorted"), counting("reversed")

// inPlace returns a method that gives a list the order in which a function returns its items.
func inPlace(name string, list *starlark.List, reorder *starlark.Builtin) *starlark.Builtin {
	return variadic(name, func(
		thread *starlark.Thread, args starlark.Tuple, keywords []starlark.Tuple,
	) (starlark.Value, error) {
		args = append(starlark.Tuple{list}, args...)
		ordered, err := starlark.Call(thread, reorder, args, keywords)
		if err != nil {
			return nil, err
		}
		return starlark.None, overwrite(list, itemsOf(ordered))
	})
}

// overwrite sets all items of a list.
func overwrite(list *starlark.List, items []starlark.Value) error {
	if err := list.Clear(); err != nil {
		return err
	}
	for _, item := range items {
		if err := list.Append(item); err != nil {
			return err
		}
	}
	return nil
}

func countEqual(thread *starlark.Thread, items, wanted starlark.Value) (starlark.Value, error) {
	if err := spendSteps(thread, starlark.Len(items)); err != nil {
		return nil, err
	}
	count := 0
	for _, item := range itemsOf(items) {
		equal, err := starlark.Compare(syntax.EQL, numeric(item), numeric(wanted))
		if err != nil {
			return nil, err
		}
		if equal {
			count++
		}
	}
	return integer(count), nil
}
