package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
)

// mistakeError is a fault in a script, already in plain words.
type mistakeError struct {
	line  int // 0 if no one line is at fault
	cause string
}

func (m *mistakeError) Error() string { return m.cause }

func mistakef(line int, format string, args ...any) error {
	return &mistakeError{line: line, cause: fmt.Sprintf(format, args...)}
}

// longestCause cuts off messages that quote a script's own values.
const longestCause = 400

// explain returns the line of any error of a script, and its cause in plain words.
func explain(err error) (line int, cause string) {
	cause = reword(cut(err.Error(), longestCause))
	if mistake, ok := errors.AsType[*mistakeError](err); ok {
		line, cause = mistake.line, cut(mistake.cause, longestCause)
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		first := slices.MinFunc(list, func(a, b resolve.Error) int {
			return int(a.Pos.Line - b.Pos.Line)
		})
		return int(first.Pos.Line), explainName(cut(first.Msg, longestCause))
	}
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		frames := failure.CallStack
		if strings.HasPrefix(failure.Msg, "function ") && len(frames) > 1 {
			frames.Pop() // wrong arguments are the caller's fault
		}
		for _, frame := range frames {
			if frame.Pos.Line > 0 { // a built-in function has no line
				line = int(frame.Pos.Line)
			}
		}
	}
	return line, cause
}

const noFiles = "a learner has no files or keyboard; use print to see a value"

// nameAdvice is for names that a student may expect to be defined.
var nameAdvice = map[string]string{
	"np": numpyAdvice, "numpy": numpyAdvice, "open": noFiles, "input": noFiles,
	"true": "write True", "false": "write False", "null": "write None", "none": "write None",
	"xrange": "write range",
	"next":   "write [x for x in ...][0] for the first item",
	"iter":   "loop over a list",
	"self":   `keep the fields in the dict that start returns, as in memory["n"]`,
	"world":  "only start is given the world, so keep what you need of it in the memory",
}

// explainName explains an error that is found once the names are looked up.
func explainName(message string) string {
	rest, ok := strings.CutPrefix(message, "undefined: ")
	if !ok {
		return reword(message)
	}
	name, hint, _ := strings.Cut(rest, " ")
	if advice, ok := nameAdvice[name]; ok {
		return name + " is not defined; " + advice
	}
	for _, module := range []string{"math", "random"} {
		if modules[module].members.Has(name) && len(name) > 2 && hint == "" {
			return name + " is not defined; write " + module + "." + name
		}
	}
	return strings.TrimSpace(name + " is not defined " + hint)
}

