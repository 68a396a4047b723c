package table

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/infotrail/infotrail/scene/spec"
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
	used  bool // beyond doubt
	doubt row  // the first number in doubt
}

var errEmptyCell = errors.New("the cell is empty")

var swapMarks = strings.NewReplacer(",", ".", ".", ",")

// parse reads a cell as a finite number.
func (n *notation) parse(text string, rowNumber int) (float64, error) {
	if len(text) == 1 && isDigit(rune(text[0])) {
		return float64(text[0] - '0'), nil
	}
	if text == "" {
		return 0, errEmptyCell
	}
	plain := text
	if last := strings.LastIndexAny(text, ".,"); last >= 0 {
		grouping := strings.IndexByte(text, text[last]) < last
		decimal := &n.point
		if (text[last] == ',') != grouping {
			decimal, plain = &n.comma, swapMarks.Replace(text)
		}
		if !mayBeThousands(text[:last], text[last+1:]) {
			decimal.used = true
		} else if decimal.doubt.number == 0 {
			decimal.doubt = row{rowNumber, []string{text}}
		}
	}
	x, err := strconv.ParseFloat(plain, 64)
	if err != nil {
		x, err = spec.Number(plain)
	}
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, errors.New(quote(text) + " is not a finite number")
	}
	return x, nil
}

func mayBeThousands(whole, part string) bool {
	if len(part) != 3 {
		return false
	}
	whole = strings.TrimLeft(whole, "+-−")
	return len(whole) > 0 && len(whole) <= 3 && whole[0] != '0' && strings.TrimFunc(whole, isDigit) == "" && strings.TrimFunc(part, isDigit) == ""
}

// settle returns an error if any number that was read is still in doubt.
func (n *notation) settle() error {
	doubt := n.comma.doubt
	if doubt.number == 0 || n.comma.used && !n.point.used {
		doubt = n.point.doubt
		if doubt.number == 0 || !n.comma.used && (n.point.used || !n.semicolons) {
			return nil
		}
	}
	text := doubt.cells[0]
	whole, part := text[:len(text)-4], text[len(text)-3:]
	return doubt.refuse("%s could mean %s%s or %[2]s.%[3]s0; write one of those", quote(text), whole, part)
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

// isOneOf reports whether a cell is one of some words, whatever its letter case,
// a comment sign before it, or a unit in brackets after it.
func isOneOf(text string, words ...string) bool {
	if i := strings.IndexAny(text, "(["); i > 0 {
		text = text[:i]
	}
	text = strings.Trim(text, "#: ")
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

// isTotal reports whether a cell labels what a spreadsheet adds to the data.
func isTotal(text string) bool { return isOneOf(text, "total", "totals", "grand total", "sum") }

// name returns a cell as a name: valid text on one line.
func name(text string) string {
	const longest = 200
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return Shorten(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(unguard(text), "?"), blank), " "), longest)
}

// Shorten cuts text to at most the given number of characters, the last of
// which is then an ellipsis.
func Shorten(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return text
}

func quote(text string) string { return "“" + Shorten(name(text), 40) + "”" }
