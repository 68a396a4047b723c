package table

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/infotrail/infotrail/solver/pace"
)

// PacedReader is a reader whose owner wants to pause or stop all long work on the file, and not
// only the reading of its bytes.
type PacedReader interface {
	io.Reader
	Pacer() pace.Pacer
}

// Read reads a file of rewards or of utilities. A reward column, found or chosen,
// means rewards, and a plain table of states and actions means utilities. A file
// that says neither is taken as expected. The error may be a [*Question].
func Read(name string, r io.Reader, expect Kind, columns Columns) (*Data, error) {
	s, err := open(r)
	if err != nil {
		return nil, err
	}
	if paced, ok := r.(PacedReader); ok {
		s.loop.Pacer = paced.Pacer()
	}
	d := &Data{Name: name, Pacer: s.loop.Pacer}
	if l := s.findLayout(rewardHeading); kindOf(l, expect, columns) == Rewards {
		d.Rewards, d.Reading, err = s.readRewards(l, columns)
	} else {
		d.Matrix, d.Reading, err = s.readMatrix(columns)
	}
	if err == nil {
		d.checksum = d.digest(&s.loop)
	}
	// Once the loop is stopped, any other error may come from a pass that was cut short.
	if err := cmp.Or(s.loop.Err(), err); err != nil {
		return nil, err
	}
	return d, nil
}

// kindOf decides what a file holds: by the columns chosen, then by its headings.
func kindOf(l layout, expect Kind, columns Columns) Kind {
	switch chosen := choicesOf(columns); {
	case slices.ContainsFunc(chosen[:], isColumn):
		return Rewards
	case isNone(columns.Reward):
		return Utilities
	case l.hasRewardHeading():
		return Rewards
	case columns.Names != "" || looksLikeTable(l):
		return Utilities
	}
	return expect
}

// minActions is the fewest columns of numbers that make a table, and not a list.
const minActions = 2

// looksLikeTable reports whether a file's first rows are plainly those of
// states, and not of cycles.
func looksLikeTable(l layout) bool {
	if len(l.headings) < 2 || len(l.body) == 0 {
		return false
	}
	labels := cellsOf(l.body, 0)
	areDistinct := len(slices.Compact(slices.Sorted(slices.Values(labels)))) == len(labels)
	switch {
	case areDistinct && (isStateHeading(l.headings[0]) || isCorner(l.headings[0])):
		return true
	case slices.ContainsFunc(l.headings, isLogHeading):
		return false
	case slices.ContainsFunc(l.headings, isPrior), slices.ContainsFunc(l.headings, isUtility):
		return true
	}
	areNames := areDistinct && !slices.ContainsFunc(labels, looksNumeric)
	return areNames && l.body[0].countNumbers() >= minActions
}

// ReadColumn reads the column with another heading as if it held the rewards.
func ReadColumn(r io.Reader, heading string, columns Columns) ([]Learner, Reading, error) {
	s, err := open(r)
	if err != nil {
		return nil, Reading{}, err
	}
	l := s.findLayout(heading)
	if !l.hasRewardHeading() {
		return nil, Reading{}, withHeadings(errors.New("expected a column headed "+heading), l.headings)
	}
	columns.Reward = ""
	return s.readRewards(l, columns)
}

// ReadMatrix reads a table of utilities, which may have a row of headings, a
// column of names and a column headed prior.
func ReadMatrix(r io.Reader, columns Columns) (*Matrix, Reading, error) {
	s, err := open(r)
	if err != nil {
		return nil, Reading{}, err
	}
	return s.readMatrix(columns)
}
