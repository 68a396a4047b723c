package table

import (
	"slices"
	"sort"

	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// A column that has no role may still tell agents or runs apart, as a seed or a
// subject does. Reading such a file as one long run would give a wrong picture, so
// this file finds the reason to ask, and suggest.go finds the columns to suggest.

// clue is what an unused column says about how the rows are grouped.
type clue struct {
	column         int
	role           role // the role that the column seems to have
	isFromHeading  bool // its heading says so, and not just its pattern
	groupsRows     bool // it tells agents or runs apart
	repeatsCount   bool // it is a counter that starts again or is out of order
	countsCycles   bool // it could number the cycles
	distinctValues int  // the most in any one run
}

// clues returns a clue for each watched column.
func (w *watcher) clues() []clue {
	clues := make([]clue, len(w.columns))
	for i, column := range w.columns {
		trends := xslices.Map(w.runs, func(run []trend) *trend { return &run[i] })
		clues[i] = newClue(column, w.headings[column], trends)
	}
	return clues
}

// newClue judges a column by its heading, and by its trend in each watched run.
func newClue(column int, heading string, trends []*trend) clue {
	inSomeRun := func(test func(*trend) bool) bool { return slices.ContainsFunc(trends, test) }
	c := clue{column: column, role: runRole, isFromHeading: true}
	for _, t := range trends {
		c.distinctValues = max(c.distinctValues, len(t.values))
	}
	switch {
	case suggestsAgent(heading):
		c.role = agentRole
		c.groupsRows = inSomeRun((*trend).hasGroups)
	case suggestsRun(heading):
		c.groupsRows = inSomeRun((*trend).hasGroups)
	case suggestsCycle(heading):
		c.role = cycleRole
		c.repeatsCount = inSomeRun((*trend).isOutOfOrder)
		c.countsCycles = inSomeRun((*trend).countsCycles)
	default:
		c.isFromHeading = false
		c.countsCycles = inSomeRun((*trend).countsCycles)
		if inSomeRun((*trend).isRandom) {
			return c
		}
		c.repeatsCount = inSomeRun((*trend).startsAgain)
		c.groupsRows = inSomeRun((*trend).isBlocks) || inSomeRun((*trend).isRounds)
		if inSomeRun(func(t *trend) bool { return t.hasLetters }) {
			c.role = agentRole
		}
	}
	return c
}

// doubtfulness is 0 for a column that surely groups the rows, and more for a less
// likely one. It is the index of the strongest sign that the column shows.
func (c clue) doubtfulness() int {
	signs := []bool{c.isFromHeading, c.role == agentRole, !c.repeatsCount}
	return slices.Index(append(signs, true), true) // with no sign, it comes after them all
}

// groupingClues returns the clues of the columns that seem to group the rows, the
// likeliest first. It leaves out those that the user's choices have answered.
func (rd *rewardReader) groupingClues(clues []clue, hasCycles bool) []clue {
	if rd.chosen[agentRole] != "" && rd.chosen[runRole] != "" && rd.reasonToAsk == "" {
		return nil
	}
	groups := xslices.Filter(clues, func(c clue) bool {
		// With a cycle column each cycle of a run has one row, so a mere pattern is no grouping.
		return c.groupsRows && !isNone(rd.chosen[c.role]) && (c.isFromHeading || !hasCycles)
	})
	sort.SliceStable(groups, func(i, j int) bool {
		return groups[i].doubtfulness() < groups[j].doubtfulness()
	})
	return groups
}

// groupingReason returns the reason to ask whether the rows are grouped, or "".
func (rd *rewardReader) groupingReason() string {
	clues := rd.watcher.clues()
	hasCycles := rd.roles[cycleRole] != noColumn
	for _, group := range rd.groupingClues(clues, hasCycles) {
		if !group.repeatsCount {
			return "the rows look grouped by " + describeColumns(rd.layout.headings, group.column) +
				", which is not used; choose it as the agent or the run, or choose none to join the rows"
		}
	}
	counter := slices.IndexFunc(clues, func(c clue) bool { return c.repeatsCount })
	if counter < 0 || hasCycles || slices.ContainsFunc(rd.chosen[:], isNone) {
		return ""
	}
	return describeColumns(rd.layout.headings, clues[counter].column) +
		" counts the rows, but starts again or is out of order; choose or add a column " +
		"that tells the runs apart, or choose none to read the rows as they come"
}
