package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// These bound what is shown of a large file.
const (
	maxDescribedColumns = 12
	maxListedHeadings   = 40
	maxPreviewRows      = 5
)

// summary gathers the parts of a [Reading].
type summary struct {
	headings []string
	firstRow int
	hasTitle bool     // there is text above the first row
	uses     []string // each says what some columns are read as
	used     []int    // those columns
	size     string   // a sentence on how much was found, or "" in a suggestion
}

// addUse notes what some columns are read as. It does nothing if the file lacks them.
func (s *summary) addUse(use string, columns ...int) {
	if len(columns) > 0 && columns[0] != noColumn {
		s.uses = append(s.uses, describeColumns(s.headings, columns...)+" as "+use)
		s.used = append(s.used, columns...)
	}
}

// reading returns the summary with a preview of the first rows of data.
func (s *summary) reading(kind Kind, body []row, columns Columns) Reading {
	shown := body[:min(len(body), maxPreviewRows)]
	preview := xslices.Map(shown, func(r row) []string { return r.names(len(s.headings)) })
	return Reading{
		Kind: kind, Summary: s.text(), Headings: s.headings, Preview: preview, Columns: columns,
	}
}

// text returns the sentences of [Reading.Summary].
func (s *summary) text() string {
	read, leave := "Read ", "Left out "
	if s.size == "" {
		read, leave = "Suggestion: read ", "That leaves out "
	}
	sentences := []string{read + prose.List(s.uses) + ".", s.size}
	if left := s.leftOut(); left != nil {
		sentences = append(sentences, leave+strings.Join(left, ", and ")+".")
	}
	return prose.Sentences(sentences...)
}

// leftOut describes the unused columns and the rows above the table, if there are any.
func (s *summary) leftOut() (left []string) {
	slices.Sort(s.used)
	var unused []int
	for column := range s.headings {
		if _, isUsed := slices.BinarySearch(s.used, column); !isUsed {
			unused = append(unused, column)
		}
	}
	if len(unused) > 0 {
		left = append(left, describeColumns(s.headings, unused...))
	}
	switch {
	case s.hasTitle && s.firstRow == 2:
		left = append(left, "row 1, above the table")
	case s.hasTitle:
		left = append(left, fmt.Sprintf("rows 1 to %d, above the table", s.firstRow-1))
	}
	return left
}

func sizeOfRewards(learners []Learner, hasCycles bool) string {
	runs := xslices.Map(learners, func(l Learner) int { return len(l.Runs) })
	cycles := runLengths(learners)
	agents := "1 agent, with"
	if len(learners) > 1 {
		agents = plural(len(learners), "agent") + ", each with"
	}
	text := "Found " + agents + " " + pluralRange(runs, "run") + " of " + pluralRange(cycles, "cycle")
	if !hasCycles {
		text += ", in the order of the rows"
	}
	return text + "."
}

func sizeOfMatrix(m *Matrix) string {
	if utility, isList := m.List(); isList {
		return "Found " + plural(len(utility), "outcome") + "."
	}
	return fmt.Sprintf("Found %s and %s.",
		plural(len(m.Utility), "state"), plural(len(m.Utility[0]), "action"))
}

// plural returns a number of things, as in "1 run" or "3 runs".
func plural(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}

// pluralRange is plural for numbers that may differ, as in "2 to 5 runs".
func pluralRange(numbers []int, thing string) string {
	least, most := slices.Min(numbers), slices.Max(numbers)
	if least == most {
		return plural(most, thing)
	}
	return strconv.Itoa(least) + " to " + plural(most, thing)
}

// describeColumns names some columns, as in "columns 1 “seed” and 3".
func describeColumns(headings []string, columns ...int) string {
	if len(columns) == 1 {
		return "column " + listColumns(headings, columns, maxDescribedColumns)
	}
	return "columns " + listColumns(headings, columns, maxDescribedColumns)
}

// listColumns lists columns by number and heading. Those past a limit are only counted.
func listColumns(headings []string, columns []int, limit int) string {
	var list []string
	for _, column := range columns[:min(len(columns), limit)] {
		text := choiceOf(column)
		if headings[column] != "" {
			text += " " + quote(headings[column])
		}
		list = append(list, text)
	}
	if len(columns) > limit {
		list = append(list, fmt.Sprintf("%d more", len(columns)-limit))
	}
	return prose.List(list)
}

// listHeadings returns a sentence, without its full stop, on the headings found.
func listHeadings(headings []string) string {
	switch headed := columnsWhere(headings, isFilled); len(headed) {
	case 0:
		return "The file has " + plural(len(headings), "column") + " and no headings"
	case 1:
		return "The only heading is " + listColumns(headings, headed, maxListedHeadings)
	default:
		return "The headings are " + listColumns(headings, headed, maxListedHeadings)
	}
}

// withHeadings adds the headings found to a refusal about columns.
func withHeadings(err error, headings []string) error {
	return fmt.Errorf("%w. %s", err, listHeadings(headings))
}
