package table

import (
	"errors"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/pace"
)

var errNoUtilities = errors.New("the table has no column of utilities")

// List returns the utilities of a matrix that is a list of outcomes, and whether it
// is one. A list is one column, or one row that has no prior.
func (m *Matrix) List() (utility []float64, ok bool) {
	if len(m.Utility[0]) > 1 && (len(m.Utility) > 1 || m.Prior != nil) {
		return nil, false
	}
	return slices.Concat(m.Utility...), true
}

// readMatrix reads the whole file as a table of utilities. The error may be a [*Question].
func (s *sheet) readMatrix(chosen Columns) (*Matrix, Reading, error) {
	g, err := s.findGrid(chosen.Names)
	if err != nil {
		return nil, Reading{}, err
	}
	columns, reasonToAsk := g.assignColumns(chosen.Names)
	if len(columns.numbers) == 0 {
		return nil, Reading{}, withHeadings(errNoUtilities, g.headingNames())
	}
	if reasonToAsk != "" {
		return nil, Reading{}, &Question{g.reading(columns, chosen, nil), reasonToAsk}
	}
	m, err := g.parse(columns, &s.numbers, &s.loop)
	if err != nil {
		return nil, Reading{}, err
	}
	if err := g.checkTotals(m, columns); err != nil {
		return nil, Reading{}, err
	}
	if err := m.separatePrior(); err != nil {
		return nil, Reading{}, withHeadings(err, g.headingNames())
	}
	if err := m.checkSize(); err != nil {
		return nil, Reading{}, err
	}
	return m, g.reading(columns, chosen, m), nil
}

// parse reads a table's cells. Any prior is still among the utilities.
func (g *grid) parse(columns gridColumns, reader *numberReader, loop *pace.Loop) (*Matrix, error) {
	m := &Matrix{}
	for _, r := range g.body {
		if !loop.Admit(len(columns.numbers)) {
			return nil, loop.Err()
		}
		numbers := make([]float64, len(columns.numbers))
		for i, column := range columns.numbers {
			x, err := reader.parse(r.cells[column], r.number)
			if err != nil {
				return nil, errorInRow(r.number, "column %d: %w", column+1, err)
			}
			if x < 0 && (g.isPriorColumn(column) || isPrior(r.cell(columns.names))) {
				return nil, errorInRow(r.number, "column %d: a prior cannot be negative", column+1)
			}
			numbers[i] = x
		}
		m.Utility = append(m.Utility, numbers)
	}
	if columns.names != noColumn {
		m.States = cleanNames(cellsOf(g.body, columns.names))
	}
	if g.hasHeadings() {
		m.Actions = cleanNames(xslices.Map(columns.numbers, g.headings.cell))
	}
	return m, reader.checkAmbiguity()
}

// checkTotals refuses a row or a column that sums up the others.
func (g *grid) checkTotals(m *Matrix, columns gridColumns) error {
	labels := m.States
	if labels == nil && columns.numbers[0] > 0 { // names that are not used still label their rows
		labels = cellsOf(g.body, 0)
	}
	if i := findTotalsLine(m.Utility, labels); i >= 0 {
		return totalsError(g.body[i].number, ", or if it is a state, move or rename it")
	}
	if m.Actions == nil {
		return nil
	}
	// A column of totals is the sum of the utilities, without the prior.
	lines, headings := Transposed(m.Utility), slices.Clone(m.Actions)
	if i := slices.IndexFunc(headings, isPrior); i >= 0 {
		lines, headings = slices.Delete(lines, i, i+1), slices.Delete(headings, i, i+1)
	}
	if i := findTotalsLine(lines, headings); i >= 0 {
		return withHeadings(errorInRow(g.headings.number,
			"a column looks like totals; remove %s, or if it is an action, move or rename it",
			quote(headings[i])), g.headingNames())
	}
	return nil
}

// Transposed returns the columns of a table that has at least one row.
func Transposed(rows [][]float64) [][]float64 {
	columns := make([][]float64, len(rows[0]))
	for i := range columns {
		columns[i] = make([]float64, len(rows))
		for j, numbers := range rows {
			columns[i][j] = numbers[i]
		}
	}
	return columns
}

// statesRunAcross reports whether a row is named prior and no column is, which says
// that the states are the columns.
func statesRunAcross(rowNames, headings []string) bool {
	return slices.ContainsFunc(rowNames, isPrior) && !slices.ContainsFunc(headings, isPrior)
}

// separatePrior moves the prior out of the utilities. If the states run across, it
// transposes the table first.
func (m *Matrix) separatePrior() error {
	if statesRunAcross(m.States, m.Actions) {
		*m = Matrix{Utility: Transposed(m.Utility), States: m.Actions, Actions: m.States}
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
