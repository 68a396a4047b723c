package table

import (
	"strings"
	"unicode"
)

// The columns that have no role are watched for signs that they group the rows.
// These bounds keep that quick in any file.
const (
	maxWatchedRuns    = 8 // the file's first
	maxWatchedColumns = 256
	maxWatchedValues  = 1000 // distinct ones, in a column of a run
)

// These are the fewest rows from which a trend is believed.
const (
	minRowsBeforeLabel = 3
	minRowsForRestart  = 4 // since 0 1 0 shows nothing
)

// watcher follows the unused columns through each of the first runs.
type watcher struct {
	headings []string
	columns  []int
	runs     [][]trend // each has a trend for each of the columns
}

func newWatcher(headings []string, roles roleColumns) watcher {
	w := watcher{headings: headings}
	for column, heading := range headings {
		hasRoom := len(w.columns) < maxWatchedColumns
		if hasRoom && !roles.uses(column) && !suggestsChangeWithinRun(heading) {
			w.columns = append(w.columns, column)
		}
	}
	return w
}

// addRow takes a run's next row, and refuses one whose label shows that it has totals.
func (w *watcher) addRow(run *series, r row) error {
	if len(run.rewards) == 0 && len(w.runs) < maxWatchedRuns {
		run.trends = make([]trend, len(w.columns))
		w.runs = append(w.runs, run.trends)
	}
	for i := range run.trends {
		t, column := &run.trends[i], w.columns[i]
		cell := r.cell(column)
		if t.isTotalsLabel(cell, column) {
			return errorInRow(r.number, "it looks like a row of totals, as %s has %s; remove it",
				describeColumns(w.headings, column), quote(cell))
		}
		t.add(cell)
	}
	return nil
}

// trend is what one column has done so far in one run.
type trend struct {
	rows       int
	previous   string // the latest cell
	hasLetters bool
	pattern
	counter
}

// add takes the column's next cell.
func (t *trend) add(cell string) {
	changes := t.rows == 0 || cell != t.previous
	switch {
	case t.isFull():
	case changes:
		t.startStreak(cell)
		t.hasLetters = t.hasLetters || strings.ContainsFunc(cell, unicode.IsLetter)
	default:
		t.extendStreak()
	}
	t.count(cell, t.rows == 0)
	t.previous = cell
	t.rows++
}

// isTotalsLabel reports whether the next cell labels a row of totals. A label is a
// word in the first column, or in one that numbers the rows. Among other words it
// must be one such as "total". Among numbers or dates, any word stands out.
func (t *trend) isTotalsLabel(cell string, column int) bool {
	if column > 0 && !t.numbersRows() || cell == t.previous || !isWord(cell) {
		return false
	}
	if t.hasLetters {
		return !t.isFull() && !t.repeats && isTotal(cell)
	}
	return isTotal(cell) || t.rows >= minRowsBeforeLabel && (t.numbersRows() || !t.repeats)
}

// startsAgain reports whether the column seems to count or time the rows from
// the start, more than once.
func (t *trend) startsAgain() bool {
	countsAgain := t.rows >= minRowsForRestart && t.numbersRows() && t.restarts
	timesAgain := t.isRounds() && t.firstStreak == 1 && !t.hasLetters
	return countsAgain || timesAgain
}

// endsInNewWord reports whether the latest cell is a word that no other row has.
func (t trend) endsInNewWord() bool { return isWord(t.previous) && t.isNew && !t.isFull() }

// isWord reports whether a cell holds something that is not meant as a number. The
// test of its first byte only saves time.
func isWord(cell string) bool {
	return cell != "" && !isDigit(rune(cell[0])) && !looksNumeric(cell)
}
