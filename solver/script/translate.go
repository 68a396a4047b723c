package script

import (
	"strconv"
	"strings"
)

// translate turns Python's syntax into Starlark's where that takes only a few tokens, and
// refuses what has no translation.
func translate(ts tokens) error {
	if err := checkIndents(ts); err != nil {
		return err
	}
	for i := range ts {
		if ts.startsLine(i) {
			dropMainBlock(ts, i)
			dropVariableHint(ts, i)
		}
		if err := translateToken(ts, i); err != nil {
			return err
		}
		if cause := refusal(ts, i); cause != "" {
			return mistakef(ts[i].line, "%s", cause)
		}
	}
	return nil
}

func translateToken(ts tokens, i int) error {
	switch t := &ts[i]; t.word {
	case "import", "from":
		return translateImport(ts, i)
	case "def":
		dropParameterHints(ts, i)
	case "assert":
		translateAssert(ts, i)
	case "raise":
		translateRaise(ts, i)
	case "is":
		return translateIs(ts, i)
	case "(":
		if ts.word(ts.find(i+1, "for")) == "for" { // a generator becomes a list
			t.text += "["
			ts[t.partner].text = "]" + ts[t.partner].text
		}
	case "{":
		if t.partner > i+1 && ts.word(ts.find(i+1, ":", "**")) == "}" { // a set
			t.text = "set(["
			ts[t.partner].text = "])"
		}
	case "...":
		if ts.startsLine(i) || ts.word(i-1) == ":" {
			t.text = "pass"
		}
	default:
		if t.kind == numberToken {
			t.text = strings.ReplaceAll(t.text, "_", "")
		}
	}
	return nil
}

// checkIndents refuses indents whose order would depend on the width of a tab.
func checkIndents(ts tokens) error {
	var last string
	for i, t := range ts {
		if !ts.startsLine(i) || t.kind == endToken {
			continue
		}
		if !strings.HasPrefix(t.before, last) && !strings.HasPrefix(last, t.before) {
			return mistakef(t.line, "tabs and spaces are mixed in the indents; use only one of them")
		}
		last = t.before
	}
	return nil
}

// dropMainBlock empties a block under `if __name__ == "__main__":` at token i. It is for
// real Python, and so may hold anything.
func dropMainBlock(ts tokens, i int) {
	isMain := ts.word(i) == "if" && ts.word(i+1) == "__name__" && ts.word(i+2) == "==" &&
		strings.Trim(ts.word(i+3), `"'`) == "__main__" && ts.word(i+4) == ":"
	if !isMain {
		return
	}
	ts[i+4].text = ": pass"
	for j := i + 5; j < len(ts); j++ {
		t := &ts[j]
		if ts.startsLine(j) && t.kind != endToken && len(t.before) <= len(ts[i].before) {
			return
		}
		t.text = strings.Repeat("\n", strings.Count(t.before+t.text, "\n"))
		t.before, t.word = "", ""
	}
}

// dropVariableHint removes the type from a line such as `n: int = 0` at token i.
func dropVariableHint(ts tokens, i int) {
	if ts[i].kind != nameToken || ts.word(i+1) != ":" || ts.word(i) == "else" {
		return
	}
	if end := ts.find(i+1, "="); ts.word(end) == "=" {
		ts.erase(i+1, end)
	}
}

// dropParameterHints removes the types from the def at token i.
func dropParameterHints(ts tokens, i int) {
	if ts.word(i+2) != "(" {
		return
	}
	closer := ts[i+2].partner
	for j := i + 3; j < closer; j = ts.find(j, ",") + 1 {
		if colon := ts.find(j, ":", "=", ","); ts.word(colon) == ":" {
			ts.erase(colon, ts.find(colon, "=", ","))
		}
	}
	if ts.word(closer+1) == "->" {
		ts.erase(closer+1, ts.find(closer+1, ":"))
	}
}

// translateAssert turns `assert a, b` into `(a) or __raise__("the assertion failed", b)`.
func translateAssert(ts tokens, i int) {
	const otherwise = `) or ` + raiseName + `("the assertion failed",`
	ts[i].text = "("
	comma, end := ts.find(i, ",", ";"), ts.find(i, ";")
	if comma == end {
		ts[end].text = otherwise + ")" + ts[end].text
		return
	}
	ts[comma].text = otherwise
	ts[end].text = ")" + ts[end].text
}

// translateRaise turns `raise Error(a)` into `__raise__("Error", a)`.
func translateRaise(ts tokens, i int) {
	end := ts.find(i, ";", "(")
	cause := "an error was raised"
	if end > i+1 {
		cause = ts.word(end - 1)
	}
	ts.erase(i, end)
	ts[i].text = raiseName + "(" + strconv.Quote(cause) + ","
	if ts.word(end) == "(" {
		ts[end].text = ""
	} else {
		ts[i].text += ")"
	}
}

// translateIs turns `is` into ==, for the values of which there is only one.
func translateIs(ts tokens, i int) error {
	operator, operand := "==", i+1
	if ts.word(operand) == "not" {
		operator, operand = "!=", i+2
	}
	if word := ts.word(operand); word != "None" && word != "True" && word != "False" {
		return mistakef(ts[i].line, "`is` works only with None, True and False here; write %s", operator)
	}
	ts.erase(i, operand)
	ts[i].text = operator
	return nil
}
