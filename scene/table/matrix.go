package table

import (
	"errors"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

func isPrior(text string) bool {
	return isOneOf(text, "prior", "priors", "probability", "weight", "weights")
}

func isNameHeading(text string) bool {
	return isOneOf(text, "state", "states", "outcome", "outcomes", "name", "id", "index", "state/action")
}

func isKeyword(text string) bool {
	return isPrior(text) || isNameHeading(text) || isOneOf(text, "utility", "utilities")
}

// List returns the utilities of a matrix that has one row or one column, and
// whether it has.
func (m *Matrix) List() (utility []float64, ok bool) {
	if len(m.Utility) > 1 && len(m.Utility[0]) > 1 || len(m.Utility[0]) > 1 && m.Prior != nil {
		return nil, false
	}
	return slices.Concat(m.Utility...), true
}

func (s *sheet) matrix() (*Matrix, error) {
	g, err := s.grid()
	if err != nil {
		return nil, err
	}
	m := &Matrix{}
	values, names := g.sortColumns()
	if len(values) == 0 {
		return nil, errors.New("the table has no column of utilities")
	}
	for _, r := range g.body {
		if isTotal(r.cell(names)) {
			return nil, r.refuse("it looks like a row of totals; remove it")
		}
		numbers := make([]float64, len(values))
		for i, column := range values {
			if numbers[i], err = s.parse(r.cells[column], r.number); err != nil {
				return nil, r.refuse("column %d: %w", column+1, err)
			}
			if numbers[i] < 0 && (isPrior(g.headings.cell(column)) || isPrior(r.cell(names))) {
				return nil, r.refuse("column %d: a prior cannot be negative", column+1)
			}
		}
		if m.Utility = append(m.Utility, numbers); names >= 0 {
			m.States = append(m.States, name(r.cells[names]))
		}
	}
	if g.headings.cells != nil {
		for _, column := range values {
			m.Actions = append(m.Actions, name(g.headings.cells[column]))
		}
	}
	if slices.ContainsFunc(m.Actions, isTotal) {
		return nil, g.headings.refuse("a column looks like totals; remove it")
	}
	if err := s.settle(); err != nil {
		return nil, err
	}
	if err := m.takePrior(); err != nil {
		return nil, err
	}
	return m, m.checkSize()
}

// sortColumns returns the columns of numbers, and that of the rows' names or −1.
// It passes over empty columns and notes, but none that might be spoilt numbers.
func (g *grid) sortColumns() (values []int, names int) {
	names = -1
	for column := range g.width {
		has := func(is func(string) bool) bool {
			return slices.ContainsFunc(g.body, func(r row) bool { return is(r.cells[column]) })
		}
		heading, isText := g.headings.cell(column), !has(isValue)
		isEmpty := isText && !has(func(text string) bool { return text != "" })
		isCorner := column == 0 && g.headings.cells != nil && (heading == "" || strings.Contains(heading, `\`))
		switch {
		case isEmpty && (heading == "" || isNameHeading(heading)):
		case isNameHeading(heading) || isCorner || isText && !isEmpty && column == 0:
			if names < 0 || isText && isValue(g.body[0].cells[names]) {
				names = column
			}
		case isText && !isEmpty && !has(func(text string) bool { return strings.ContainsFunc(text, isDigit) }):
			if names < 0 {
				names = column
			}
		default:
			values = append(values, column)
		}
	}
	return values, names
}

// takePrior moves a column headed prior out of the utilities. A row of that
// name says that the states run across, so the table is turned first.
func (m *Matrix) takePrior() error {
	if slices.ContainsFunc(m.States, isPrior) && !slices.ContainsFunc(m.Actions, isPrior) {
		turned := make([][]float64, len(m.Utility[0]))
		for _, numbers := range m.Utility {
			for i, x := range numbers {
				turned[i] = append(turned[i], x)
			}
		}
		m.Utility, m.States, m.Actions = turned, m.Actions, m.States
	}
	column := slices.IndexFunc(m.Actions, isPrior)
	if column < 0 {
		return nil
	}
	m.Actions = slices.Delete(m.Actions, column, column+1)
	for i, numbers := range m.Utility {
		m.Prior = append(m.Prior, numbers[column])
		m.Utility[i] = slices.Delete(numbers, column, column+1)
	}
	switch {
	case len(m.Actions) == 0:
		return errors.New("the table has a prior, but no utilities")
	case slices.ContainsFunc(m.Actions, isPrior):
		return errors.New("the table has two priors; keep one")
	case slices.Max(m.Prior) == 0:
		return errors.New("the prior is 0 everywhere")
	}
	return nil
}

func (m *Matrix) checkSize() error {
	rows, columns := len(m.Utility), len(m.Utility[0])
	switch {
	case min(rows, columns) > 1 && max(rows, columns) > spec.MaxTableSide:
		return errTableSize
	case rows > solver.MaxOutcomes:
		return errListSize
	}
	return nil
}
