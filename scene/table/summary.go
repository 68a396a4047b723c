package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/prose"
)

// summary has the parts of [Reading.Summary].
type summary struct {
	uses     []string // each a column and what it is read as
	size     string   // a sentence, or nothing in a suggestion
	headings []string
	unused   []int
	firstRow int
	hasTitle bool // above the first row
}

func (s summary) String() string {
	read, leave := "Read ", "Left out "
	if s.size == "" {
		read, leave = "Suggestion: read ", "That leaves out "
	}
	sentences := []string{read + prose.List(s.uses) + "."}
	if s.size != "" {
		sentences = append(sentences, s.size)
	}
	var left []string
	if len(s.unused) > 0 {
		left = append(left, describe(s.headings, s.unused...))
	}
	switch {
	case s.hasTitle && s.firstRow == 2:
		left = append(left, "row 1, above the table")
	case s.hasTitle:
		left = append(left, fmt.Sprintf("rows 1 to %d, above the table", s.firstRow-1))
	}
	if left != nil {
		sentences = append(sentences, leave+strings.Join(left, ", and ")+".")
	}
	return strings.Join(sentences, " ")
}

func sizeOfRewards(learners []Learner, hasCycles bool) string {
	var runs, cycles []int
	for _, learner := range learners {
		runs = append(runs, len(learner.Runs))
		for _, rewards := range learner.Runs {
			cycles = append(cycles, len(rewards))
		}
	}
	agents, order := "1 agent, with", ""
	if len(learners) > 1 {
		agents = count(len(learners), "agent") + ", each with"
	}
	if !hasCycles {
		order = ", in the order of the rows"
	}
	return fmt.Sprintf("Found %s %s of %s%s.", agents, span(runs, "run"), span(cycles, "cycle"), order)
}

func sizeOfMatrix(m *Matrix) string {
	if utility, isList := m.List(); isList {
		return "Found " + count(len(utility), "outcome") + "."
	}
	return fmt.Sprintf("Found %s and %s.", count(len(m.Utility), "state"), count(len(m.Utility[0]), "action"))
}

// count returns a number of things, as in "3 runs".
func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}

// span is count for numbers that may differ, as in "2 to 5 runs".
func span(numbers []int, thing string) string {
	least, most := slices.Min(numbers), slices.Max(numbers)
	if least == most {
		return count(most, thing)
	}
	return strconv.Itoa(least) + " to " + count(most, thing)
}

// describe names some columns, as in "columns 1 “seed” and 3".
func describe(headings []string, columns ...int) string {
	const most = 12
	if len(columns) == 1 {
		return "column " + numbered(headings, columns, most)
	}
	return "columns " + numbered(headings, columns, most)
}

// numbered lists columns by number and heading, and counts those past the most.
func numbered(headings []string, columns []int, most int) string {
	var list []string
	for _, column := range columns[:min(len(columns), most)] {
		text := choiceOf(column)
		if headings[column] != "" {
			text += " " + quote(headings[column])
		}
		list = append(list, text)
	}
	if len(columns) > most {
		list = append(list, fmt.Sprintf("%d more", len(columns)-most))
	}
	return prose.List(list)
}

// listHeadings returns a sentence, without its full stop, on the headings found.
func listHeadings(headings []string) string {
	const most = 40
	headed := matching(headings, func(heading string) bool { return heading != "" })
	switch len(headed) {
	case 0:
		return "The file has " + count(len(headings), "column") + " and no headings"
	case 1:
		return "The only heading is " + numbered(headings, headed, most)
	}
	return "The headings are " + numbered(headings, headed, most)
}

// withHeadings adds the headings found to a refusal about columns.
func withHeadings(err error, headings []string) error {
	return fmt.Errorf("%w. %s", err, listHeadings(headings))
}

// preview returns the first few rows, each with a cell for every column.
func preview(rows []row, width int) [][]string {
	const most = 5
	lines := make([][]string, min(len(rows), most))
	for i := range lines {
		lines[i] = make([]string, width)
		copy(lines[i], names(rows[i].cells))
	}
	return lines
}
