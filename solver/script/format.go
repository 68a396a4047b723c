package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

// layout is the part of Python's format specifications that is understood here:
// [<>^][+][0][width][.precision][dfegs%].
type layout struct {
	align            string
	signed, zeros    bool
	width, precision int // the precision is -1 if none is given
	verb             string
}

func parseLayout(spec string) (layout, error) {
	rest := spec
	// take removes up to so many of some characters from the front of the rest.
	take := func(characters string, most int) string {
		length := min(len(rest)-len(strings.TrimLeft(rest, characters)), most)
		taken := rest[:length]
		rest = rest[length:]
		return taken
	}
	const digits = "0123456789"
	l := layout{precision: -1}
	l.align = take("<>^", 1)
	l.signed = take("+", 1) != ""
	l.zeros = take("0", 1) != ""
	l.width, _ = strconv.Atoi(take(digits, 3)) // no digits give 0
	if take(".", 1) != "" {
		l.precision, _ = strconv.Atoi(take(digits, 3))
	}
	l.verb = take("dfegs%", 1)
	if rest != "" {
		return l, fmt.Errorf("the format %s is not known here; use one such as .2f, 5d or >8", spec)
	}
	return l, nil
}

// format writes a value by a specification.
func format(value starlark.Value, spec string) (string, error) {
	l, err := parseLayout(spec)
	if err != nil {
		return "", err
	}
	x, isNumber := asFloat(value)
	var text string
	switch {
	case l.verb == "s" || l.verb == "" && (l.precision < 0 || !isNumber):
		text = str(value, mostItems)
	case !isNumber:
		return "", fmt.Errorf("the format %s needs a number, not %s", spec, brief(value))
	case !isFinite(x):
		text = showFloat(x)
	case l.verb == "d":
		n, _ := starlark.NumberToInt(numeric(value)) // it is finite
		text = n.String()
	default:
		text = l.float(x)
	}
	if l.signed && isNumber && !strings.HasPrefix(text, "-") {
		text = "+" + text
	}
	return l.pad(text, isNumber), nil
}

func (l layout) float(x float64) string {
	precision := l.precision
	if precision < 0 {
		precision = 6
	}
	switch l.verb {
	case "%":
		return strconv.FormatFloat(100*x, 'f', precision, 64) + "%"
	case "":
		return strconv.FormatFloat(x, 'g', precision, 64)
	}
	return strconv.FormatFloat(x, l.verb[0], precision, 64)
}

func (l layout) pad(text string, isNumber bool) string {
	gap := max(l.width-utf8.RuneCountInString(text), 0)
	switch {
	case l.zeros && isNumber:
		digits := strings.TrimLeft(text, "+-")
		return strings.TrimSuffix(text, digits) + strings.Repeat("0", gap) + digits
	case l.align == "^":
		return strings.Repeat(" ", gap/2) + text + strings.Repeat(" ", gap-gap/2)
	case l.align == "<" || l.align == "" && !isNumber:
		return text + strings.Repeat(" ", gap)
	}
	return strings.Repeat(" ", gap) + text
}

func builtinFormat(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	text, err := format(args[0], args.textOr(1, ""))
	return starlark.String(text), err
}

var errTooFewValues = errors.New("the string has more places than there are values")

// percent takes the place of template % values.
func percent(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	values, ok := args[1].(starlark.Tuple)
	if !ok {
		values = starlark.Tuple{args[1]}
	}
	var out strings.Builder
	for rest := args.textOr(0, ""); out.Len() <= mostItems; {
		before, after, found := strings.Cut(rest, "%")
		out.WriteString(before)
		if !found {
			break
		}
		end := len(after) - len(strings.TrimLeft(after, "+-.0123456789"))
		if end == len(after) {
			return nil, errors.New("the string ends in a %; write %% for a percent sign")
		}
		spec := after[:end+1]
		rest = after[end+1:]
		if spec == "%" {
			out.WriteString("%")
			continue
		}
		if len(values) == 0 {
			return nil, errTooFewValues
		}
		text, err := formatPercent(values[0], spec)
		if err != nil {
			return nil, err
		}
		out.WriteString(text)
		values = values[1:]
	}
	if len(values) > 0 && out.Len() <= mostItems {
		return nil, errors.New("the string has fewer places than there are values")
	}
	return newString(out.String())
}

var percentToBraces = strings.NewReplacer("-", "<", "i", "d", "r", "s")

// formatPercent writes a value by what follows a %.
func formatPercent(value starlark.Value, spec string) (string, error) {
	if strings.HasSuffix(spec, "r") {
		value = starlark.String(repr(value, mostItems))
	}
	if strings.HasSuffix(spec, "s") && !strings.HasPrefix(spec, "-") {
		spec = ">" + spec
	}
	return format(value, percentToBraces.Replace(spec))
}

// fillBraces is a string's format method.
func fillBraces(
	rest string, values starlark.Tuple, keywords []starlark.Tuple,
) (starlark.Value, error) {
	var out strings.Builder
	next := 0 // the value for a pair of braces that names none
	for out.Len() <= mostItems {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(strings.ReplaceAll(before, "}}", "}"))
		if !found {
			break
		}
		if rest, found = strings.CutPrefix(after, "{"); found {
			out.WriteString("{")
			continue
		}
		var field string
		if field, rest, found = strings.Cut(after, "}"); !found {
			return nil, errors.New("a { in the string is never closed")
		}
		name, spec, _ := strings.Cut(field, ":")
		if name == "" {
			name = strconv.Itoa(next)
			next++
		}
		value, err := findField(name, values, keywords)
		if err != nil {
			return nil, err
		}
		text, err := format(value, spec)
		if err != nil {
			return nil, err
		}
		out.WriteString(text)
	}
	return newString(out.String())
}

// findField returns the argument with a number or a name.
func findField(
	name string, values starlark.Tuple, keywords []starlark.Tuple,
) (starlark.Value, error) {
	if i, err := strconv.Atoi(name); err == nil && i >= 0 {
		if i >= len(values) {
			return nil, errTooFewValues
		}
		return values[i], nil
	}
	isNamed := func(keyword starlark.Tuple) bool { return keyword[0] == starlark.String(name) }
	i := slices.IndexFunc(keywords, isNamed)
	if i < 0 {
		return nil, fmt.Errorf("no value is named %s; write {} or {:.2f}", name)
	}
	return keywords[i][1], nil
}
