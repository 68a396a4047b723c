package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// noColumn stands for a column that a file lacks. Columns are counted from 0,
// except in what the user reads and types.
const noColumn = -1

// row is a row that is not blank. Its cells have no spaces round them, and the
// last is not empty.
type row struct {
	number    int // from 1, as an editor counts lines
	cells     []string
	isComment bool // it is at the top of the file, and its “# ” has been taken off
}

// cell returns the text in a column, or "" if the row has no such column.
func (r *row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// clone returns a copy that stays valid when the next row is read.
func (r row) clone() row {
	r.cells = slices.Clone(r.cells)
	return r
}

// names returns the cells as names, with empty ones added to fill a width.
func (r row) names(width int) []string {
	names := make([]string, width)
	copy(names, cleanNames(r.cells))
	return names
}

// isJustAbove reports whether no blank line parts the row from the one below.
func (r row) isJustAbove(below row) bool { return r.number+1 == below.number }

// hasNumericCell reports whether the row could be data, and not only a title or headings.
func (r row) hasNumericCell() bool {
	return !r.isComment && slices.ContainsFunc(r.cells, looksNumeric)
}

func (r row) countNumbers() int { return len(columnsWhere(r.cells, isNumber)) }

// columnsWhere returns the columns whose cells in one row pass a test.
func columnsWhere(cells []string, test func(string) bool) []int {
	var columns []int
	for column, cell := range cells {
		if test(cell) {
			columns = append(columns, column)
		}
	}
	return columns
}

// cellsOf returns a column of some rows.
func cellsOf(rows []row, column int) []string {
	return xslices.Map(rows, func(r row) string { return r.cell(column) })
}

// areNumbered reports whether there are several rows, and their first cells are
// 0, 1, 2… or 1, 2, 3…
func areNumbered(rows []row) bool {
	countFrom := func(first int) bool {
		for i, r := range rows {
			if x, err := strconv.ParseFloat(r.cells[0], 64); err != nil || x != float64(first+i) {
				return false
			}
		}
		return true
	}
	return len(rows) > 1 && (countFrom(0) || countFrom(1))
}

// rowError is a fault in what a row holds, and not a failure to read the file.
type rowError struct{ error }

// errorInRow returns a [rowError] that starts with the row's number.
func errorInRow(rowNumber int, format string, args ...any) error {
	return rowError{fmt.Errorf("row %d: %w", rowNumber, fmt.Errorf(format, args...))}
}
