package table

import (
	"errors"
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
)

// maxCycleCandidates bounds the columns that are tried as the cycle, since each
// try reads the sample again.
const maxCycleCandidates = 4

// question returns the reason to ask with a suggestion, to which it adds the best
// roles under which the file can be read.
func (rd *rewardReader) question(suggestion roleColumns) *Question {
	candidates := rd.candidates(suggestion)
	if best := slices.IndexFunc(candidates, rd.canRead); best >= 0 {
		suggestion = candidates[best]
	}
	return &Question{rd.layout.reading(suggestion, nil), rd.reasonToAsk}
}

// candidates returns the ways to add roles to base from the clues, best first. The
// surest is a grouping under which some column numbers the cycles exactly. Then come
// groupings alone, the fullest first, and last a cycle column alone.
func (rd *rewardReader) candidates(base roleColumns) []roleColumns {
	clues := rd.watcher.clues()
	groups := rd.groupingClues(clues, base[cycleRole] != noColumn)
	var withCycles, withoutCycles []roleColumns
	roles := base
	for i, group := range groups {
		roles = rd.withGroup(roles, group)
		if i+1 < len(groups) && groups[i+1].isFromHeading {
			continue // columns that are known by their headings are tried together
		}
		if roles != base {
			// The present cycle column may have failed only because it lacked this grouping.
			withCycles = append(withCycles, rd.cycleCandidates(roles, clues, rd.roles[cycleRole])...)
		}
		if !group.repeatsCount {
			withoutCycles = slices.Insert(withoutCycles, 0, roles)
		}
	}
	return slices.Concat(withCycles, withoutCycles, rd.cycleCandidates(base, clues, noColumn))
}

// withGroup gives a column the role that it seems to have. If it cannot have that
// role, it becomes the run, or else the agent.
func (rd *rewardReader) withGroup(roles roleColumns, group clue) roleColumns {
	for _, r := range []role{group.role, runRole, agentRole} {
		fits := r == runRole || group.distinctValues <= spec.MaxAgents
		if roles[r] == noColumn && !isNone(rd.chosen[r]) && fits {
			return roles.with(r, group.column)
		}
	}
	return roles
}

// cycleCandidates returns the roles with each column that might number the cycles,
// starting with the column first, which may be noColumn.
func (rd *rewardReader) cycleCandidates(roles roleColumns, clues []clue, first int) []roleColumns {
	if roles[cycleRole] != noColumn || isNone(rd.chosen[cycleRole]) {
		return nil
	}
	columns := []int{first}
	for _, c := range clues {
		// A candidate is tried only on the sample, so in a longer file it must count in
		// ones to the end.
		if c.countsCycles || c.role == cycleRole && rd.sheet.isShort {
			columns = append(columns, c.column)
		}
	}
	var candidates []roleColumns
	for _, column := range columns {
		if column != noColumn && !roles.uses(column) && len(candidates) < maxCycleCandidates {
			candidates = append(candidates, roles.with(cycleRole, column))
		}
	}
	return candidates
}

// canRead reports whether the sample suits some roles.
func (rd *rewardReader) canRead(roles roleColumns) bool {
	trial := &rewardReader{sheet: rd.sheet.sampleSheet(), layout: rd.layout, roles: roles}
	_, err := trial.read()
	_, isRoleError := errors.AsType[roleError](err)
	return !isRoleError && trial.reasonToAsk == ""
}
