package table

import (
	"errors"
	"math"
	"strings"
	"unicode"

	"github.com/infotrail/infotrail/solver/typed"
)

// notation follows how a file writes its numbers. By itself 1,234 or 1.234 may
// be a decimal or a thousand times that. It is read as a decimal, and
// [notation.settle] refuses it unless the rest of the file bears that out.
type notation struct {
	semicolons   bool // separate the cells, as they do where the decimal mark is a comma
	point, comma mark
}

// mark is what a file has shown of one decimal mark.
type mark struct {
	used     bool   // beyond doubt
	doubt    string // the first number in doubt
	doubtRow int
}

var errEmptyCell = errors.New("the cell is empty")

// parse reads a cell as a finite number.
func (n *notation) parse(text string, rowNumber int) (float64, error) {
	if len(text) == 1 && isDigit(rune(text[0])) {
		return float64(text[0] - '0'), nil
	}
	if text == "" {
		return 0, errEmptyCell
	}
	number, err := typed.Scan(text)
	if err != nil || math.IsInf(number.Value, 0) {
		return 0, errors.New(quote(text) + " is not a finite number")
	}
	switch number.Mark {
	case '.':
		n.point.see(number, rowNumber)
	case ',':
		n.comma.see(number, rowNumber)
	}
	return number.Value, nil
}

func (m *mark) see(number typed.Numeral, rowNumber int) {
	if number.Doubt == "" {
		m.used = true
	} else if m.doubt == "" {
		m.doubt, m.doubtRow = number.Doubt, rowNumber
	}
}

// settle returns an error if any number that was read is still in doubt.
func (n *notation) settle() error {
	commaIsDecimal := n.comma.used && !n.point.used
	pointIsDecimal := !n.comma.used && (n.point.used || !n.semicolons)
	switch {
	case n.comma.doubt != "" && !commaIsDecimal:
		return n.comma.refuse(",")
	case n.point.doubt != "" && !pointIsDecimal:
		return n.point.refuse(".")
	}
	return nil
}

func (m *mark) refuse(sign string) error {
	whole, part, _ := strings.Cut(m.doubt, sign)
	return row{number: m.doubtRow}.refuse("%s could mean %s%s or %[2]s.%[3]s0; write one of those",
		quote(m.doubt), whole, part)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isNumber(text string) bool {
	_, err := new(notation).parse(text, 1)
	return err == nil
}

// isValue reports whether a cell stands where a number should, even if it is
// spoilt or missing, and so is not a name.
func isValue(text string) bool {
	first := strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.IndexFunc(first, unicode.IsDigit) == 0 ||
		strings.HasPrefix(text, "#") && strings.ContainsAny(text, "!?") ||
		isOneOf(strings.TrimLeft(text, "+-"), "nan", "na", "n/a", "null", "inf", "infinity")
}

// isSpoilt reports whether a cell has words before a number, as "about 5" has.
// Just above a single column, it could be a title or the first value.
func isSpoilt(text string) bool {
	return isNumber(text[strings.LastIndexByte(text, ' ')+1:])
}

// name returns a cell as a name: text on one line.
func name(text string) string {
	const longest = 200
	return Shorten(typed.OneLine(unguard(text)), longest)
}

func names(cells []string) []string {
	list := make([]string, len(cells))
	for i, cell := range cells {
		list[i] = name(cell)
	}
	return list
}

// Shorten cuts text to at most the given number of characters, the last of
// which is then an ellipsis.
func Shorten(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return text
}

func quote(text string) string { return typed.Quote(unguard(text)) }
