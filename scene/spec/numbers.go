package spec

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/typed"
)

// Number reads one number as people type it. See [typed.Number].
func Number(text string) (float64, error) { return typed.Number(text) }

// listSeparator returns a list without the brackets and separators round it, and
// what separates its items: semicolons or tabs if it has any, which leaves
// commas free to be decimal marks; else commas; else spaces.
func listSeparator(text string) (list, separator string) {
	list = strings.Trim(text, ",;[](){} \t\r\n")
	for _, separator := range []string{";", "\t", ","} {
		if strings.Contains(list, separator) {
			return list, separator
		}
	}
	return list, " "
}

// itemPadding is what may stand round an item of a list.
const itemPadding = "+ \t\r\n"

// items splits a list. An empty item inside it is kept, so that a missing value
// is noticed.
func items(text string) []string {
	text, separator := listSeparator(text)
	if separator == " " {
		return strings.Fields(text)
	}
	trim := func(item string) string { return cmp.Or(strings.Trim(item, itemPadding), " ") }
	return xslices.Map(strings.Split(text, separator), trim)
}

// Numbers reads a list of finite numbers.
func Numbers(text string) ([]float64, error) {
	list := items(text)
	xs := make([]float64, len(list))
	for i, item := range list {
		var err error
		if xs[i], err = Number(item); err != nil {
			return nil, err
		}
		if math.IsInf(xs[i], 0) {
			return nil, fmt.Errorf("%s is not finite", quote(item))
		}
	}
	return xs, nil
}

// Rows reads a rectangular table whose rows end at line breaks or, where it
// has none, at semicolons.
func Rows(text string) ([][]float64, error) {
	separator := ";"
	text = strings.TrimSpace(text)
	if strings.Contains(text, "\n") {
		separator = "\n"
	}
	var rows [][]float64
	for line := range strings.SplitSeq(text, separator) {
		row, err := Numbers(line)
		switch {
		case err != nil:
			return nil, err
		case len(row) == 0:
			continue
		case len(rows) > 0 && len(row) != len(rows[0]):
			return nil, fmt.Errorf("row %d has %d numbers, but row 1 has %d",
				len(rows)+1, len(row), len(rows[0]))
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Format writes numbers for a link, separated by commas, with the fewest
// digits that read back exactly.
func Format(xs ...float64) string { return formatList(xs) }

func formatList(xs []float64) string { return strings.Join(xslices.Map(xs, formatNumber), ",") }

func formatNumber(x float64) string {
	const leastPlain, mostPlain = 1e-4, 1e10 // other sizes may have an exponent
	style := byte('g')
	if size := math.Abs(x); size >= leastPlain && size < mostPlain {
		style = 'f'
	}
	return strings.ToLower(strings.ReplaceAll(strconv.FormatFloat(x, style, -1, 64), "+", ""))
}

// FormatRows writes a table as [Rows] reads it.
func FormatRows(rows [][]float64) string { return strings.Join(xslices.Map(rows, formatList), ";") }

// Round keeps the given number of significant digits, so that what a drag
// writes into a link stays short.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return rounded
}

// quote shows a user's text in a message, cut short if it is long.
func quote(text string) string { return typed.Quote(text) }
