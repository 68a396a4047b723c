package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

var modules = map[string]*namespace{
	"math":   newMathModule(),
	"random": newRandomModule(),
	"solver": newSolverModule(),
}

// allModules is the name under which a translated import finds the modules.
const allModules = "__modules__"

func newAllModules() *namespace {
	all := &namespace{name: allModules, kind: "module", members: starlark.StringDict{}}
	for name, module := range modules {
		all.members[name] = module
	}
	return all
}

const numpyAdvice = "use lists: [0] * n for zeros(n), x.index(max(x)) for argmax(x), " +
	"sum(x) / len(x) for mean(x), and the math and random modules"

// moduleAdvice says what to do without the modules that students reach for.
var moduleAdvice = map[string]string{
	"numpy":       numpyAdvice,
	"scipy":       "random has betavariate, gammavariate and gauss, and math has erf and lgamma",
	"collections": "use a dict or a list: d[key] = d.get(key, 0) + 1 counts",
	"statistics":  "write sum(x) / len(x) for a mean",
	"copy":        "x.copy() copies a list or a dict",
	"dataclasses": "keep the fields in a dict",
	"time":        "a learner has no clock, so count the cycles in its memory",
}

// hintModules serve only type hints, which are dropped. So is an import of one of them.
var hintModules = []string{"typing", "__future__"}

// translateImport turns the import statement at token i into assignments.
func translateImport(ts tokens, i int) error {
	line, end := ts[i].line, ts.find(i, ";")
	var words []string
	for _, t := range ts[i+1 : end] {
		if t.word != "(" && t.word != ")" {
			words = append(words, t.word)
		}
	}
	clause := strings.ReplaceAll(strings.Join(words, " "), " . ", ".")

	var assignments []string
	var err error
	switch {
	case slices.Contains(hintModules, ts.word(i+1)):
		assignments = []string{"pass"}
	case ts[i].word == "from":
		assignments, err = importMembers(clause)
	default:
		assignments, err = importEach(clause, func(name string) (string, error) {
			_, err := findModule(name)
			return allModules + "." + name, err
		})
	}
	if err != nil {
		return mistakef(line, "%v", err)
	}
	ts.erase(i, end)
	ts[i].text = strings.Join(assignments, "; ")
	return nil
}

// importMembers translates a clause such as "math import sqrt , log as ln".
func importMembers(clause string) ([]string, error) {
	moduleName, list, _ := strings.Cut(clause, " import ")
	module, err := findModule(moduleName)
	if err != nil {
		return nil, err
	}
	if list == "*" {
		list = strings.Join(module.AttrNames(), ",")
	}
	return importEach(list, func(name string) (string, error) {
		_, err := module.Attr(name)
		return allModules + "." + moduleName + "." + name, err
	})
}

// importEach translates a list such as "a , b as c", given the expression for each name.
func importEach(list string, expression func(name string) (string, error)) ([]string, error) {
	var assignments []string
	for item := range strings.SplitSeq(strings.TrimSuffix(list, ","), ",") {
		words := strings.Fields(item)
		if len(words) != 1 && (len(words) != 3 || words[1] != "as") {
			return nil, fmt.Errorf("write an import as: import math, or: from math import sqrt")
		}
		value, err := expression(words[0])
		if err != nil {
			return nil, err
		}
		assignments = append(assignments, words[len(words)-1]+" = "+value)
	}
	return assignments, nil
}

func findModule(name string) (*namespace, error) {
	if module, ok := modules[name]; ok {
		return module, nil
	}
	root, _, _ := strings.Cut(name, ".")
	if advice, ok := moduleAdvice[root]; ok {
		return nil, fmt.Errorf("there is no %s here; %s", root, advice)
	}
	return nil, fmt.Errorf("there is no %s here; the modules are math, random and solver", name)
}
