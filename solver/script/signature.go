package script

import (
	"strings"

	"go.starlark.net/starlark"
)

// signature is one of the functions that every script defines.
type signature struct {
	name   string
	params []string
}

var (
	startSignature = signature{"start", []string{"world"}}
	actSignature   = signature{"act", []string{"memory", "state"}}
	learnSignature = signature{"learn", []string{"memory", "state", "action", "reward", "next_state"}}
)

func (s signature) String() string {
	return "def " + s.name + "(" + strings.Join(s.params, ", ") + "):"
}

// find returns a script's function, if it has one that can be called with these parameters.
func (s signature) find(globals starlark.StringDict) (*starlark.Function, error) {
	value, defined := globals[s.name]
	if !defined {
		return nil, s.missing(globals)
	}
	function, ok := value.(*starlark.Function)
	if !ok {
		return nil, mistakef(0, "%s must be a function, but it is set to %s; rename that variable",
			s.name, brief(value))
	}
	if !accepts(function, len(s.params)) {
		return nil, mistakef(lineOf(function), "%s has the wrong number of parameters; write %s",
			s.name, s)
	}
	return function, nil
}

// missing returns the error for a script without the function, which may have misspelt it.
func (s signature) missing(globals starlark.StringDict) error {
	for _, name := range globals.Keys() {
		function, ok := globals[name].(*starlark.Function)
		if ok && resembles(name, s.name) {
			return mistakef(lineOf(function), "there is no function %s; is %s meant to be it? Write %s",
				s.name, name, s)
		}
	}
	return mistakef(0, "there is no function %s; add one, with no indent, that begins %s", s.name, s)
}

// resembles reports whether a name looks like a try at another: it starts with the other,
// in either case, or has nearly the same letters.
func resembles(name, wanted string) bool {
	name = strings.ToLower(name)
	if strings.HasPrefix(name, wanted) {
		return true
	}
	missing := 0
	for _, letter := range wanted {
		before, after, found := strings.Cut(name, string(letter))
		name = before + after
		if !found {
			missing++
		}
	}
	return missing <= 1 && len(name) <= 1
}

// accepts reports whether a function can be called with so many arguments.
func accepts(function *starlark.Function, count int) bool {
	positional := function.NumParams() - function.NumKwonlyParams()
	if function.HasKwargs() {
		positional--
	}
	if function.HasVarargs() {
		positional--
	}
	for i := min(count, positional); i < positional+function.NumKwonlyParams(); i++ {
		if function.ParamDefault(i) == nil {
			return false
		}
	}
	return count <= positional || function.HasVarargs()
}

func lineOf(function *starlark.Function) int { return int(function.Position().Line) }
