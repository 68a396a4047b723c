package spec

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Number reads one number as people type it: with a decimal point or comma, as
// a percentage or a fraction, or as inf. It refuses NaN.
func Number(text string) (float64, error) {
	clean := numberSigns.Replace(strings.Trim(text, "+ \t"))
	if whole, part, found := strings.Cut(clean, ","); found && !strings.ContainsAny(whole+part, ".,") {
		if len(part) == 3 && strings.Trim(whole, "-0") != "" {
			return 0, fmt.Errorf("%s could mean %s%s or %[2]s.%[3]s; write one of those", quote(text), whole, part)
		}
		clean = whole + "." + part
	} else {
		clean = ungroup(clean)
	}
	top, bottom, isFraction := strings.Cut(clean, "/")
	if percent, found := strings.CutSuffix(clean, "%"); found {
		top, bottom, isFraction = percent, "100", true
	}
	x, err := strconv.ParseFloat(strings.TrimSpace(top), 64)
	if isFraction && err == nil {
		var divisor float64
		divisor, err = strconv.ParseFloat(strings.TrimSpace(bottom), 64)
		x /= divisor
	}
	if err != nil || math.IsNaN(x) {
		return 0, fmt.Errorf("%s is not a number", quote(text))
	}
	return x + 0, nil // adding zero turns −0 into 0
}

var numberSigns = strings.NewReplacer("−", "-", "∞", "inf")

// ungroup takes the thousands separators out of a number such as 10,000.
func ungroup(text string) string {
	whole, _, _ := strings.Cut(text, ".")
	groups := strings.FieldsFunc(whole, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for i, g := range groups {
		if i > 0 && len(g) != 3 {
			return text
		}
	}
	return strings.Join(groups, "") + text[len(whole):]
}

// items splits a list at its semicolons or tabs if it has any, which leaves
// commas free to be decimal marks; else at its commas; else at its spaces. An
// empty item inside the list is kept, so that a missing value is noticed.
func items(text string) []string {
	text = strings.Trim(text, ",;[](){} \t\r\n")
	for _, separator := range []string{";", "\t", ","} {
		if strings.Contains(text, separator) {
			list := strings.Split(text, separator)
			for i := range list {
				if list[i] = strings.Trim(list[i], "+ \t\r\n"); list[i] == "" {
					list[i] = " "
				}
			}
			return list
		}
	}
	return strings.Fields(text)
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
	if text = strings.TrimSpace(text); strings.Contains(text, "\n") {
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
			return nil, fmt.Errorf("row %d has %d numbers, but row 1 has %d", len(rows)+1, len(row), len(rows[0]))
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Format writes numbers for a link, separated by commas, with the fewest
// digits that read back exactly.
func Format(xs ...float64) string {
	list := make([]string, len(xs))
	for i, x := range xs {
		style := byte('g')
		if size := math.Abs(x); size >= 1e-4 && size < 1e10 {
			style = 'f'
		}
		list[i] = strings.ToLower(strings.ReplaceAll(strconv.FormatFloat(x, style, -1, 64), "+", ""))
	}
	return strings.Join(list, ",")
}

// FormatRows writes a table as [Rows] reads it.
func FormatRows(rows [][]float64) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = Format(row...)
	}
	return strings.Join(lines, ";")
}

// Round keeps the given number of significant digits, so that what a drag
// writes into a link stays short.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return rounded
}

// quote shows a user's text in a message, cut short if it is long.
func quote(text string) string {
	const longest = 40
	runes := []rune(oneLine(text))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	return "“" + string(runes) + "”"
}
