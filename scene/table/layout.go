package table

import (
	"fmt"
	"slices"
	"strings"
)

// layout is how a file of rewards is set out, as its first rows show. It does
// not depend on the columns chosen, so a column's number always means the same.
type layout struct {
	rewardHeading string
	separator     rune
	headingRow    int      // or 0
	headings      []string // one for each column
	hasTitle      bool     // or anything else above the headings and the data
	body          []row    // the first rows of data
	doubt         string   // why the rows might be split otherwise, if they might
}

func (l layout) isReward(heading string) bool {
	return isOneOf(heading, l.rewardHeading, l.rewardHeading+"s")
}

func (s *sheet) layout(heading string) layout {
	l := layout{rewardHeading: heading}
	if !l.findRewardHeading(s) {
		l.findHeadings(s, s.findSeparator("\t;, "))
		if len(l.body) > 0 && len(l.headings) > 1 && (l.separator == ',' || l.separator == ' ') {
			l.tryOneColumn(s)
		}
	}
	l.hasTitle = (l.headingRow > 0 || len(l.body) > 0) && s.hasTextAbove(l.firstRow())
	return l
}

// findRewardHeading looks for the widest row that has the rewards' heading.
func (l *layout) findRewardHeading(s *sheet) bool {
	for _, separator := range "\t;," { // under a lone heading, a comma is a decimal mark
		rows := s.firstRows(separator)
		for i, r := range rows {
			isTitle := len(r.cells) == 1 && !isOneOf(r.cells[0], l.rewardHeading)
			if len(r.cells) > len(l.headings) && !isTitle && slices.ContainsFunc(r.cells, l.isReward) {
				l.separator = separator
				l.setHeadings(rows, i)
			}
		}
	}
	return l.headingRow > 0
}

func (l *layout) setHeadings(rows []row, at int) {
	l.body = rows[at+1:]
	l.headingRow, l.headings = rows[at].number, names(rows[at].cells)
}

// findHeadings takes for headings the widest row of words that stands over
// numbers. Above it there may be titles, and narrower rows such as "seed,7".
func (l *layout) findHeadings(s *sheet, separator rune) {
	*l = layout{rewardHeading: l.rewardHeading, separator: separator}
	rows := s.firstRows(separator)
	start := slices.IndexFunc(rows, hasValue)
	if start < 0 {
		if len(rows) > 0 {
			l.headings = names(rows[0].cells)
		}
		return
	}
	width := widest(rows[start:])
	l.body, l.headings = rows[start:], make([]string, width)
	if isNumberedHeadings(l.body) {
		l.setHeadings(rows, start)
		return
	}
	best := 0
	for i, r := range rows[:len(rows)-1] {
		if hasValue(r) || !hasValue(rows[i+1]) || len(r.cells) <= max(best, widest(rows[:i])) {
			continue
		}
		if r.isComment && isSpoilt(r.cells[0]) {
			continue // a title, and not a reward
		}
		// Rows may end in empty cells, or have too many, which is then refused.
		mayFit := len(r.cells) > width || len(r.cells) > 1 && r.number+1 == rows[i+1].number
		if len(r.cells) == width || width > 1 && mayFit && !r.isComment {
			best = len(r.cells)
			l.setHeadings(rows, i)
		}
	}
}

// isNumberedHeadings reports whether the first of some rows is headings that are
// numbers, as pandas writes them, or as actions may be named.
func isNumberedHeadings(rows []row) bool {
	corner := rows[0].cells[0]
	return corner == "" && countsRows(rows[1:]) || isStateHeading(corner) || isCorner(corner)
}

// widest returns the most cells in any row that has a number.
func widest(rows []row) int {
	width := 0
	for _, r := range rows {
		if hasValue(r) {
			width = max(width, len(r.cells))
		}
	}
	return width
}

// tryOneColumn handles rows such as 0,5 or 1 200, which may be one number each.
func (l *layout) tryOneColumn(s *sheet) {
	whole := layout{rewardHeading: l.rewardHeading}
	whole.findHeadings(s, '\t')
	isSeveral := func(r row) bool { return len(r.cells) > 1 || !isNumber(r.cells[0]) }
	if len(whole.body) != len(l.body) || slices.ContainsFunc(whole.body, isSeveral) {
		return
	}
	isSplit := func(r row) bool { return len(r.cells) > 1 }
	example := max(0, slices.IndexFunc(l.body, isSplit))
	doubt := fmt.Sprintf("%s in row %d could be one number or several",
		quote(whole.body[example].cells[0]), l.body[example].number)
	someAreWhole := slices.ContainsFunc(whole.body, func(r row) bool {
		return !strings.ContainsRune(r.cells[0], l.separator)
	})
	hasOneHeading := l.headingRow == 0 && whole.headingRow > 0
	switch {
	case someAreWhole && (hasOneHeading || l.separator == ' '):
		*l = whole
	case someAreWhole || hasOneHeading:
		*l = whole
		l.doubt = doubt + "; if it is several, give each column a heading"
	case l.headingRow == 0 || l.separator == ' ':
		l.doubt = doubt + "; if it is one, put just the heading " + l.rewardHeading + " above the numbers"
	}
}

// check refuses a file that has no rewards, or whose first may be a title.
func (l layout) check() error {
	switch {
	case len(l.body) == 0 && (l.headingRow == 0 || !slices.ContainsFunc(l.headings, l.isReward)):
		return withHeadings(errNoRewards, l.headings)
	case len(l.headings) > 1 || l.isReward(l.headings[0]):
		return nil
	}
	if isSpoilt(l.headings[0]) && l.headingRow+1 == l.body[0].number {
		return row{number: l.headingRow}.refuse(
			"%s could be a title or a reward; put the heading reward above the numbers", quote(l.headings[0]))
	}
	return nil
}

// firstRow returns the number of the row at which the headings or the data begin.
func (l layout) firstRow() int {
	if l.headingRow > 0 {
		return l.headingRow
	}
	return l.body[0].number
}
