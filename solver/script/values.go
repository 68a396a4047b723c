package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
)

// namespace is a value with fixed members: a module, or the world.
type namespace struct {
	name, kind string
	members    starlark.StringDict
}

func (n *namespace) Type() string          { return n.kind }
func (n *namespace) Freeze()               {}
func (n *namespace) Truth() starlark.Bool  { return true }
func (n *namespace) Hash() (uint32, error) { return starlark.String(n.name).Hash() }
func (n *namespace) AttrNames() []string   { return n.members.Keys() }

func (n *namespace) String() string {
	return "<" + n.name + ", with " + strings.Join(n.AttrNames(), ", ") + ">"
}

func (n *namespace) Attr(name string) (starlark.Value, error) {
	if member, ok := n.members[name]; ok {
		return member, nil
	}
	return nil, fmt.Errorf("there is no %s.%s here; %s has %s",
		n.name, name, n.name, strings.Join(n.AttrNames(), ", "))
}

// newModule returns a module of functions, each of which is named module.function.
func newModule(name string, functions ...*starlark.Builtin) *namespace {
	module := &namespace{name: name, kind: "module", members: starlark.StringDict{}}
	for _, function := range functions {
		module.members[strings.TrimPrefix(function.Name(), name+".")] = function
	}
	return module
}

// smallIntegers spare an allocation in WebAssembly, where an Int does not fit in an interface.
var smallIntegers = func() (table [256]starlark.Value) {
	for i := range table {
		table[i] = starlark.MakeInt(i)
	}
	return table
}()

func integer(i int) starlark.Value {
	if i >= 0 && i < len(smallIntegers) {
		return smallIntegers[i]
	}
	return starlark.MakeInt(i)
}

func floats(numbers []float64) []starlark.Value {
	values := make([]starlark.Value, len(numbers))
	for i, x := range numbers {
		values[i] = starlark.Float(x)
	}
	return values
}

// numeric returns 1 for True and 0 for False, as Python counts them, and any other value
// as it is.
func numeric(value starlark.Value) starlark.Value {
	switch truth, ok := value.(starlark.Bool); {
	case !ok:
		return value
	case bool(truth):
		return integer(1)
	}
	return integer(0)
}

func asFloat(value starlark.Value) (x float64, ok bool) { return starlark.AsFloat(numeric(value)) }

// asFloats returns the numbers in a collection.
func asFloats(collection starlark.Value) ([]float64, error) {
	numbers := make([]float64, 0, max(starlark.Len(collection), 0))
	for _, item := range itemsOf(collection) {
		x, ok := asFloat(item)
		if !ok {
			return nil, errors.New("each item must be a number, and one is " + brief(item))
		}
		numbers = append(numbers, x)
	}
	return numbers, nil
}

// itemsOf returns a copy of the items of a value that can be looped over.
func itemsOf(collection starlark.Value) []starlark.Value {
	items := make([]starlark.Value, 0, max(starlark.Len(collection), 0))
	if list, ok := collection.(*starlark.List); ok {
		for i := range list.Len() {
			items = append(items, list.Index(i))
		}
		return items
	}
	iterator := starlark.Iterate(collection)
	defer iterator.Done()
	var item starlark.Value
	for iterator.Next(&item) {
		items = append(items, item)
	}
	return items
}
