package script

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// typeNames are the functions that stand for types, as in type(x) == int.
var typeNames = strings.Fields("bool int float str list tuple dict set range")

func typeName(value starlark.Value) string {
	if is[starlark.String](value) {
		return "str"
	}
	return value.Type()
}

// typeAmong returns the body of type, which finds a type's function among some names.
func typeAmong(names starlark.StringDict) body {
	return func(_ *starlark.Thread, args arguments) (starlark.Value, error) {
		switch name := typeName(args[0]); {
		case !slices.Contains(typeNames, name):
			return starlark.String(name), nil
		case names.Has(name):
			return names[name], nil
		default:
			return starlark.Universe[name], nil
		}
	}
}

func builtinIsInstance(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	types, ok := args[1].(starlark.Tuple)
	if !ok {
		types = starlark.Tuple{args[1]}
	}
	for _, value := range types {
		function, ok := value.(*starlark.Builtin)
		if !ok || !slices.Contains(typeNames, function.Name()) {
			return nil, errors.New("the type must be one of " + strings.Join(typeNames, ", "))
		}
		name := function.Name()
		if name == typeName(args[0]) || name == "int" && whole.has(args[0]) {
			return starlark.True, nil
		}
	}
	return starlark.False, nil
}
