package table

import (
	"errors"
	"io"
)

// MaxBytes is the most that an imported file may hold.
const MaxBytes = 50 << 20

// ErrTooLarge is the error for a file of more than [MaxBytes]. A reader with a
// method Size() int64 gets it before anything is read.
var ErrTooLarge = errors.New("the file is larger than the limit of 50 MB")

// Read reads a file of rewards or of utilities. A reward column, found or chosen,
// means rewards, and a plain table of states and actions means utilities. A file
// that says neither is taken as expected. The error may be a [*Question].
func Read(name string, r io.Reader, expect Kind, _ Columns) (*Data, error) {
	s, err := open(r)
	if err != nil {
		return nil, err
	}
	d := &Data{Name: name}
	if _, row := s.findHeadings("reward"); row > 0 || expect == Rewards {
		d.Rewards, err = s.rewards("reward")
	} else {
		d.Reading.Kind = Utilities
		d.Matrix, err = s.matrix()
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

// ReadColumn reads the column with another heading as if it held the rewards.
func ReadColumn(r io.Reader, heading string, _ Columns) ([]Learner, Reading, error) {
	s, err := open(r)
	if err != nil {
		return nil, Reading{}, err
	}
	if _, row := s.findHeadings(heading); row == 0 {
		return nil, Reading{}, errors.New("expected a column headed " + heading)
	}
	learners, err := s.rewards(heading)
	return learners, Reading{}, err
}

// ReadMatrix reads a table of utilities, which may have a row of headings, a
// column of names and a column headed prior.
func ReadMatrix(r io.Reader, _ Columns) (*Matrix, Reading, error) {
	s, err := open(r)
	if err != nil {
		return nil, Reading{}, err
	}
	m, err := s.matrix()
	return m, Reading{Kind: Utilities}, err
}
