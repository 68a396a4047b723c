package table

import (
	"errors"
	"math"
	"strings"
	"unicode"

	"github.com/infotrail/infotrail/solver/typed"
)

// numberReader reads a file's numbers, and keeps track of how they are written.
// By itself, 1,234 or 1.234 is ambiguous: its mark may be a decimal mark or may
// separate thousands. It is read as a decimal, and [numberReader.checkAmbiguity]
// refuses it at the end unless the rest of the file bears that out.
type numberReader struct {
	// Cells are separated by semicolons where the decimal mark is a comma.
	hasSemicolons bool
	point, comma  markUse
}

// markUse is how a file has used the point or the comma so far.
type markUse struct {
	isDecimal    bool          // some number can only have it as a decimal mark
	ambiguous    typed.Numeral // the first number in which it is ambiguous
	ambiguousRow int           // that number's row, or 0 if there is none
}

var errEmptyCell = errors.New("the cell is empty")

// parse reads a cell as a finite number.
func (n *numberReader) parse(text string, rowNumber int) (float64, error) {
	if len(text) == 1 && isDigit(rune(text[0])) {
		return float64(text[0] - '0'), nil // most rewards are one digit, so this saves time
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
		n.point.add(number, rowNumber)
	case ',':
		n.comma.add(number, rowNumber)
	}
	return number.Value, nil
}

func (m *markUse) add(number typed.Numeral, rowNumber int) {
	if number.Ambiguous == "" {
		m.isDecimal = true
	} else if m.ambiguousRow == 0 {
		m.ambiguous = number
		m.ambiguousRow = rowNumber
	}
}

// checkAmbiguity refuses the first ambiguous number that the file's other numbers
// do not explain.
func (n *numberReader) checkAmbiguity() error {
	commaIsDecimal := n.comma.isDecimal && !n.point.isDecimal
	pointIsDecimal := !n.comma.isDecimal && (n.point.isDecimal || !n.hasSemicolons)
	switch {
	case n.comma.ambiguousRow > 0 && !commaIsDecimal:
		return n.comma.ambiguityError()
	case n.point.ambiguousRow > 0 && !pointIsDecimal:
		return n.point.ambiguityError()
	}
	return nil
}

// ambiguityError suggests 1.5000 for the decimal, since in a file 1.500 may be
// ambiguous too.
func (m *markUse) ambiguityError() error {
	err := m.ambiguous.AmbiguityError(quote(m.ambiguous.Ambiguous), "0")
	return errorInRow(m.ambiguousRow, "%w", err)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isNumber reports whether a cell can be read as a finite number.
func isNumber(text string) bool {
	_, err := new(numberReader).parse(text, 1)
	return err == nil
}

// looksNumeric reports whether a cell is meant as a number, and so is not a name.
// That includes faulty and missing numbers, such as 1.2.3, #DIV/0! and n/a.
func looksNumeric(text string) bool {
	startsWithDigit := strings.IndexFunc(strings.TrimLeftFunc(text, isSymbol), unicode.IsDigit) == 0
	isSpreadsheetError := strings.HasPrefix(text, "#") && strings.ContainsAny(text, "!?")
	return startsWithDigit || isSpreadsheetError ||
		isOneOf(strings.TrimLeft(text, "+-"), "nan", "na", "n/a", "null", "inf", "infinity")
}

// endsInNumber reports whether a cell's last word is a number, as in "about 5".
// Just above a single column, such a cell could be a title or the first value.
func endsInNumber(text string) bool {
	return isNumber(text[strings.LastIndexByte(text, ' ')+1:])
}
