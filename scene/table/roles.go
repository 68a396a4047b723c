package table

import (
	"cmp"
	"fmt"
	"slices"
)

// role is what a column of a file of rewards is read as.
type role int

const (
	rewardRole role = iota
	agentRole
	runRole
	cycleRole
	roleCount
)

func (r role) String() string { return [...]string{"reward", "agent", "run", "cycle"}[r] }

// roleColumns has each role's column, or noColumn.
type roleColumns [roleCount]int

var noRoles = roleColumns{noColumn, noColumn, noColumn, noColumn}

func (roles roleColumns) uses(column int) bool { return slices.Contains(roles[:], column) }

// with returns a copy in which a role has another column.
func (roles roleColumns) with(r role, column int) roleColumns {
	roles[r] = column
	return roles
}

// asChoices returns the choices that would give the roles these columns.
func (roles roleColumns) asChoices() Columns {
	return Columns{
		Reward: choiceOf(roles[rewardRole]),
		Agent:  choiceOf(roles[agentRole]),
		Run:    choiceOf(roles[runRole]),
		Cycle:  choiceOf(roles[cycleRole]),
	}
}

// roleError is a fault that would go away if a column lost its role.
type roleError struct {
	role role
	error
}

const askForReward = "expected a column headed reward; choose the column that holds the rewards, " +
	"or choose none to read the file as utilities"

// assignRoles gives the roles to the chosen columns, and then by the headings. Where
// it has to guess, it also returns the first reason to ask the user.
func (l layout) assignRoles(chosen choices) (roles roleColumns, reason string) {
	roles = noRoles
	for r := range roleCount {
		if isColumn(chosen[r]) {
			column, err := l.chosenColumn(roles, r, chosen[r])
			if err != nil {
				reason = cmp.Or(reason, err.Error())
			}
			roles[r] = column
		}
	}
	if roles[rewardRole] == noColumn {
		reason = cmp.Or(reason, l.ambiguity)
		if len(l.headings) == 1 { // a single column needs no heading
			return noRoles.with(rewardRole, 0), reason
		}
	}
	for r := range roleCount {
		if roles[r] != noColumn || isNone(chosen[r]) {
			continue
		}
		found := slices.DeleteFunc(l.columnsHeadedAs(r), roles.uses)
		if len(found) > 0 {
			roles[r] = found[0]
		}
		if len(found) > 1 {
			twice := fmt.Sprintf("row %d: two columns are headed %s; choose one", l.headingRow, r)
			reason = cmp.Or(reason, twice)
		}
	}
	if roles[rewardRole] == noColumn {
		return l.withGuessedReward(roles), cmp.Or(reason, askForReward)
	}
	return roles, reason
}

// chosenColumn returns the column that is chosen for a role, if it can have that role.
func (l layout) chosenColumn(roles roleColumns, r role, choice string) (int, error) {
	column, err := findColumn(l.headings, choice)
	switch {
	case err != nil:
		return noColumn, err
	case roles.uses(column):
		return noColumn, fmt.Errorf("%s cannot be both the %s and the %s",
			describeColumns(l.headings, column), role(slices.Index(roles[:], column)), r)
	case r == rewardRole && !l.hasCell(column, looksNumeric):
		return noColumn, fmt.Errorf("%s has no numbers, so it cannot hold the rewards",
			describeColumns(l.headings, column))
	}
	return column, nil
}

func (l layout) columnsHeadedAs(r role) []int {
	if r == rewardRole {
		return columnsWhere(l.headings, l.isReward)
	}
	return columnsHeaded(l.headings, roleHeadings[r]...)
}

// withGuessedReward gives the rewards to the likeliest column: one of numbers,
// with no other role, under a heading such as score. Of equals it takes the last.
func (l layout) withGuessedReward(roles roleColumns) roleColumns {
	best, bestScore := 0, -1
	for column, heading := range l.headings {
		score := scoreOf(
			l.hasCell(column, isNumber),
			!roles.uses(column),
			suggestsReward(heading),
			!suggestsCycle(heading),
		)
		if score >= bestScore {
			best, bestScore = column, score
		}
	}
	if taken := slices.Index(roles[:], best); taken >= 0 {
		roles[taken] = noColumn
	}
	return roles.with(rewardRole, best)
}

// scoreOf ranks a candidate by its merits, each of which outweighs all those after it.
func scoreOf(merits ...bool) (score int) {
	for _, hasMerit := range merits {
		score *= 2
		if hasMerit {
			score++
		}
	}
	return score
}
