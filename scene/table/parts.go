package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// parts says what each column of a table of utilities is. Any other is left out.
type parts struct {
	values []int // the utilities and any prior
	names  int   // of the rows, or noColumn
}

// divide sorts a table's columns, given any choice of the one that names its
// rows. Where it has to guess, it also returns the reason to ask.
func (g *grid) divide(choice string) (p parts, cause string) {
	headings := g.headingNames()
	found := g.sortColumns()
	isReward := func(heading string) bool { return isOneOf(heading, rewardHeading) }
	switch {
	case isNone(choice):
		return g.withNames(found, noColumn), ""
	case choice != "":
		column, err := findColumn(headings, choice)
		if err != nil {
			cause = err.Error()
			break
		}
		if chosen := g.withNames(found, column); len(chosen.values) > 0 {
			return chosen, ""
		}
		cause = describe(headings, column) + " has the only utilities, so it cannot name the rows"
	}
	switch {
	case g.cornerInDoubt:
		return found, cmp.Or(cause, fmt.Sprintf("row %d: column 1: the cell is empty; fill it in, "+
			"or if this row has the actions' names, choose column 1 as the names", g.headings.number))
	case g.mayBeRowNumbers(found):
		return g.withNames(found, 0), cmp.Or(cause, describe(headings, 0)+
			" could be row numbers or utilities; choose it as the names, or choose none to count it as utilities")
	case len(found.values) > 1 && slices.ContainsFunc(headings, isReward):
		return found, cmp.Or(cause, "the file looks like recorded rewards, and not a table of utilities; "+
			"if it is a table, choose the column of its names, or none")
	}
	return found, cause
}

// sortColumns finds the columns of numbers and of the rows' names. It passes
// over empty columns and notes, but none that might be spoilt numbers.
func (g *grid) sortColumns() parts {
	p := parts{names: noColumn}
	for column := range g.width {
		cells, heading := cellsOf(g.body, column), g.headings.cell(column)
		isText := !slices.ContainsFunc(cells, isValue)
		isEmpty := !slices.ContainsFunc(cells, func(text string) bool { return text != "" })
		hasDigit := func(text string) bool { return strings.ContainsFunc(text, isDigit) }
		isUnderCorner := column == 0 && g.headings.cells != nil && (heading == "" || isCorner(heading))
		switch {
		case isEmpty && (heading == "" || isNameHeading(heading)):
		case isNameHeading(heading) || isUnderCorner || isText && !isEmpty && column == 0:
			if p.names == noColumn || isText && isValue(g.body[0].cells[p.names]) {
				p.names = column
			}
		case isText && !isEmpty && !slices.ContainsFunc(cells, hasDigit):
			if p.names == noColumn {
				p.names = column
			}
		default:
			p.values = append(p.values, column)
		}
	}
	// Numbers that count the rows just before their names are not utilities.
	if p.names == 1 && len(p.values) > 1 && p.values[0] == 0 && countsRows(g.body) {
		p.values = p.values[1:]
	}
	return p
}

// withNames gives the names to another column. With none, a column of numbers
// that had them counts as utilities.
func (g *grid) withNames(found parts, names int) parts {
	values := slices.DeleteFunc(slices.Clone(found.values), func(column int) bool { return column == names })
	if names == noColumn && found.names != noColumn && isValue(g.body[0].cells[found.names]) {
		values = append(values, found.names)
		slices.Sort(values)
	}
	return parts{values, names}
}

// mayBeRowNumbers reports whether the first column of utilities just counts the
// rows. With two rows, 0 and 1 or 1 and 2 are too common as utilities to ask,
// unless a table of two actions or more would remain under its headings.
func (g *grid) mayBeRowNumbers(p parts) bool {
	utilities := slices.DeleteFunc(slices.Clone(p.values), func(column int) bool {
		return isPrior(g.headings.cell(column))
	})
	if len(utilities) < 2 || utilities[0] != 0 || isUtility(g.headings.cell(0)) || !countsRows(g.body) {
		return false
	}
	return len(g.body) > 2 || g.headings.cells != nil && len(utilities) > 2
}

// countsRows reports whether several rows start with 0, 1, 2… or 1, 2, 3…
func countsRows(rows []row) bool {
	if len(rows) < 2 {
		return false
	}
	first := 1
	if x, _ := strconv.ParseFloat(rows[0].cells[0], 64); x == 0 {
		first = 0
	}
	for i, r := range rows {
		if x, err := strconv.ParseFloat(r.cells[0], 64); err != nil || x != float64(first+i) {
			return false
		}
	}
	return true
}

// reading says how a table is read. A suggestion has no matrix.
func (g *grid) reading(p parts, chosen Columns, m *Matrix) Reading {
	s := summary{headings: g.headingNames(), firstRow: g.firstRow(), hasTitle: g.hasTitle}
	var utilities []int
	for column, heading := range s.headings {
		switch _, isValues := slices.BinarySearch(p.values, column); {
		case column == p.names:
			s.uses = append(s.uses, describe(s.headings, column)+" as the rows' names")
		case isValues && isPrior(heading):
			s.uses = append(s.uses, describe(s.headings, column)+" as the prior")
		case isValues:
			utilities = append(utilities, column)
		default:
			s.unused = append(s.unused, column)
		}
	}
	if len(utilities) > 0 {
		what := " as utilities"
		if runsAcross(cellsOf(g.body, p.names), s.headings) {
			what = " as states, since a row is the prior"
		}
		s.uses = append(s.uses, describe(s.headings, utilities...)+what)
	}
	if m != nil {
		s.size = sizeOfMatrix(m)
	}
	columns := Columns{Names: choiceOf(p.names)}
	if isNone(chosen.Reward) {
		columns.Reward = None // without which a column headed reward would mean rewards
	}
	return Reading{Utilities, s.String(), s.headings, preview(g.body, g.width), columns}
}
