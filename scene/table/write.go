package table

import (
	"bufio"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"
)

// Write writes a table as CSV. A cell is a string, a bool, an int or a float64, which
// keeps every digit. Text that a spreadsheet would run as a formula gets an
// apostrophe in front, which this package's readers take off again.
func Write(w io.Writer, head []string, rows iter.Seq[[]any]) error {
	out := bufio.NewWriterSize(w, 64<<10)
	var line []byte
	for i, name := range head {
		line = appendCell(line, i, name)
	}
	_, err := out.Write(append(line, '\n'))
	if err != nil {
		return err
	}
	for row := range rows {
		line = line[:0]
		for i, cell := range row {
			line = appendCell(line, i, cell)
		}
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

func appendCell(line []byte, column int, cell any) []byte {
	if column > 0 {
		line = append(line, ',')
	}
	switch v := cell.(type) {
	case string:
		return appendText(line, v)
	case bool:
		return strconv.AppendBool(line, v)
	case int:
		return strconv.AppendInt(line, int64(v), 10)
	case float64:
		if math.Abs(v) < 1e15 && v == math.Trunc(v) {
			return strconv.AppendInt(line, int64(v), 10)
		}
		return strconv.AppendFloat(line, v, 'g', -1, 64)
	}
	return line
}

func appendText(line []byte, text string) []byte {
	if isFormula(text) {
		text = "'" + text
	}
	if !strings.ContainsAny(text, ",;\t\"\r\n") {
		return append(line, text...)
	}
	return append(append(append(line, '"'), strings.ReplaceAll(text, `"`, `""`)...), '"')
}

// isFormula reports whether a spreadsheet would run text, once any apostrophes
// that guard it were gone.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, "' ")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0
}

// unguard undoes what [Write] does to a formula.
func unguard(text string) string {
	if isFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
