package table

import (
	"strconv"
	"strings"
)

// pattern follows the order in which a column's values come. A streak is the rows
// from one change of value to the next, so A A B A has three.
type pattern struct {
	values map[string]int // each value's index, in the order in which they first came
	latest int            // the index of the latest value
	isNew  bool           // the latest cell is the first with its value

	streak, firstStreak  int // the lengths of the present streak and of the first
	streaks, longStreaks int // how many there are, and how many have more than one row

	repeats bool // a value has come twice
	returns bool // the first value has come back
	follows bool // a later value has come back in its turn
	jumps   bool // a value is empty, or has come back out of turn
	uneven  bool // the streaks differ in length
}

// isFull reports whether there are too many values to follow any further.
func (p *pattern) isFull() bool { return len(p.values) == maxWatchedValues }

// extendStreak takes a cell that is the same as the one before.
func (p *pattern) extendStreak() {
	p.repeats = true
	p.isNew = false
	p.streak++
	if p.streak == 2 {
		p.longStreaks++
	}
}

// startStreak takes the first cell, or one that differs from the one before.
func (p *pattern) startStreak(cell string) {
	if p.streaks == 0 {
		p.values = map[string]int{}
	}
	if p.streaks == 1 {
		p.firstStreak = p.streak
	}
	p.uneven = p.uneven || p.streak != p.firstStreak
	index, isKnown := p.values[cell]
	switch {
	case !isKnown:
		index = len(p.values)
		p.values[cell] = index
	case index == 0:
		p.returns = true
	case index == p.latest+1:
		p.follows = true
	default:
		p.jumps = true
	}
	p.jumps = p.jumps || cell == ""
	p.repeats = p.repeats || isKnown
	p.latest = index
	p.isNew = !isKnown
	p.streak = 1
	p.streaks++
}

// hasGroups reports whether there are several values, and some rows share one.
func (p *pattern) hasGroups() bool { return len(p.values) > 1 && p.repeats }

// isBlocks reports whether the values come as in A A A B B C C: none comes back,
// and several streaks are long, which must be most of them.
func (p *pattern) isBlocks() bool {
	return !p.jumps && !p.returns && p.longStreaks >= 2 && 2*p.longStreaks > p.streaks
}

// isRounds reports whether the values come as in A B C A B, or A A B B A A B B.
func (p *pattern) isRounds() bool { return !p.jumps && p.follows && !p.uneven }

// isRandom reports whether the values can be neither blocks nor rounds.
func (p *pattern) isRandom() bool { return p.jumps || p.returns && p.uneven }

// counter follows a column for as long as it holds whole numbers.
type counter struct {
	first, last int

	broken   bool // a cell is not a whole number
	rises    bool // it has risen
	skips    bool // it has risen by more than 1
	stalls   bool // it has stayed the same
	restarts bool // it has fallen to its first number
	falls    bool // it has fallen to another
}

// count takes the column's next cell.
func (c *counter) count(cell string, isFirst bool) {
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

// numbersRows reports whether the numbers rise in every row, apart from restarts.
func (c *counter) numbersRows() bool { return !c.broken && c.rises && !c.stalls && !c.falls }

// countsCycles reports whether the numbers go up in ones from 0 or 1.
func (c *counter) countsCycles() bool {
	return !c.broken && c.rises && !c.skips && !c.falls && (c.first == 0 || c.first == 1)
}

// isOutOfOrder reports whether the numbers change, but do not rise in every row.
func (c *counter) isOutOfOrder() bool {
	return !c.broken && (c.restarts || c.falls || c.stalls && c.rises)
}
