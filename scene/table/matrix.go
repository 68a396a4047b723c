package table

import (
	"errors"
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// List returns the utilities of a matrix that has one row or one column, and
// whether it has.
func (m *Matrix) List() (utility []float64, ok bool) {
	if len(m.Utility) > 1 && len(m.Utility[0]) > 1 || len(m.Utility[0]) > 1 && m.Prior != nil {
		return nil, false
	}
	return slices.Concat(m.Utility...), true
}

func (s *sheet) matrix(columns Columns) (*Matrix, Reading, error) {
	g, err := s.grid(columns.Names)
	if err != nil {
		return nil, Reading{}, err
	}
	parts, cause := g.divide(columns.Names)
	if len(parts.values) == 0 {
		return nil, Reading{}, withHeadings(errors.New("the table has no column of utilities"), g.headingNames())
	}
	if cause != "" {
		return nil, Reading{}, &Question{g.reading(parts, columns, nil), cause}
	}
	m, err := s.numbers(g, parts)
	if err != nil {
		return nil, Reading{}, err
	}
	if err := g.checkTotals(m, parts); err != nil {
		return nil, Reading{}, err
	}
	if err := m.takePrior(); err != nil {
		return nil, Reading{}, withHeadings(err, g.headingNames())
	}
	if err := m.checkSize(); err != nil {
		return nil, Reading{}, err
	}
	return m, g.reading(parts, columns, m), nil
}

// numbers reads a table's cells. Any prior is still among the utilities.
func (s *sheet) numbers(g grid, p parts) (*Matrix, error) {
	m := &Matrix{}
	for _, r := range g.body {
		numbers := make([]float64, len(p.values))
		for i, column := range p.values {
			var err error
			if numbers[i], err = s.parse(r.cells[column], r.number); err != nil {
				return nil, r.refuse("column %d: %w", column+1, err)
			}
			if numbers[i] < 0 && (isPrior(g.headings.cell(column)) || isPrior(r.cell(p.names))) {
				return nil, r.refuse("column %d: a prior cannot be negative", column+1)
			}
		}
		m.Utility = append(m.Utility, numbers)
	}
	if p.names != noColumn {
		m.States = names(cellsOf(g.body, p.names))
	}
	if g.headings.cells != nil {
		for _, column := range p.values {
			m.Actions = append(m.Actions, name(g.headings.cells[column]))
		}
	}
	return m, s.settle()
}

// checkTotals refuses a row or a column that sums up the others.
func (g *grid) checkTotals(m *Matrix, p parts) error {
	labels := m.States
	if labels == nil && p.values[0] > 0 { // names that are not used still label their rows
		labels = cellsOf(g.body, 0)
	}
	if at := totalsLine(m.Utility, labels); at >= 0 {
		return refuseTotals(g.body[at].number, ", or if it is a state, move or rename it")
	}
	if m.Actions == nil {
		return nil
	}
	// A column of totals is the sum of the utilities, without the prior.
	columns, headings := Transposed(m.Utility), slices.Clone(m.Actions)
	if at := slices.IndexFunc(headings, isPrior); at >= 0 {
		columns, headings = slices.Delete(columns, at, at+1), slices.Delete(headings, at, at+1)
	}
	if at := totalsLine(columns, headings); at >= 0 {
		return withHeadings(g.headings.refuse(
			"a column looks like totals; remove %s, or if it is an action, move or rename it",
			quote(headings[at])), g.headingNames())
	}
	return nil
}

// Transposed returns the columns of a table that has at least one row.
func Transposed(lines [][]float64) [][]float64 {
	turned := make([][]float64, len(lines[0]))
	for _, numbers := range lines {
		for i, x := range numbers {
			turned[i] = append(turned[i], x)
		}
	}
	return turned
}

// runsAcross reports whether a row is named prior, which says that the states
// are the columns.
func runsAcross(rowNames, headings []string) bool {
	return slices.ContainsFunc(rowNames, isPrior) && !slices.ContainsFunc(headings, isPrior)
}

// takePrior moves the prior out of the utilities, turning the table first if
// its states run across.
func (m *Matrix) takePrior() error {
	if runsAcross(m.States, m.Actions) {
		m.Utility, m.States, m.Actions = Transposed(m.Utility), m.Actions, m.States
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
