package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// layout is how a file of rewards is set out, as its first rows show. It does
// not depend on the columns chosen, so a column's number always means the same.
type layout struct {
	rewardHeading string // "reward", unless [ReadColumn] looks for another
	separator     rune
	headingRow    int      // the number of the row of headings, or 0 if there is none
	headings      []string // one for each column
	hasTitle      bool     // there is text above the headings and the data
	body          []row    // the first rows of data
	// ambiguity says why the rows might be split in another way, if they might.
	ambiguity string
}

// findLayout works out the layout of a file whose rewards should have this heading.
func (s *sheet) findLayout(heading string) layout {
	l := s.layoutByHeading(heading)
	if l.headingRow == 0 {
		l = s.layoutByShape(heading, s.findSeparator())
		mayBeInNumber := l.separator == ',' || l.separator == ' '
		if mayBeInNumber && len(l.body) > 0 && len(l.headings) > 1 {
			l = s.reconsiderAsOneColumn(l)
		}
	}
	l.hasTitle = (l.headingRow > 0 || len(l.body) > 0) && s.hasTextAbove(l.firstRow())
	return l
}

// layoutByHeading takes for headings the widest row that has the rewards' heading.
// If no row has it, the layout has no headings and no body.
func (s *sheet) layoutByHeading(heading string) layout {
	l := layout{rewardHeading: heading}
	// The comma is last, since under a lone heading it is a decimal mark.
	for _, separator := range "\t;," {
		rows := s.firstRows(separator)
		for i, r := range rows {
			isTitle := len(r.cells) == 1 && !isOneOf(r.cells[0], heading) // such as "Rewards"
			if len(r.cells) > len(l.headings) && !isTitle && slices.ContainsFunc(r.cells, l.isReward) {
				l.separator = separator
				l.setHeadings(rows[i:])
			}
		}
	}
	return l
}

// setHeadings takes the first of some rows as the headings, and the rest as the body.
func (l *layout) setHeadings(rows []row) {
	l.headingRow = rows[0].number
	l.headings = cleanNames(rows[0].cells)
	l.body = rows[1:]
}

// layoutByShape takes for headings the widest row of words that stands over
// numbers. Above it there may be titles, and narrower rows such as "seed,7".
func (s *sheet) layoutByShape(heading string, separator rune) layout {
	l := layout{rewardHeading: heading, separator: separator}
	rows := s.firstRows(separator)
	start := slices.IndexFunc(rows, row.hasNumericCell)
	if start < 0 {
		if len(rows) > 0 {
			l.headings = cleanNames(rows[0].cells) // only for the refusal to list
		}
		return l
	}
	l.body = rows[start:]
	if startsWithNumericHeadings(l.body) {
		l.setHeadings(l.body)
		return l
	}
	width := dataWidth(l.body)
	l.headings = make([]string, width)
	bestWidth := 0
	for i, r := range rows[:len(rows)-1] {
		if len(r.cells) > max(bestWidth, dataWidth(rows[:i])) && mayBeHeadings(r, rows[i+1], width) {
			bestWidth = len(r.cells)
			l.setHeadings(rows[i:])
		}
	}
	return l
}

// mayBeHeadings reports whether a row could be the headings of the next, in a file
// whose data has a given width.
func mayBeHeadings(r, next row, width int) bool {
	isTitle := r.isComment && endsInNumber(r.cells[0]) // such as "# seed 7"
	if isTitle || r.hasNumericCell() || !next.hasNumericCell() {
		return false
	}
	// The widths may differ: rows may end in empty cells, or have too many, which is refused later.
	mayFit := len(r.cells) > width || len(r.cells) > 1 && r.isJustAbove(next)
	return len(r.cells) == width || width > 1 && mayFit && !r.isComment
}

// startsWithNumericHeadings reports whether the first of some rows is headings that
// are numbers, as pandas writes them, or as actions may be named.
func startsWithNumericHeadings(rows []row) bool {
	corner := rows[0].cells[0]
	return corner == "" && areNumbered(rows[1:]) || isStateHeading(corner) || isCorner(corner)
}

// dataWidth returns the most cells in any row that has a number.
func dataWidth(rows []row) (width int) {
	for _, r := range xslices.Filter(rows, row.hasNumericCell) {
		width = max(width, len(r.cells))
	}
	return width
}

// reconsiderAsOneColumn handles rows such as 0,5 or 1 200, which may be one number
// each. It returns the likelier of the split layout and that of a single column,
// and marks it as ambiguous unless the file makes the choice plain.
func (s *sheet) reconsiderAsOneColumn(split layout) layout {
	single := s.layoutByShape(split.rewardHeading, '\t')
	isNotOneNumber := func(r row) bool { return len(r.cells) > 1 || !isNumber(r.cells[0]) }
	if len(single.body) != len(split.body) || slices.ContainsFunc(single.body, isNotOneNumber) {
		return split
	}
	example := max(0, slices.IndexFunc(split.body, func(r row) bool { return len(r.cells) > 1 }))
	ambiguity := fmt.Sprintf("%s in row %d could be one number or several",
		quote(single.body[example].cells[0]), split.body[example].number)

	// These are the two signs of a single column.
	someLackSeparator := slices.ContainsFunc(single.body, func(r row) bool {
		return !strings.ContainsRune(r.cells[0], split.separator)
	})
	hasOneHeading := split.headingRow == 0 && single.headingRow > 0
	switch {
	case someLackSeparator && (hasOneHeading || split.separator == ' '):
		return single
	case someLackSeparator || hasOneHeading:
		single.ambiguity = ambiguity + "; if it is several, give each column a heading"
		return single
	case split.headingRow == 0 || split.separator == ' ':
		split.ambiguity = fmt.Sprintf("%s; if it is one, put just the heading %s above the numbers",
			ambiguity, split.rewardHeading)
	}
	return split
}

// check refuses a file that has no rewards, or whose heading may be its first reward.
func (l layout) check() error {
	switch {
	case len(l.body) == 0 && (l.headingRow == 0 || !l.hasRewardHeading()):
		return withHeadings(errNoRewards, l.headings)
	case len(l.headings) > 1 || l.hasRewardHeading():
		return nil
	case endsInNumber(l.headings[0]) && l.headingRow+1 == l.body[0].number:
		return errorInRow(l.headingRow,
			"%s could be a title or a reward; put the heading reward above the numbers",
			quote(l.headings[0]))
	}
	return nil
}

func (l layout) isReward(heading string) bool {
	return isOneOf(heading, l.rewardHeading, l.rewardHeading+"s")
}

func (l layout) hasRewardHeading() bool { return slices.ContainsFunc(l.headings, l.isReward) }

// hasCell reports whether any of a column's first cells passes a test.
func (l layout) hasCell(column int, test func(string) bool) bool {
	return slices.ContainsFunc(cellsOf(l.body, column), test)
}

// firstRow returns the number of the row at which the headings or the data begin.
func (l layout) firstRow() int {
	if l.headingRow > 0 {
		return l.headingRow
	}
	return l.body[0].number
}
