package table

import (
	"cmp"
	"errors"
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
)

// clue is what an unused column says about how the rows are grouped.
type clue struct {
	column  int
	role    role // that the column seems to have
	named   bool // its heading says so, and not just its pattern
	groups  bool // it tells agents or runs apart
	repeats bool // it is a counter that repeats itself
	counts  bool // it could number the cycles
	values  int  // distinct ones, in any one run
}

// clues returns a clue for each watched column.
func (w *watch) clues() []clue {
	clues := make([]clue, len(w.columns))
	for i, column := range w.columns {
		trends := make([]*trend, len(w.runs))
		for run := range trends {
			trends[run] = &w.runs[run][i]
		}
		clues[i] = newClue(column, w.headings[column], trends)
	}
	return clues
}

func newClue(column int, heading string, trends []*trend) clue {
	some := func(test func(*trend) bool) bool { return slices.ContainsFunc(trends, test) }
	c := clue{column: column, role: runRole, named: true}
	for _, t := range trends {
		c.values = max(c.values, len(t.places))
	}
	switch {
	case suggestsAgent(heading), suggestsRun(heading):
		c.groups = some(func(t *trend) bool { return len(t.places) > 1 && t.repeats })
		if suggestsAgent(heading) {
			c.role = agentRole
		}
		return c
	case suggestsCycle(heading):
		c.role = cycleRole
		c.repeats = some((*trend).isOutOfOrder)
		c.counts = some((*trend).countsCycles)
		return c
	}
	c.named = false
	c.counts = some((*trend).countsCycles)
	if some((*trend).isRandom) {
		return c
	}
	c.repeats = some((*trend).startsAgain)
	c.groups = some((*trend).isBlocks) || some((*trend).isRounds)
	if some(func(t *trend) bool { return t.hasWords }) {
		c.role = agentRole
	}
	return c
}

// groups returns the clues of the columns that seem to group the rows and have
// not been answered for, the likeliest first.
func (rd *rewardReader) groups(clues []clue, hasCycles bool) []clue {
	if rd.chosen[agentRole] != "" && rd.chosen[runRole] != "" && rd.cause == "" {
		return nil
	}
	groups := slices.DeleteFunc(slices.Clone(clues), func(c clue) bool {
		// Where each cycle of each run has just one row, a pattern is only a pattern.
		return !c.groups || isNone(rd.chosen[c.role]) || hasCycles && !c.named
	})
	rank := func(c clue) int {
		return slices.Index([]bool{c.named, c.role == agentRole, !c.repeats, true}, true)
	}
	slices.SortStableFunc(groups, func(a, b clue) int { return cmp.Compare(rank(a), rank(b)) })
	return groups
}

// grouping returns the reason to ask whether the rows are grouped, if there is one.
func (rd *rewardReader) grouping() string {
	clues, hasCycles := rd.watch.clues(), rd.roles[cycleRole] != noColumn
	groups := slices.DeleteFunc(rd.groups(clues, hasCycles), func(c clue) bool { return c.repeats })
	if len(groups) > 0 {
		return "the rows look grouped by " + describe(rd.layout.headings, groups[0].column) +
			", which is not used; choose it as the agent or the run, or choose none to join the rows"
	}
	counter := slices.IndexFunc(clues, func(c clue) bool { return c.repeats })
	if counter < 0 || hasCycles || slices.ContainsFunc(rd.chosen[:], isNone) {
		return ""
	}
	return describe(rd.layout.headings, clues[counter].column) + " counts the rows, but starts again or is " +
		"out of order; choose or add a column that tells the runs apart, or choose none to read the rows as they come"
}

// question returns the question about the doubt, with the best columns that
// will read. Any faulty role is taken from its column first.
func (rd *rewardReader) question(faulty ...role) *Question {
	clues := rd.watch.clues()
	base := rd.roles
	for _, r := range faulty {
		base[r] = noColumn
	}
	suggestion := base
	for _, at := range rd.candidates(base, clues) {
		if rd.canRead(at) {
			suggestion = at
			break
		}
	}
	return &Question{rd.layout.reading(suggestion, nil), rd.cause}
}

// candidates returns the ways to give roles to the columns with clues, best first.
// A grouping under which a counter numbers the cycles exactly is the surest.
func (rd *rewardReader) candidates(base roles, clues []clue) []roles {
	groups := rd.groups(clues, base[cycleRole] != noColumn)
	var numbered, plain []roles
	at := base
	for i, group := range groups {
		at = rd.withGroup(at, group)
		if i+1 < len(groups) && groups[i+1].named {
			continue
		}
		if at != base { // a cycle column may have failed only for want of this grouping
			numbered = append(numbered, rd.withCycles(at, clues, rd.roles[cycleRole])...)
		}
		if !group.repeats {
			plain = slices.Insert(plain, 0, at)
		}
	}
	return slices.Concat(numbered, plain, rd.withCycles(base, clues, noColumn))
}

// withGroup gives a column the role that it seems to have, or else the other.
func (rd *rewardReader) withGroup(at roles, group clue) roles {
	for _, r := range []role{group.role, runRole, agentRole} {
		fits := r == runRole || group.values <= spec.MaxAgents
		if at[r] == noColumn && !isNone(rd.chosen[r]) && fits {
			at[r] = group.column
			break
		}
	}
	return at
}

// withCycles returns the roles with each column that might number the cycles.
func (rd *rewardReader) withCycles(at roles, clues []clue, former int) []roles {
	const most = 4 // since each is tried
	if at[cycleRole] != noColumn || isNone(rd.chosen[cycleRole]) {
		return nil
	}
	columns := []int{former}
	for _, c := range clues {
		// Only a counter that is regular to the end is safe beyond the rows that are tried.
		if c.counts || c.role == cycleRole && rd.sheet.isShort {
			columns = append(columns, c.column)
		}
	}
	var candidates []roles
	for _, column := range columns {
		if column != noColumn && !at.uses(column) && len(candidates) < most {
			candidate := at
			candidate[cycleRole] = column
			candidates = append(candidates, candidate)
		}
	}
	return candidates
}

// canRead reports whether the start of the file suits some roles.
func (rd *rewardReader) canRead(at roles) bool {
	trial := &rewardReader{sheet: rd.sheet.start(), layout: rd.layout, roles: at}
	_, err := trial.read()
	_, isRoleFault := errors.AsType[roleError](err)
	return !isRoleFault && trial.cause == ""
}
