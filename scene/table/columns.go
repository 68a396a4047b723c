package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// gridColumns says what the columns of a table of utilities hold. Any other column
// is left out.
type gridColumns struct {
	numbers []int // the utilities and any prior, from left to right
	names   int   // the rows' names, or noColumn
}

// assignColumns decides what each column holds, given any choice of the one that names
// the rows. Where it has to guess, it also returns the reason to ask the user.
func (g *grid) assignColumns(choice string) (columns gridColumns, reason string) {
	headings := g.headingNames()
	found := g.classifyColumns()
	if isNone(choice) {
		return g.withNames(found, noColumn), ""
	}
	if choice != "" {
		column, err := findColumn(headings, choice)
		if err != nil {
			reason = err.Error()
		} else if chosen := g.withNames(found, column); len(chosen.numbers) > 0 {
			return chosen, ""
		} else {
			reason = describeColumns(headings, column) +
				" has the only utilities, so it cannot name the rows"
		}
	}
	switch {
	case g.headingsMayBeData:
		return found, cmp.Or(reason, fmt.Sprintf(askAboutCorner, g.headings.number))
	case g.mayBeRowNumbers(found):
		return g.withNames(found, 0), cmp.Or(reason, describeColumns(headings, 0)+askAboutRowNumbers)
	case len(found.numbers) > 1 && len(columnsHeaded(headings, rewardHeading)) > 0:
		return found, cmp.Or(reason, askAboutRewards)
	}
	return found, reason
}

// These are the reasons to ask about a table's columns.
const (
	askAboutCorner = "row %d: column 1: the cell is empty; fill it in, " +
		"or if this row has the actions' names, choose column 1 as the names"
	askAboutRowNumbers = " could be row numbers or utilities; " +
		"choose it as the names, or choose none to count it as utilities"
	askAboutRewards = "the file looks like recorded rewards, and not a table of utilities; " +
		"if it is a table, choose the column of its names, or none"
)

// classifyColumns finds the columns of numbers and of the rows' names. It passes over
// empty columns and notes, but none that might hold faulty numbers.
func (g *grid) classifyColumns() gridColumns {
	found := gridColumns{names: noColumn}
	for column := range g.width {
		cells, heading := cellsOf(g.body, column), g.headings.cell(column)
		isEmpty := !slices.ContainsFunc(cells, isFilled)
		hasNoNumbers := !slices.ContainsFunc(cells, looksNumeric)
		isText := hasNoNumbers && !isEmpty
		isUnderCorner := column == 0 && g.hasHeadings() && (heading == "" || isCorner(heading))
		switch {
		case isEmpty && (heading == "" || isNameHeading(heading)): // it is left out
		case isNameHeading(heading) || isUnderCorner || isText && column == 0:
			// The first such column has the names, but words are preferred to an index.
			if found.names == noColumn || hasNoNumbers && g.startsNumeric(found.names) {
				found.names = column
			}
		case isText && !slices.ContainsFunc(cells, hasDigit): // it has names or notes
			if found.names == noColumn {
				found.names = column
			}
		default:
			found.numbers = append(found.numbers, column)
		}
	}
	// Numbers that count the rows just before their names are not utilities.
	if found.names == 1 && len(found.numbers) > 1 && found.numbers[0] == 0 && areNumbered(g.body) {
		found.numbers = found.numbers[1:]
	}
	return found
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, isDigit) }

// startsNumeric reports whether a column's first cell is meant as a number.
func (g *grid) startsNumeric(column int) bool { return looksNumeric(g.body[0].cell(column)) }

// withNames gives the names to another column. If that is noColumn, a column of
// numbers that had them counts as utilities.
func (g *grid) withNames(found gridColumns, names int) gridColumns {
	numbers := xslices.Filter(found.numbers, func(column int) bool { return column != names })
	if names == noColumn && g.startsNumeric(found.names) {
		numbers = append(numbers, found.names)
		slices.Sort(numbers)
	}
	return gridColumns{numbers: numbers, names: names}
}

// isPriorColumn reports whether a column is headed as the prior.
func (g *grid) isPriorColumn(column int) bool { return isPrior(g.headings.cell(column)) }

// mayBeRowNumbers reports whether the first column of utilities just counts the
// rows. With two rows, 0 and 1 or 1 and 2 are too common as utilities to ask,
// unless a table of two actions or more would remain under its headings.
func (g *grid) mayBeRowNumbers(columns gridColumns) bool {
	utilities := slices.DeleteFunc(slices.Clone(columns.numbers), g.isPriorColumn)
	isFirstOfSeveral := len(utilities) > 1 && utilities[0] == 0
	if !isFirstOfSeveral || isUtility(g.headings.cell(0)) || !areNumbered(g.body) {
		return false
	}
	return len(g.body) > 2 || g.hasHeadings() && len(utilities) > minActions
}

// reading says how a table is read. For a suggestion, m is nil.
func (g *grid) reading(columns gridColumns, chosen Columns, m *Matrix) Reading {
	s := summary{headings: g.headingNames(), firstRow: g.firstRow(), hasTitle: g.hasTitle}
	var utilities []int
	for column, heading := range s.headings {
		switch _, hasNumbers := slices.BinarySearch(columns.numbers, column); {
		case column == columns.names:
			s.addUse("the rows' names", column)
		case hasNumbers && isPrior(heading):
			s.addUse("the prior", column)
		case hasNumbers:
			utilities = append(utilities, column)
		}
	}
	if statesRunAcross(cellsOf(g.body, columns.names), s.headings) {
		s.addUse("states, since a row is the prior", utilities...)
	} else {
		s.addUse("utilities", utilities...)
	}
	if m != nil {
		s.size = sizeOfMatrix(m)
	}
	choices := Columns{Names: choiceOf(columns.names)}
	if isNone(chosen.Reward) {
		choices.Reward = None // without this, a column headed reward would mean rewards
	}
	return s.reading(Utilities, g.body, choices)
}
