package table

import (
	"errors"
	"io"
	"slices"
)

// MaxBytes is the most that an imported file may hold.
const MaxBytes = 50 << 20

// ErrTooLarge is the error for a file of more than [MaxBytes]. A reader with a
// method Size() int64 gets it before anything is read.
var ErrTooLarge = errors.New("the file is larger than the limit of 50 MB")

// Read reads a file of rewards or of utilities. A reward column, found or chosen,
// means rewards, and a plain table of states and actions means utilities. A file
// that says neither is taken as expected. The error may be a [*Question].
func Read(name string, r io.Reader, expect Kind, columns Columns) (*Data, error) {
	s, err := open(r)
	if err != nil {
		return nil, err
	}
	d := &Data{Name: name}
	if l := s.layout(rewardHeading); kindOf(l, expect, columns) == Rewards {
		d.Rewards, d.Reading, err = s.rewards(l, columns)
	} else {
		d.Matrix, d.Reading, err = s.matrix(columns)
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

// kindOf decides what a file holds: by the columns chosen, then by its headings.
func kindOf(l layout, expect Kind, columns Columns) Kind {
	switch {
	case slices.ContainsFunc([]string{columns.Reward, columns.Agent, columns.Run, columns.Cycle}, isColumn):
		return Rewards
	case isNone(columns.Reward):
		return Utilities
	case slices.ContainsFunc(l.headings, l.isReward):
		return Rewards
	case columns.Names != "" || looksLikeTable(l):
		return Utilities
	}
	return expect
}

// looksLikeTable reports whether a file's first rows are plainly those of
// states, and not of cycles.
func looksLikeTable(l layout) bool {
	const leastActions = 2
	if len(l.headings) < 2 || len(l.body) == 0 {
		return false
	}
	labels := cellsOf(l.body, 0)
	distinct := len(slices.Compact(slices.Sorted(slices.Values(labels)))) == len(labels)
	switch {
	case distinct && (isStateHeading(l.headings[0]) || isCorner(l.headings[0])):
		return true
	case slices.ContainsFunc(l.headings, isLogHeading):
		return false
	case slices.ContainsFunc(l.headings, isPrior), slices.ContainsFunc(l.headings, isUtility):
		return true
	}
	named := distinct && !slices.ContainsFunc(labels, isValue)
	return named && countNumbers(l.body[0]) >= leastActions
}

// ReadColumn reads the column with another heading as if it held the rewards.
func ReadColumn(r io.Reader, heading string, columns Columns) ([]Learner, Reading, error) {
	s, err := open(r)
	if err != nil {
		return nil, Reading{}, err
	}
	l := s.layout(heading)
	if !slices.ContainsFunc(l.headings, l.isReward) {
		return nil, Reading{}, withHeadings(errors.New("expected a column headed "+heading), l.headings)
	}
	columns.Reward = ""
	return s.rewards(l, columns)
}

// ReadMatrix reads a table of utilities, which may have a row of headings, a
// column of names and a column headed prior.
func ReadMatrix(r io.Reader, columns Columns) (*Matrix, Reading, error) {
	s, err := open(r)
	if err != nil {
		return nil, Reading{}, err
	}
	return s.matrix(columns)
}
