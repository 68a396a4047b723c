package table

import (
	"fmt"
	"strconv"
	"strings"
)

// A choice is what the user gives for a role in [Columns]: a heading, a column's
// number from 1, [None], or nothing.

// choices has the user's choice for each role in a file of rewards.
type choices [roleCount]string

func choicesOf(c Columns) choices { return choices{c.Reward, c.Agent, c.Run, c.Cycle} }

func isNone(choice string) bool { return strings.EqualFold(strings.TrimSpace(choice), None) }

// isColumn reports whether a choice names a column.
func isColumn(choice string) bool { return choice != "" && !isNone(choice) }

// choiceOf returns the choice that stands for a column.
func choiceOf(column int) string {
	if column == noColumn {
		return None
	}
	return strconv.Itoa(column + 1)
}

// findColumn returns the column that a choice stands for. A number is a column's
// number if it can be, and otherwise a heading. A whole heading is tried before one
// with a unit after it.
func findColumn(headings []string, choice string) (int, error) {
	choice = cleanName(choice)
	if n, err := strconv.Atoi(choice); err == nil && n >= 1 && n <= len(headings) {
		return n - 1, nil
	}
	found := columnsWhere(headings, func(heading string) bool {
		return strings.EqualFold(heading, choice)
	})
	if len(found) == 0 {
		found = columnsHeaded(headings, choice)
	}
	switch {
	case len(found) == 0 || choice == "":
		return noColumn, fmt.Errorf("the file has no column %s", quote(choice))
	case len(found) > 1:
		return noColumn, fmt.Errorf("two columns are headed %s; choose one by its number", quote(choice))
	}
	return found[0], nil
}
