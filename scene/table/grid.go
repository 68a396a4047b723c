package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// A file is refused as soon as it is plainly too large. These bounds leave room for
// titles, headings and names, and [Matrix.checkSize] applies the exact limits.
const (
	maxFileSide  = spec.MaxTableSide + sampleRows
	maxFileRows  = solver.MaxOutcomes + sampleRows
	maxListWidth = 4 // a list may have an index, a name, a utility and a prior
)

var (
	errTableSize = fmt.Errorf("the table is larger than the limit of %d × %[1]d", spec.MaxTableSide)
	errListSize  = fmt.Errorf("the list is longer than the limit of %d outcomes", solver.MaxOutcomes)
)

// grid is the part of a file that is its table of utilities: rows of one width,
// under any headings.
type grid struct {
	headings row // it has no cells if there are no headings
	body     []row
	width    int
	hasTitle bool // there is text above the headings and the body
	// headingsMayBeData says that they could be a row of numbers that lacks its first.
	headingsMayBeData bool
}

func (g *grid) hasHeadings() bool { return g.headings.cells != nil }

// headingNames returns a heading for each column, which is empty where it has none.
func (g *grid) headingNames() []string { return g.headings.names(g.width) }

// firstRow returns the number of the row at which the headings or the body begin.
func (g *grid) firstRow() int { return cmp.Or(g.headings.number, g.body[0].number) }

// allRows reads the whole file into memory, and stops as soon as it is too large.
func (s *sheet) allRows(separator rune) (rows []row, _ error) {
	widerThanList, widerThanTable := 0, 0 // counts of rows
	for r, err := range s.rows(separator) {
		if err != nil {
			return nil, err
		}
		if len(r.cells) > maxListWidth {
			widerThanList++
		}
		if len(r.cells) > maxFileSide {
			widerThanTable++ // which is allowed for a list that runs across
		}
		if widerThanList > maxFileSide || widerThanTable > maxListWidth {
			return nil, errTableSize
		}
		rows = append(rows, r.clone())
		if len(rows) > maxFileRows {
			return nil, errListSize
		}
	}
	return rows, nil
}

// findGrid finds the table in a file, given any choice of the column that names its rows.
func (s *sheet) findGrid(namesChoice string) (*grid, error) {
	separator := s.findSeparator()
	rows, err := s.allRows(separator)
	if err != nil {
		return nil, err
	}
	trimMargin(rows)
	width := dataWidth(rows)
	start := slices.IndexFunc(rows, func(r row) bool {
		return len(r.cells) == width && r.hasNumericCell()
	})
	if start < 0 {
		return nil, errors.New("the file has no numbers; expected a table of utilities")
	}
	g := &grid{body: rows[start:], width: width}
	if err := g.findHeadings(rows[:start], separator); err != nil {
		return nil, err
	}
	hasEmptyCorner := g.body[0].cells[0] == "" && len(g.body) > 1
	if !g.hasHeadings() && hasEmptyCorner && !isNone(namesChoice) {
		g.takeHeadingsFromBody()
		g.headingsMayBeData = true
	}
	g.hasTitle = s.hasTextAbove(g.firstRow())
	for _, r := range g.body {
		if len(r.cells) != g.width {
			return nil, g.widthError(r)
		}
	}
	return g, g.fitHeadings()
}

// trimMargin drops the columns at the left that are empty throughout.
func trimMargin(rows []row) {
	margin := math.MaxInt
	for _, r := range rows {
		margin = min(margin, slices.IndexFunc(r.cells, isFilled))
	}
	for i := range rows {
		rows[i].cells = rows[i].cells[margin:]
	}
}

func (g *grid) takeHeadingsFromBody() { g.headings, g.body = g.body[0], g.body[1:] }

