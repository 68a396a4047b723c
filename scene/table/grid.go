package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

var (
	errTableSize = fmt.Errorf("the table is larger than the limit of %d × %[1]d", spec.MaxTableSide)
	errListSize  = fmt.Errorf("the list is longer than the limit of %d outcomes", solver.MaxOutcomes)
)

// grid is the part of a file that is its table: rows of one width, under any headings.
type grid struct {
	headings row // with no cells if there are none
	body     []row
	width    int
	hasTitle bool // or anything else above the headings and the body
	// cornerInDoubt says that the headings could be a row of numbers that lacks its first.
	cornerInDoubt bool
}

// headingNames returns a heading for each column, which is empty where it has none.
func (g *grid) headingNames() []string {
	headings := make([]string, g.width)
	copy(headings, names(g.headings.cells))
	return headings
}

func (g *grid) firstRow() int { return cmp.Or(g.headings.number, g.body[0].number) }

func countNumbers(r row) int {
	numbers := 0
	for _, cell := range r.cells {
		if isNumber(cell) {
			numbers++
		}
	}
	return numbers
}

// findSeparator returns the first of the candidates that finds the most numbers
// in rows of several cells, or a comma if none finds any.
func (s *sheet) findSeparator(candidates string) rune {
	best, most := ',', 0
	for _, separator := range candidates {
		found := 0
		for _, r := range s.firstRows(separator) {
			// Spaces also part words and thousands, so they count only between numbers alone.
			numbers := countNumbers(r)
			if len(r.cells) > 1 && !r.isComment && (separator != ' ' || numbers == len(r.cells)) {
				found += numbers
			}
		}
		if found > most {
			best, most = separator, found
		}
	}
	return best
}

// keep reads all the rows, and stops as soon as there are too many.
func (s *sheet) keep(separator rune) ([]row, error) {
	const (
		listWidth = 4 // an index, a name, a utility and a prior
		spare     = sampleRows
	)
	var rows []row
	wide, veryWide := 0, 0
	for r, err := range s.rows(separator) {
		if err != nil {
			return nil, err
		}
		if len(r.cells) > listWidth {
			wide++
		}
		if len(r.cells) > spec.MaxTableSide+spare {
			veryWide++
		}
		if wide > spec.MaxTableSide+spare || veryWide > listWidth {
			return nil, errTableSize
		}
		rows = append(rows, r.kept())
		if len(rows) > solver.MaxOutcomes+spare {
			return nil, errListSize
		}
	}
	return rows, nil
}

// grid finds the table in a file, given any choice of the column that names its rows.
func (s *sheet) grid(namesChoice string) (grid, error) {
	separator := s.findSeparator("\t;, ")
	rows, err := s.keep(separator)
	if err != nil {
		return grid{}, err
	}
	trimMargin(rows)
	var g grid
	start := -1
	for i, r := range rows {
		if len(r.cells) > g.width && hasValue(r) {
			g.width, start = len(r.cells), i
		}
	}
	if start < 0 {
		return g, errors.New("the file has no numbers; expected a table of utilities")
	}
	g.body = rows[start:]
	if err := g.findHeadings(rows[:start], separator); err != nil {
		return g, err
	}
	if g.headings.cells == nil && g.body[0].cells[0] == "" && len(g.body) > 1 && !isNone(namesChoice) {
		g.headings, g.body, g.cornerInDoubt = g.body[0], g.body[1:], true
	}
	g.hasTitle = s.hasTextAbove(g.firstRow())
	for _, r := range g.body {
		if len(r.cells) != g.width {
			return g, g.ragged(r)
		}
	}
	return g, g.fitHeadings()
}

// findHeadings takes the headings from the body's first row, or from the row above.
func (g *grid) findHeadings(above []row, separator rune) error {
	first := g.body[0]
	var over row // the row just above the body, if there is one
	if len(above) > 0 {
		over = above[len(above)-1]
	}
	isOverHeadings := over.cells != nil && adjoins(over, first, g.width)
	touches := over.cells != nil && !over.isComment && over.number+1 == first.number
	switch joined := strings.Join(first.cells, ","); {
	case len(g.body) > 1 && isHeadings(first, g.body[1:]) && (!isOverHeadings || over.isComment):
		g.headings, g.body = first, g.body[1:]
	case isOverHeadings:
		g.headings = over
		return g.checkOneRowOfHeadings(above[:len(above)-1])
	case touches && g.width == 1 && isSpoilt(over.cells[0]):
		return over.refuse(
			"%s could be a title or a utility; put the heading utility above the numbers",
			quote(over.cells[0]))
	case slices.ContainsFunc(above, hasValue):
		return g.ragged(above[slices.IndexFunc(above, hasValue)])
	case touches && separator == ',' && g.width == 2 && isNumber(joined):
		return first.refuse(
			"under one heading, %s could be one number or two; use a decimal point, or head both columns",
			quote(joined))
	}
	return nil
}

// checkOneRowOfHeadings refuses headings that may be units under the real ones.
func (g *grid) checkOneRowOfHeadings(above []row) error {
	if len(above) == 0 || slices.ContainsFunc(g.headings.cells, isKeyword) {
		return nil
	}
	over := above[len(above)-1]
	if len(over.cells) == g.width && !over.isComment && over.number+1 == g.headings.number {
		return g.headings.refuse(
			"it has no numbers, and row %d has the headings; keep one row of headings",
			over.number)
	}
	return nil
}

// trimMargin drops the columns at the left that are empty throughout.
func trimMargin(rows []row) {
	margin := maxRowBytes
	for _, r := range rows {
		margin = min(margin, slices.IndexFunc(r.cells, func(text string) bool { return text != "" }))
	}
	for i := range rows {
		rows[i].cells = rows[i].cells[margin:]
	}
}

func hasValue(r row) bool { return !r.isComment && slices.ContainsFunc(r.cells, isValue) }

// isHeadings reports whether a row with numbers in it is headings all the same,
// as when the actions are called 0, 1 and 2. An empty corner alone could be a
// missing number, so the states must also have names, or be numbered.
func isHeadings(r row, below []row) bool {
	corner, state := r.cells[0], below[0].cells[0]
	if corner == "" && (!isValue(state) || state == r.cell(1) || countsRows(below)) {
		return true
	}
	return isNameHeading(corner) || isCorner(corner) || slices.ContainsFunc(r.cells[1:], isPrior)
}

// adjoins reports whether a row is the headings of the one below, and not a title.
func adjoins(r, below row, width int) bool {
	if hasValue(r) || width == 1 && isSpoilt(r.cells[0]) {
		return false
	}
	mayLackCorner := len(r.cells) == width-1 && !isValue(below.cells[0])
	touches := len(r.cells) > 1 && r.number+1 == below.number
	return len(r.cells) == width || touches && (!r.isComment || mayLackCorner)
}

func (g *grid) ragged(r row) error {
	err := r.refuse("it has %s, but row %d has %d", count(len(r.cells), "cell"), g.body[0].number, g.width)
	return withHeadings(err, g.headingNames())
}

// fitHeadings gives the headings the corner cell that some programs leave out.
func (g *grid) fitHeadings() error {
	if g.headings.cells == nil {
		return nil
	}
	corner := g.headings.cells[0]
	isOneShort := len(g.headings.cells) == g.width-1
	if isOneShort && !isValue(g.body[0].cells[0]) && corner != "" && !isNameHeading(corner) {
		g.headings.cells = slices.Insert(g.headings.cells, 0, "")
	}
	if len(g.headings.cells) != g.width {
		return g.ragged(g.headings)
	}
	return nil
}
