package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/syntax"
)

const (
	noTry   = "there is no try or except here; test first, as in: if n > 0:"
	noAsync = "there is no async or await here; use a plain def"
)

// refusedWords are the keywords and signs that have no use here, each with what to write.
var refusedWords = map[string]string{
	"class": "there are no classes here; keep the fields in a dict that start returns, " +
		`and write memory["n"] for self.n`,
	"global": "there is no global here; keep what changes in the dict that start returns, " +
		`as in memory["n"] += 1`,
	"nonlocal": "there is no nonlocal here; keep what changes in a dict or a list",
	"try":      noTry,
	"except":   noTry,
	"finally":  noTry,
	"with":     "there is no with here, and a learner has no files; use print to see a value",
	"del":      "there is no del here; write x.pop(key) for del x[key]",
	"yield":    "there is no yield here; return a list",
	"async":    noAsync,
	"await":    noAsync,
	"load":     "load is a reserved word here; choose another name",
	"**=":      "there is no **= here; write x = pow(x, y)",
	":=":       "there is no := here; set the variable on a line of its own",
	"@":        "there are no decorators or matrices here; remove the @",
	"&&":       "write and for &&",
	"||":       "write or for ||",
	"!":        "write not for !",
}

// refusal says what to write instead of token i, or returns "" if that is fine.
func refusal(ts tokens, i int) string {
	word, next := ts.word(i), ts.word(i+1)
	if cause, ok := refusedWords[word]; ok {
		return cause
	}
	isPrefix := next != "" && ts[i+1].kind == stringToken && ts[i+1].before == ""
	switch {
	case word == "**" && !slices.Contains([]string{"(", ",", "{", "lambda"}, ts.word(i-1)):
		return "there is no ** here; write pow(x, y), x * x or math.sqrt(x)"
	case isPrefix && slices.Contains([]string{"f", "fr", "rf"}, strings.ToLower(word)):
		return `there are no f-strings here; write print("n is", n) or "{:.2f}".format(x)`
	case word != "" && ts[i].kind == stringToken && next != "" && ts[i+1].kind == stringToken:
		return "two strings are side by side; put + or a comma between them"
	}
	return ""
}

// explainCharacter says what is wrong with a character outside strings and comments.
func explainCharacter(r rune) string {
	plain := map[rune]string{
		'“': `"`, '”': `"`, '„': `"`, '‘': "'", '’': "'", '`': "'",
		'−': "-", '–': "-", '—': "-", '×': "*", '·': "*", '÷': "/", '≤': "<=", '≥': ">=", '≠': "!=",
	}
	switch {
	case plain[r] != "":
		return fmt.Sprintf("write a plain %s for %c", plain[r], r)
	case r == '\\':
		return `a \ can only be the very last character of a line`
	case r == 0 || r == unicode.ReplacementChar:
		return "this is not plain text; save the file as UTF-8"
	case !unicode.IsPrint(r):
		return fmt.Sprintf("there is an invisible character, %U; type the line again", r)
	}
	return fmt.Sprintf("%c can only be in a string or a comment", r)
}

// explainSyntax puts an error of the parser in plain words.
func explainSyntax(err error, ts tokens) error {
	parsing, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return err
	}
	line, message := int(parsing.Pos.Line), parsing.Msg
	got, wanted, _ := strings.Cut(strings.TrimPrefix(message, "got "), ", want ")
	// The parser has read past these, to the next line that has code.
	if got == "newline" && parsing.Pos.Col == 1 || got == "end of file" || got == "outdent" {
		line = lastLineWithCode(ts, line-1)
	}
	return mistakef(line, "%s", syntaxCause(message, got, wanted, firstWord(ts, line)))
}

func lastLineWithCode(ts tokens, limit int) int {
	line := 1
	for _, t := range ts {
		if t.kind != endToken && t.line <= limit {
			line = t.line
		}
	}
	return line
}

func firstWord(ts tokens, line int) string {
	return ts.word(slices.IndexFunc(ts, func(t token) bool { return t.line == line }))
}

// plainTokens are the parser's names for tokens, in plain words.
var plainTokens = map[string]string{
	"newline": "end of the line", "end of file": "end of the code", "outdent": "end of the block",
	"identifier": "name", "int literal": "number", "float literal": "number",
	"string literal": "string",
}

// syntaxCause explains the parser's message, which may have the form "got …, want …",
// about a line that starts with a word.
func syntaxCause(message, got, wanted, first string) string {
	switch {
	case wanted == "":
		return reword(message)
	case got == "indent":
		return "this line is indented, but the line before it opens no block"
	case wanted == "indent":
		return "a line that ends with a colon needs an indented block under it, if only: pass"
	case first == "else" && got == "if":
		return "write elif for else if"
	case got == "else" || got == "elif":
		return "this " + got + " has no if above it at the same indent; a loop has no else here"
	case got == "'='" && wanted == "':'":
		return "write == to compare; a single = sets a variable"
	case got == "'='" && wanted == "newline":
		return "set one variable at a time: a = 0, then b = 0"
	case got == "newline" && wanted == "':'":
		return "a colon is missing at the end of the line"
	case first == "print" && wanted == "newline":
		return "print needs brackets: print(x)"
	case got == "'*'" || got == "'**'":
		return "a * cannot unpack here; join lists with +, and dicts with |, or use a slice"
	}
	if plain, ok := plainTokens[got]; ok {
		got = plain
	}
	switch wanted {
	case "primary expression":
		return "a value is missing before the " + got
	case "newline", "','", "')'", "']'", "'}'":
		return "the " + got + " is out of place; is a comma or an operator missing before it?"
	}
	return "the " + got + " is out of place; expected " + wanted
}
