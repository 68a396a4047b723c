package script

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

// str writes a value as Python's str does, and stops soon after a limit of bytes.
func str(value starlark.Value, limit int) string {
	if s, ok := value.(starlark.String); ok {
		return string(s[:min(len(s), limit+1)])
	}
	return repr(value, limit)
}

// repr is like str, but puts a string in quotes.
func repr(value starlark.Value, limit int) string {
	w := valueWriter{limit: limit}
	w.write(value, 0)
	return w.String()
}

// brief writes a value for a message.
func brief(value starlark.Value) string {
	const longest = 40
	return cut(repr(value, longest), longest)
}

// cut ends a text with "…" if it has more bytes than a limit.
func cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

type valueWriter struct {
	strings.Builder
	limit int
}

func (w *valueWriter) write(value starlark.Value, depth int) {
	const deepest = 10 // a list may hold itself
	if depth > deepest {
		w.WriteString("...")
		return
	}
	switch value := value.(type) {
	case starlark.Float:
		w.WriteString(showFloat(float64(value)))
	case starlark.String:
		w.WriteString(quote(str(value, w.limit)))
	case *starlark.List:
		w.writeItems("[", value, "]", depth)
	case starlark.Tuple:
		if len(value) == 1 {
			w.writeItems("(", value, ",)", depth)
		} else {
			w.writeItems("(", value, ")", depth)
		}
	case *starlark.Dict:
		w.writeItems("{", value, "}", depth)
	case *starlark.Set:
		if value.Len() == 0 {
			w.WriteString("set()")
		} else {
			w.writeItems("{", value, "}", depth)
		}
	case *starlark.Builtin:
		if slices.Contains(typeNames, value.Name()) {
			w.WriteString("<class '" + value.Name() + "'>")
		} else {
			w.WriteString(value.String())
		}
	default:
		w.WriteString(value.String())
	}
}

func (w *valueWriter) writeItems(opener string, items starlark.Iterable, closer string, depth int) {
	w.WriteString(opener)
	iterator := items.Iterate()
	defer iterator.Done()
	var item starlark.Value
	for separator := ""; w.Len() <= w.limit && iterator.Next(&item); separator = ", " {
		w.WriteString(separator)
		w.write(item, depth+1)
		if dict, ok := items.(*starlark.Dict); ok {
			value, _, _ := dict.Get(item) // it is one of the keys
			w.WriteString(": ")
			w.write(value, depth+1)
		}
	}
	w.WriteString(closer)
}

// quote prefers single quotes, as Python does.
func quote(text string) string {
	quoted := strconv.Quote(text)
	if strings.Contains(text, "'") {
		return quoted
	}
	return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`) + "'"
}

func showFloat(x float64) string {
	switch size := math.Abs(x); {
	case !isFinite(x):
		return strings.TrimPrefix(strings.ToLower(strconv.FormatFloat(x, 'g', -1, 64)), "+")
	case size >= 1e16 || size > 0 && size < 1e-4:
		return strconv.FormatFloat(x, 'e', -1, 64)
	case x == math.Floor(x):
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// newString returns a string that a script has asked for, unless it is too long.
func newString(text string) (starlark.Value, error) {
	if len(text) > mostItems {
		return nil, errItems
	}
	return starlark.String(text), nil
}

func builtinStr(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	return newString(str(args[0], mostItems))
}

func builtinRepr(_ *starlark.Thread, args arguments) (starlark.Value, error) {
	return newString(repr(args[0], mostItems))
}