// findHeadings takes the headings from the body's first row, or from the last of the
// rows above it. If neither has them, it refuses a row above that may be data.
func (g *grid) findHeadings(above []row, separator rune) error {
	first, previous := g.body[0], lastOf(above)
	previousIsHeadings := len(above) > 0 && isHeadingsOver(previous, first, g.width)
	previousTouches := len(above) > 0 && !previous.isComment && previous.isJustAbove(first)
	firstAsOneCell := strings.Join(first.cells, ",")
	switch {
	case startsWithHeadings(g.body) && (!previousIsHeadings || previous.isComment):
		g.takeHeadingsFromBody()
	case previousIsHeadings:
		g.headings = previous
		return g.checkOneRowOfHeadings(lastOf(above[:len(above)-1]))
	case previousTouches && g.width == 1 && endsInNumber(previous.cells[0]):
		return errorInRow(previous.number,
			"%s could be a title or a utility; put the heading utility above the numbers",
			quote(previous.cells[0]))
	case slices.ContainsFunc(above, row.hasNumericCell):
		return g.widthError(above[slices.IndexFunc(above, row.hasNumericCell)])
	case previousTouches && separator == ',' && g.width == 2 && isNumber(firstAsOneCell):
		return errorInRow(first.number, "under one heading, %s could be one number or two; "+
			"use a decimal point, or head both columns", quote(firstAsOneCell))
	}
	return nil
}

// lastOf returns the last of some rows, or a row with no cells if there are none.
func lastOf(rows []row) row {
	if len(rows) == 0 {
		return row{}
	}
	return rows[len(rows)-1]
}

// checkOneRowOfHeadings refuses headings that may be units, with the real headings
// in the row before them.
func (g *grid) checkOneRowOfHeadings(before row) error {
	mayBeHeadings := len(before.cells) == g.width && !before.isComment
	areKnown := slices.ContainsFunc(g.headings.cells, isTableHeading)
	if mayBeHeadings && before.isJustAbove(g.headings) && !areKnown {
		return errorInRow(g.headings.number,
			"it has no numbers, and row %d has the headings; keep one row of headings", before.number)
	}
	return nil
}

// startsWithHeadings reports whether the first row of a body is headings although it
// has numbers, as when the actions are called 0, 1 and 2. An empty corner alone could
// be a missing number, so then the states must have names or be numbered.
func startsWithHeadings(body []row) bool {
	if len(body) < 2 {
		return false
	}
	first := body[0]
	corner, state := first.cells[0], body[1].cells[0]
	if corner == "" && (!looksNumeric(state) || state == first.cell(1) || areNumbered(body[1:])) {
		return true
	}
	return isNameHeading(corner) || isCorner(corner) || slices.ContainsFunc(first.cells[1:], isPrior)
}

// isHeadingsOver reports whether a row is the headings of the one below, and not a title.
func isHeadingsOver(r, below row, width int) bool {
	if r.hasNumericCell() || width == 1 && endsInNumber(r.cells[0]) {
		return false
	}
	mayLackCorner := len(r.cells) == width-1 && !looksNumeric(below.cells[0])
	touches := len(r.cells) > 1 && r.isJustAbove(below)
	return len(r.cells) == width || touches && (!r.isComment || mayLackCorner)
}

// widthError refuses a row that is not as wide as the table.
func (g *grid) widthError(r row) error {
	err := errorInRow(r.number, "it has %s, but row %d has %d",
		plural(len(r.cells), "cell"), g.body[0].number, g.width)
	return withHeadings(err, g.headingNames())
}

// fitHeadings gives the headings the corner cell that some programs leave out, and
// refuses them if they still do not fit.
func (g *grid) fitHeadings() error {
	if !g.hasHeadings() {
		return nil
	}
	corner := g.headings.cells[0]
	isOneShort := len(g.headings.cells) == g.width-1
	if isOneShort && !looksNumeric(g.body[0].cells[0]) && corner != "" && !isNameHeading(corner) {
		g.headings.cells = slices.Insert(g.headings.cells, 0, "")
	}
	if len(g.headings.cells) != g.width {
		return g.widthError(g.headings)
	}
	return nil
}