// rewordings put the interpreter's messages in plain words. The first that matches applies.
// Each § of a pattern matches any text, which §1, §2 and so on then stand for.
var rewordings = [][2]string{
	{"Starlark computation cancelled: §", "§1"},
	{"§division by zero", "division by zero"},
	{"§modulo by zero", "division by zero, in a remainder"},
	{"§ index § out of range [§:§]", "index §2 is out of range: the §1's indexes are 0 to §4"},
	{"index § out of range: empty §", "index §1 is out of range: the §2 is empty"},
	{"§ index: got §, want int", "an index must be a whole number, not a §2; use int(...) or //"},
	{"got §, want int", "an index must be a whole number, not a §1; use int(...) or //"},
	{"key § not in dict", "the dict has no key §1; set it first, or use .get(key, 0)"},
	{"local variable § referenced before assignment", "§1 has no value yet; a variable that " +
		"is set in a function lasts for one call, so keep what must last in the memory"},
	{"global variable § referenced before assignment", "§1 has no value yet"},
	{"unhandled index operation world[§]", "write world.actions, world.states or world.levels"},
	{"unhandled index operation NoneType[§]", "None has no items; " + missingReturn},
	{"NoneType value does not support item assignment", "None has no items; " + missingReturn},
	{"unhandled index operation §[§]", "[...] needs a list or a dict, not a §1"},
	{"§ value does not support item assignment", "a §1 has no items that can be set; use a list"},
	{"dict has no .§ field or method§", `a dict has no .§1; write ["§1"] for its item§2`},
	{"can't assign to .§ field of dict", `a dict has no .§1; write ["§1"] for its item`},
	{"can't assign to .§ field of §", ".§1 of a §2 cannot be set; keep it in the memory"},
	{"NoneType has no .§ field or method", "None has no .§1; " + missingReturn},
	{"§ has no .§ field or method§", "a §1 has no .§2§3"},
	{"int value is not iterable", "a number cannot be looped over; write range(n)"},
	{"string value is not iterable", "a string cannot be looped over here; " +
		"loop over range(len(s)), and use s[i]"},
	{"§ value is not iterable", "a §1 cannot be looped over"},
	{"len: value of type § has no len", "len: a §1 has no length"},
	{"§cannot § during iteration", "a list, dict or set cannot be changed inside a loop over " +
		"it; loop over a copy, list(x), or over range(len(x))"},
	{"unknown binary op: §bool§", "True and False are not numbers here; use int(...)"},
	{"unknown binary op: float ^ §", "^ is not a power; write pow(x, y)"},
	{"unknown binary op: list * float", "a list can be repeated only a whole number of times; " +
		"to scale its items, write [x * c for x in items]"},
	{"unknown binary op: string + §", "a string and a §1 cannot be added; use str(...)"},
	{"unknown binary op: § not in §", "`in` cannot look for a §1 in a §2"},
	{"unknown binary op: § § §", "§2 does not work between a §1 and a §3"},
	{"unknown unary op: § §", "§1 does not work on a §2"},
	{"§: § § § not implemented", "§1: a §2 and a §4 cannot be compared"},
	{"§ § § not implemented", "a §1 and a §3 cannot be compared with §2"},
	{"invalid call of non-function (§)", "a §1 cannot be called; remove the (), " +
		"or rename a variable that hides a function"},
	{"§unhashable§: §", "a §3 cannot be a dict's key or be in a set; use tuple(...)"},
	{"got § in sequence assignment", "a §1 cannot be unpacked into several variables"},
	{"too § values to unpack (got §, want §)", "§2 values cannot be unpacked into §3 variables"},
	{"float got §, want number or string", "float: it needs a number or a string, not a §1"},
	{"got §, want int or float", "abs: it needs a number, not a §1"},
	{"§: for parameter §: got float, want int", "§1: it needs a whole number; use int(...) or //"},
	{"§: for parameter §: got §, want iterable", "§1: it needs a list, not a §3"},
	{"§: for parameter §: got §, want §", "§1: it needs a §4, not a §3"},
	{"shift count too large: §", "too large: << can shift by at most 511 bits; use pow(2, n)"},
	{"comparison exceeded maximum recursion depth", "these values are nested too deep to compare"},
	{"§ does not associate with § (use parens)",
		"comparisons cannot be chained here; write a §1 b and b §2 c"},
	{"unindent does not match§", "this line's indent matches no line above it"},
	{"conditional expression without else clause", "this if needs an else: a if test else b"},
	{"unparenthesized tuple with trailing comma", "remove the comma at the end, or add brackets"},
	{"not an identifier", "a name is missing, or is a reserved word such as lambda or in"},
	{"keyword argument must have form§", "write == to compare; a single = names an argument"},
	{"excessive nesting", tooNested},
	{"§ literal§", "this number is not written correctly"},
	{"can't assign to sliceexpr", "a slice cannot be set here; set the items in a loop"},
	{"can't assign to §", "only a variable or an item such as x[i] can be set with ="},
}

const (
	missingReturn = "does start, or another function, lack a return?"
	tooNested     = "this is nested too deep, or too long; split it into several statements"
)

// plainTypes mends the names of types, and their articles, in a reworded message.
var plainTypes = strings.NewReplacer(
	"a NoneType", "None", "a builtin_function_or_method", "a function", "a int", "an int",
)

func reword(message string) string {
	for _, rewording := range rewordings {
		parts, ok := match(rewording[0], message)
		if !ok {
			continue
		}
		var pairs []string
		for i, part := range parts {
			pairs = append(pairs, fmt.Sprint("§", i+1), part)
		}
		return plainTypes.Replace(strings.NewReplacer(pairs...).Replace(rewording[1]))
	}
	return message
}

// match returns the texts that stand for each § of a pattern, if the message fits it.
func match(pattern, message string) (parts []string, ok bool) {
	fixed := strings.Split(pattern, "§")
	last := len(fixed) - 1
	if message, ok = strings.CutPrefix(message, fixed[0]); !ok || last == 0 {
		return nil, ok && message == ""
	}
	if message, ok = strings.CutSuffix(message, fixed[last]); !ok {
		return nil, false
	}
	for _, separator := range fixed[1:last] {
		var part string
		if part, message, ok = strings.Cut(message, separator); !ok {
			return nil, false
		}
		parts = append(parts, part)
	}
	return append(parts, message), true
}
