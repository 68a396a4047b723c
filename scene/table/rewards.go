package table

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/spec"
)

const expectedRewards = "expected a column headed reward (with agent, run and cycle if you have them), or a single column of numbers"

// columns says where a file of rewards has what. A column that it lacks is −1.
type columns struct {
	heading                   string // of the rewards
	reward, agent, run, cycle int
	width                     int
}

// findHeadings returns the widest of the first rows that has a heading, or 0,
// and the separator that makes it so.
func (s *sheet) findHeadings(heading string) (separator rune, number int) {
	is := func(text string) bool { return isOneOf(text, heading, heading+"s") }
	width := 0
	for _, candidate := range "\t;," { // under a lone heading, a comma is a decimal mark
		for _, r := range s.firstRows(candidate) {
			isTitle := len(r.cells) == 1 && !isOneOf(r.cells[0], heading)
			if len(r.cells) > width && !isTitle && slices.ContainsFunc(r.cells, is) {
				separator, number, width = candidate, r.number, len(r.cells)
			}
		}
	}
	return separator, number
}

func findColumns(headings row, heading string) (columns, error) {
	var err error
	find := func(words ...string) int {
		is := func(text string) bool { return isOneOf(text, words...) }
		i := slices.IndexFunc(headings.cells, is)
		if slices.ContainsFunc(headings.cells[i+1:], is) {
			err = headings.refuse("two columns are headed %s; keep one", words[0])
		}
		return i
	}
	c := columns{heading, find(heading, heading+"s"), find("agent", "learner"), find("run"), find("cycle"), len(headings.cells)}
	return c, err
}

// rewards reads the column with a heading, or else a file's only column.
func (s *sheet) rewards(heading string) ([]Learner, error) {
	separator, headings := s.findHeadings(heading)
	if headings == 0 {
		separator = s.findSeparator("\t;,")
	}
	var (
		c        = columns{heading, 0, -1, -1, -1, 1}
		all      recording
		last     row
		doubtful row // the last title that ends in a number
	)
	for r, err := range s.rows(separator) {
		switch {
		case err != nil:
		case r.number == headings:
			c, err = findColumns(r, heading)
		case r.number < headings, headings == 0 && last.number == 0 && !slices.ContainsFunc(r.cells, isValue):
			if isSpoilt(r.cells[0]) {
				doubtful = row{r.number, slices.Clone(r.cells)}
			}
		case headings == 0 && doubtful.number > 0 && doubtful.number == r.number-1:
			err = doubtful.refuse("%s could be a title or a reward; put the heading reward above the numbers", quote(doubtful.cells[0]))
		case len(r.cells) > c.width && headings == 0:
			err = r.refuse("it has %d cells; %s", len(r.cells), expectedRewards)
		case len(r.cells) > c.width:
			err = r.refuse("it has %d cells, but there are %d headings; put quotation marks round a cell that holds %q", len(r.cells), c.width, separator)
		default:
			err = s.record(&all, c, r)
			last = row{r.number, append(last.cells[:0], r.cells...)}
		}
		if err != nil {
			return nil, err
		}
	}
	switch {
	case last.number == 0 && headings > 0:
		return nil, row{number: headings}.refuse("there are no rows under the headings")
	case last.number == 0:
		return nil, errors.New("the file has no numbers; " + expectedRewards)
	case slices.ContainsFunc(last.cells, isTotal) && (!isTotal(last.cell(c.agent)) || len(all.last.rewards) == 1):
		return nil, last.refuse("it looks like a row of totals; remove it")
	}
	if err := s.settle(); err != nil {
		return nil, err
	}
	return all.learners()
}

// record adds one row to its run.
func (s *sheet) record(all *recording, c columns, r row) error {
	reward, err := s.parse(r.cell(c.reward), r.number)
	if err != nil {
		return r.refuse("%s: %w", c.heading, err)
	}
	run, err := all.find(r.cell(c.agent), r.cell(c.run), r.number)
	if err != nil {
		return r.refuse("%w", err)
	}
	if len(run.rewards) == spec.MaxCycles {
		return r.refuse("a run is longer than the limit of %d cycles", spec.MaxCycles)
	}
	if c.cycle >= 0 {
		cycle, err := s.cycle(r.cell(c.cycle), r.number)
		if err != nil {
			return r.refuse("cycle: %w", err)
		}
		run.places = append(run.places, place{int32(cycle), int32(r.number)})
	}
	run.rewards = append(run.rewards, reward)
	return nil
}

func (s *sheet) cycle(text string, rowNumber int) (int, error) {
	cycle, err := strconv.Atoi(text)
	if err != nil {
		x, err := s.parse(text, rowNumber)
		if err != nil {
			return 0, err
		}
		if cycle = -1; x == math.Trunc(x) && math.Abs(x) <= spec.MaxCycles {
			cycle = int(x)
		}
	}
	if cycle < 0 || cycle > spec.MaxCycles {
		return 0, fmt.Errorf("%s is not a whole number from 0 to the limit of %d, without separators", quote(text), spec.MaxCycles)
	}
	return cycle, nil
}
