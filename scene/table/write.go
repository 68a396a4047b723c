package table

import (
	"bufio"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"
)

const writeBufferBytes = 64 << 10

// Write writes a table as CSV. A cell is a string, a bool, an int or a float64, which
// keeps every digit. Text that a spreadsheet would run as a formula gets an
// apostrophe in front, which this package's readers take off again.
func Write(w io.Writer, head []string, rows iter.Seq[[]any]) error {
	return WriteLong(w, head, func(yield func([]any, []float64) bool) {
		rows(func(row []any) bool { return yield(row, nil) })
	})
}

// WriteFile is [Write] for a file that may be opened in a spreadsheet. It starts
// with a byte-order mark, without which Excel garbles accents.
func WriteFile(w io.Writer, head []string, rows iter.Seq[[]any]) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	return Write(w, head, rows)
}

// WriteLong is [Write] for rows that end in numbers, which are passed apart from
// the other cells so that millions of them need no allocations.
func WriteLong(w io.Writer, head []string, rows iter.Seq2[[]any, []float64]) error {
	out := bufio.NewWriterSize(w, writeBufferBytes)
	var line []byte
	for _, name := range head {
		line = append(appendText(line, name), ',')
	}
	_, _ = out.Write(endLine(line)) // any error is returned again by the next write
	for cells, numbers := range rows {
		line = line[:0]
		for _, cell := range cells {
			line = append(appendCell(line, cell), ',')
		}
		for _, number := range numbers {
			line = append(appendNumber(line, number), ',')
		}
		if _, err := out.Write(endLine(line)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// endLine puts a line feed in place of the comma that follows the last cell.
func endLine(line []byte) []byte { return append(line[:max(len(line)-1, 0)], '\n') }

func appendCell(line []byte, cell any) []byte {
	switch v := cell.(type) {
	case string:
		return appendText(line, v)
	case bool:
		return strconv.AppendBool(line, v)
	case int:
		return strconv.AppendInt(line, int64(v), 10)
	case float64:
		return appendNumber(line, v)
	}
	return line
}

// A spreadsheet takes +Inf, -Inf and -Infinity for formulas. These forms are a
// word and a number, and Python's float and JavaScript's Number read both.
const (
	plusInfinity  = "Infinity"
	minusInfinity = "-1e999"
)

// Whole numbers below this are written in full, without an exponent.
const maxPlainInteger = 1e15

func appendNumber(line []byte, v float64) []byte {
	switch {
	case math.IsInf(v, 1):
		return append(line, plusInfinity...)
	case math.IsInf(v, -1):
		return append(line, minusInfinity...)
	case math.Abs(v) < maxPlainInteger && v == math.Trunc(v):
		return strconv.AppendInt(line, int64(v), 10)
	}
	return strconv.AppendFloat(line, v, 'g', -1, 64)
}

func appendText(line []byte, text string) []byte {
	if isFormula(text) {
		text = "'" + text
	}
	if !strings.ContainsFunc(text, needsQuotes) {
		return append(line, text...)
	}
	return append(line, `"`+strings.ReplaceAll(text, `"`, `""`)+`"`...)
}

// needsQuotes reports whether a character could end a cell or a row. None of those
// comes after the semicolon, so the first test saves a search for every letter.
func needsQuotes(r rune) bool { return r <= ';' && strings.ContainsRune(",;\t\"\r\n", r) }

// isFormula reports whether a spreadsheet would run text, once any apostrophes
// in front of it were gone.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, "' ")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0
}

// unescapeFormula undoes what [Write] does to a formula.
func unescapeFormula(text string) string {
	if isFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
