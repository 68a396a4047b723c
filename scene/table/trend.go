package table

import (
	"strconv"
	"strings"
	"unicode"
)

// The columns that have no role are watched for signs that they group the rows.
// These bounds keep that quick in any file.
const (
	watchedRuns    = 8 // the file's first
	watchedColumns = 256
	watchedValues  = 1000 // distinct ones, in a column of a run
)

// watch follows the unused columns through each of the first runs.
type watch struct {
	headings []string
	columns  []int
	runs     [][]trend // each has a trend for each of the columns
}

func newWatch(headings []string, at roles) watch {
	w := watch{headings: headings}
	for column, heading := range headings {
		if !at.uses(column) && !changesEachCycle(heading) && len(w.columns) < watchedColumns {
			w.columns = append(w.columns, column)
		}
	}
	return w
}

// see takes a run's next row, and refuses one whose label shows that it sums up others.
func (w *watch) see(run *series, r row) error {
	if len(run.rewards) == 0 && len(w.runs) < watchedRuns {
		run.trends = make([]trend, len(w.columns))
		w.runs = append(w.runs, run.trends)
	}
	for i := range run.trends {
		t, column := &run.trends[i], w.columns[i]
		cell := r.cell(column)
		if t.isLabel(cell, column) {
			return r.refuse("it looks like a row of totals, as %s has %s; remove it",
				describe(w.headings, column), quote(cell))
		}
		t.see(cell)
	}
	return nil
}

// trend is what one column has done so far in one run.
type trend struct {
	rows     int
	previous string
	hasWords bool // or at least letters
	pattern
	counter
}

func (t *trend) see(cell string) {
	changes := t.rows == 0 || cell != t.previous
	if !t.isFull() {
		t.pattern.see(cell, changes)
		t.hasWords = t.hasWords || changes && strings.ContainsFunc(cell, unicode.IsLetter)
	}
	t.counter.see(cell, t.rows == 0)
	t.previous = cell
	t.rows++
}

// isLabel reports whether the next cell labels a row of totals: by its word, in
// the first column, or by being a word where the rows have been numbered or dated.
func (t *trend) isLabel(cell string, column int) bool {
	const leastNumbered = 3
	if column > 0 && !t.numbersRows() || cell == t.previous || !isWord(cell) {
		return false
	}
	if t.hasWords {
		return !t.isFull() && !t.repeats && isTotal(cell)
	}
	return isTotal(cell) || t.rows >= leastNumbered && (t.numbersRows() || !t.repeats)
}

// startsAgain reports whether the column seems to count or time the rows from
// the start, more than once.
func (t *trend) startsAgain() bool {
	const leastRows = 4 // since 0 1 0 shows nothing
	return t.rows >= leastRows && t.numbersRows() && t.restarts ||
		t.isRounds() && t.firstStretch == 1 && !t.hasWords
}

// endsInNewWord reports whether the latest cell is a word that no other row has.
func (t *trend) endsInNewWord() bool {
	return isWord(t.previous) && t.isNew && !t.isFull()
}

// isWord reports whether a cell holds something that is not meant as a number.
func isWord(cell string) bool { return cell != "" && !isDigit(rune(cell[0])) && !isValue(cell) }

// pattern follows the order in which a column's values come. A stretch is a
// value's rows from one change to the next.
type pattern struct {
	places map[string]int // the values, numbered as they first appear
	place  int            // of the latest
	isNew  bool           // the latest cell is the first with its value

	stretch, firstStretch    int // their lengths
	stretches, longStretches int

	repeats bool // a value has come twice
	returns bool // the first value has come back
	follows bool // and then the second
	uneven  bool // the stretches differ in length
	jumps   bool // a value is empty, or has come out of turn
}

func (p *pattern) isFull() bool { return len(p.places) == watchedValues }

func (p *pattern) see(cell string, changes bool) {
	if !changes {
		p.repeats, p.isNew = true, false
		p.stretch++
		if p.stretch == 2 {
			p.longStretches++
		}
		return
	}
	if p.stretches == 0 {
		p.places = map[string]int{}
	}
	if p.stretches == 1 {
		p.firstStretch = p.stretch
	}
	p.uneven = p.uneven || p.stretch != p.firstStretch
	place, isKnown := p.places[cell]
	switch {
	case !isKnown:
		place = len(p.places)
		p.places[cell] = place
	case place == 0:
		p.returns = true
	case place == p.place+1:
		p.follows = true
	default:
		p.jumps = true
	}
	p.jumps = p.jumps || cell == ""
	p.repeats = p.repeats || isKnown
	p.place, p.isNew, p.stretch = place, !isKnown, 1
	p.stretches++
}

// isBlocks reports whether the values come as in A A A B B C C.
func (p *pattern) isBlocks() bool {
	return !p.jumps && !p.returns && p.longStretches >= 2 && 2*p.longStretches > p.stretches
}

// isRounds reports whether the values come as in A B C A B, or A A B B A A B B.
func (p *pattern) isRounds() bool { return !p.jumps && p.follows && !p.uneven }

// isRandom reports whether the values can be neither blocks nor rounds.
func (p *pattern) isRandom() bool { return p.jumps || p.returns && p.uneven }

// counter follows a column for as long as it holds whole numbers.
type counter struct {
	first, last int

	broken   bool // a cell is not a whole number
	rises    bool
	skips    bool // it has risen by more than 1
	stalls   bool // it has stayed the same
	restarts bool // it has fallen to its first number
	falls    bool // it has fallen to another
}

func (c *counter) see(cell string, isFirst bool) {
	if c.broken {
		return
	}
	x, err := strconv.Atoi(strings.TrimSuffix(cell, ".0"))
	switch {
	case err != nil:
		c.broken = true
	case isFirst:
		c.first = x
	case x > c.last:
		c.rises = true
		c.skips = c.skips || x > c.last+1
	case x == c.last:
		c.stalls = true
	case x == c.first:
		c.restarts = true
	default:
		c.falls = true
	}
	c.last = x
}

// numbersRows reports whether the numbers rise in every row, but for restarts.
func (c *counter) numbersRows() bool { return !c.broken && c.rises && !c.stalls && !c.falls }

// countsCycles reports whether the numbers go up in ones from 0 or 1.
func (c *counter) countsCycles() bool {
	return !c.broken && c.rises && !c.skips && !c.falls && (c.first == 0 || c.first == 1)
}

// isOutOfOrder reports whether the numbers ever fail to rise.
func (c *counter) isOutOfOrder() bool {
	return !c.broken && (c.restarts || c.falls || c.stalls && c.rises)
}
