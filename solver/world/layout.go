package world

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/sim"
)

// The eras of a run.
const (
	beforeFlip = iota
	afterFlip
	eras // how many there are
)

// layout is a valid Config with the tables that all its runs share. It does not
// change once made.
type layout struct {
	config Config
	// levels are 0 and the distinct prizes of cells with a positive rate.
	levels  []float64
	nothing int // the index of the level 0
	payouts [eras]payouts
	next    [MaxCells][actions]uint8 // the cell that each action leads to
}

// payouts gives, by cell, what an agent collects when it finds the cell empty
// (index 0) or full (index 1).
type payouts [MaxCells][2]payout

type payout struct {
	reward float64
	level  int
}

func newLayout(c Config) *layout {
	c.Cells = slices.Clone(c.Cells)
	l := &layout{config: c, levels: []float64{0}}
	for _, cell := range c.Cells {
		if cell.Yields() {
			l.levels = append(l.levels, cell.Prize)
		}
	}
	slices.Sort(l.levels)
	l.levels = slices.Compact(l.levels)
	l.nothing = slices.Index(l.levels, 0)

	for i, cell := range c.Cells {
		empty := payout{level: l.nothing}
		full := empty
		if cell.Yields() {
			full = payout{reward: cell.Prize, level: slices.Index(l.levels, cell.Prize)}
		}
		l.payouts[beforeFlip][i] = [2]payout{empty, full}
		l.payouts[afterFlip][l.mirror(i)] = [2]payout{empty, full}
		for action := range actions {
			l.next[i][action] = uint8(c.Move(i, action))
		}
	}
	return l
}

// mirror returns the cell with which the flip swaps a cell.
func (l *layout) mirror(cell int) int { return len(l.config.Cells) - 1 - cell }

// eraAfter returns the era of the cycle that follows so many others.
func (l *layout) eraAfter(cycle int) int {
	if l.config.IsFlipped(cycle + 1) {
		return afterFlip
	}
	return beforeFlip
}

// Config returns the world as it starts. The caller must not change its cells.
func (l *layout) Config() Config { return l.config }

// Shape returns a state for each cell, the three actions, and as levels 0 and
// the distinct prizes of cells with a positive rate.
func (l *layout) Shape() sim.Shape {
	return sim.Shape{States: len(l.config.Cells), Actions: actions, Levels: l.levels}
}

// StateName returns a name such as "cell 1" for the first cell.
func (l *layout) StateName(cell int) string { return fmt.Sprintf("cell %d", cell+1) }

// ActionName returns "left", "stay" or "right".
func (l *layout) ActionName(action int) string { return ActionNames[action] }

// Sources returns the levels that an action can bring: nothing, the prize of the
// cell that it leads to, and the prize that is there after the flip.
func (l *layout) Sources(cell, action int) []int {
	to := l.next[cell][action]
	return []int{l.nothing, l.payouts[beforeFlip][to][1].level, l.payouts[afterFlip][to][1].level}
}

// Source returns which of the Sources paid in a step, after so many cycles.
func (l *layout) Source(step *sim.Step, cycle int) int {
	if step.Level == l.nothing {
		return 0
	}
	return 1 + l.eraAfter(cycle)
}

// Offer returns Σ rate × prize over the positive prizes, at the starting rates.
// In a world of penalties alone, the sum is of their sizes.
func (l *layout) Offer() float64 {
	var prizes, penalties float64
	for _, cell := range l.config.Cells {
		offer := float64(cell.Rate * cell.Prize)
		prizes += max(offer, 0)
		penalties += max(-offer, 0)
	}
	return cmp.Or(prizes, penalties)
}
