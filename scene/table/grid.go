package table

import (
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
}

// findSeparator returns the first of the candidates that finds the most numbers
// in rows of several cells, or a comma if none finds any.
func (s *sheet) findSeparator(candidates string) rune {
	best, most := ',', 0
	for _, separator := range candidates {
		count := 0
		for _, r := range s.firstRows(separator) {
			// Spaces also part words and thousands, so they count only between numbers alone.
			numbers := len(slices.DeleteFunc(slices.Clone(r.cells), func(text string) bool { return !isNumber(text) }))
			if len(r.cells) > 1 && (separator != ' ' || numbers == len(r.cells)) {
				count += numbers
			}
		}
		if count > most {
			best, most = separator, count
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
		if rows = append(rows, row{r.number, slices.Clone(r.cells)}); len(rows) > solver.MaxOutcomes+spare {
			return nil, errListSize
		}
	}
	return rows, nil
}

func (s *sheet) grid() (grid, error) {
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
	above := rows[:start]
	g.body = rows[start:]
	switch n := len(above); {
	case len(g.body) > 1 && isHeadings(g.body[0], g.body[1]) && (n == 0 || !adjoins(above[n-1], g.body[0], g.width)):
		g.headings, g.body = g.body[0], g.body[1:]
	case n > 0 && adjoins(above[n-1], g.body[0], g.width):
		g.headings = above[n-1]
		if n > 1 && len(above[n-2].cells) == g.width && above[n-2].number+1 == g.headings.number && !slices.ContainsFunc(g.headings.cells, isKeyword) {
			return g, g.headings.refuse("it has no numbers, and row %d has the headings; keep one row of headings", above[n-2].number)
		}
	case n > 0 && g.width == 1 && isSpoilt(above[n-1].cells[0]) && above[n-1].number+1 == g.body[0].number:
		return g, above[n-1].refuse("%s could be a title or a utility; put the heading utility above the numbers", quote(above[n-1].cells[0]))
	case slices.ContainsFunc(above, hasValue):
		return g, g.ragged(above[slices.IndexFunc(above, hasValue)])
	case n > 0 && separator == ',' && g.width == 2 && above[n-1].number+1 == g.body[0].number && isNumber(strings.Join(g.body[0].cells, ",")):
		return g, g.body[0].refuse("under one heading, %s could be one number or two; use a decimal point, or head both columns", quote(strings.Join(g.body[0].cells, ",")))
	}
	for _, r := range g.body {
		if len(r.cells) != g.width {
			return g, g.ragged(r)
		}
	}
	return g, g.fitHeadings()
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

func hasValue(r row) bool { return slices.ContainsFunc(r.cells, isValue) }

// isHeadings reports whether a row with numbers in it is headings all the same,
// as when the actions are called 0, 1 and 2. An empty corner alone could be a
// missing number, so the states must also have names, or be numbered likewise.
func isHeadings(r, below row) bool {
	corner, state := r.cells[0], below.cells[0]
	return corner == "" && (!isValue(state) || state == r.cell(1)) || isNameHeading(corner) || strings.Contains(corner, `\`) || slices.ContainsFunc(r.cells[1:], isPrior)
}

// adjoins reports whether a row is the headings of the one below, and not a title.
func adjoins(r, below row, width int) bool {
	return !hasValue(r) && (width > 1 || !isSpoilt(r.cells[0])) && (len(r.cells) == width || len(r.cells) > 1 && r.number+1 == below.number)
}

func (g *grid) ragged(r row) error {
	return r.refuse("it has %d cells, but row %d has %d", len(r.cells), g.body[0].number, g.width)
}

// fitHeadings gives the headings the corner cell that some programs leave out.
func (g *grid) fitHeadings() error {
	if g.headings.cells == nil {
		return nil
	}
	if corner := g.headings.cells[0]; len(g.headings.cells) == g.width-1 && !isValue(g.body[0].cells[0]) && corner != "" && !isNameHeading(corner) {
		g.headings.cells = slices.Insert(g.headings.cells, 0, "")
	}
	if len(g.headings.cells) != g.width {
		return g.ragged(g.headings)
	}
	return nil
}
