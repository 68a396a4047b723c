package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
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

// noColumn stands for a column that a file lacks.
const noColumn = -1

// roles has each role's column, counted from 0.
type roles [roleCount]int

func (at roles) uses(column int) bool { return slices.Contains(at[:], column) }

func (at roles) columns() Columns {
	return Columns{
		Reward: choiceOf(at[rewardRole]), Agent: choiceOf(at[agentRole]),
		Run: choiceOf(at[runRole]), Cycle: choiceOf(at[cycleRole]),
	}
}

// roleError is a fault that would go if a column lost its role.
type roleError struct {
	role role
	error
}

// choices has what the user chose for each role, as in [Columns].
type choices [roleCount]string

func isNone(choice string) bool { return strings.EqualFold(strings.TrimSpace(choice), None) }

func isColumn(choice string) bool { return choice != "" && !isNone(choice) }

// choiceOf returns the choice that stands for a column.
func choiceOf(column int) string {
	if column == noColumn {
		return None
	}
	return strconv.Itoa(column + 1)
}

// findColumn returns the column that a choice stands for. A number is a column's
// number if it can be, and otherwise a heading.
func findColumn(headings []string, choice string) (int, error) {
	choice = name(choice)
	if n, err := strconv.Atoi(choice); err == nil && n >= 1 && n <= len(headings) {
		return n - 1, nil
	}
	found := matching(headings, func(heading string) bool { return strings.EqualFold(heading, choice) })
	if len(found) == 0 {
		found = matching(headings, func(heading string) bool { return isOneOf(heading, choice) })
	}
	switch {
	case len(found) == 0 || choice == "":
		return noColumn, fmt.Errorf("the file has no column %s", quote(choice))
	case len(found) > 1:
		return noColumn, fmt.Errorf("two columns are headed %s; choose one by its number", quote(choice))
	}
	return found[0], nil
}

// matching returns the columns whose headings pass a test.
func matching(headings []string, test func(string) bool) []int {
	var columns []int
	for column, heading := range headings {
		if test(heading) {
			columns = append(columns, column)
		}
	}
	return columns
}

// assign gives the roles to the chosen columns, and then by the headings. Where
// it has to guess, it also returns the reason to ask.
func (l layout) assign(chosen choices) (at roles, cause string) {
	at = roles{noColumn, noColumn, noColumn, noColumn}
	for r, choice := range chosen {
		if !isColumn(choice) {
			continue
		}
		column, err := l.chosenColumn(at, role(r), choice)
		if err != nil {
			cause = cmp.Or(cause, err.Error())
		}
		at[r] = column
	}
	isRewardChosen := at[rewardRole] != noColumn
	if !isRewardChosen {
		cause = cmp.Or(cause, l.doubt)
	}
	if len(l.headings) == 1 && !isRewardChosen {
		return roles{0, noColumn, noColumn, noColumn}, cause
	}
	for r := range roleCount {
		if at[r] != noColumn || isNone(chosen[r]) {
			continue
		}
		found := slices.DeleteFunc(l.headedAs(r), at.uses)
		if len(found) > 0 {
			at[r] = found[0]
		}
		if len(found) > 1 {
			cause = cmp.Or(cause, fmt.Sprintf("row %d: two columns are headed %s; choose one", l.headingRow, r))
		}
	}
	if at[rewardRole] == noColumn {
		at = l.withGuessedReward(at)
		cause = cmp.Or(cause, "expected a column headed reward; choose the column that holds the rewards, "+
			"or choose none to read the file as utilities")
	}
	return at, cause
}

// chosenColumn returns the column that is chosen for a role, if it can have it.
func (l layout) chosenColumn(at roles, r role, choice string) (int, error) {
	column, err := findColumn(l.headings, choice)
	switch {
	case err != nil:
		return noColumn, err
	case at.uses(column):
		return noColumn, fmt.Errorf("%s cannot be both the %s and the %s",
			describe(l.headings, column), role(slices.Index(at[:], column)), r)
	case r == rewardRole && !l.hasNumbers(column):
		return noColumn, fmt.Errorf("%s has no numbers, so it cannot hold the rewards",
			describe(l.headings, column))
	}
	return column, nil
}

// hasNumbers reports whether any of a column's first cells stands for a number.
func (l layout) hasNumbers(column int) bool {
	return slices.ContainsFunc(cellsOf(l.body, column), isValue)
}

func (l layout) headedAs(r role) []int {
	if r == rewardRole {
		return matching(l.headings, l.isReward)
	}
	return matching(l.headings, func(heading string) bool { return isOneOf(heading, roleHeadings[r]...) })
}

// withGuessedReward gives the rewards to the likeliest column: one of numbers,
// with no other role, under a heading such as score. Of equals it takes the last.
func (l layout) withGuessedReward(at roles) roles {
	best, bestMerit := 0, -1
	for column, heading := range l.headings {
		merit := 0
		for _, is := range []bool{
			slices.ContainsFunc(cellsOf(l.body, column), isNumber),
			!at.uses(column), suggestsReward(heading), !suggestsCycle(heading),
		} {
			merit *= 2 // so that each test outweighs those after it
			if is {
				merit++
			}
		}
		if merit >= bestMerit {
			best, bestMerit = column, merit
		}
	}
	if taken := slices.Index(at[:], best); taken >= 0 {
		at[taken] = noColumn
	}
	at[rewardRole] = best
	return at
}
