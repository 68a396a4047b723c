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

// ReadRewards reads recorded rewards: a table with a column headed reward, and
// perhaps agent, run and cycle, or else a single column of numbers.
func ReadRewards(r io.Reader) ([]Learner, error) {
	s, err := open(r)
	if err != nil {
		return nil, err
	}
	return s.rewards("reward")
}

// ReadColumn reads the column with another heading as if it held the rewards.
func ReadColumn(r io.Reader, heading string) ([]Learner, error) {
	s, err := open(r)
	if err != nil {
		return nil, err
	}
	if _, row := s.findHeadings(heading); row == 0 {
		return nil, errors.New("expected a column headed " + heading)
	}
	return s.rewards(heading)
}

// ReadMatrix reads a table of utilities, which may have a row of headings, a
// column of names and a column headed prior.
func ReadMatrix(r io.Reader) (*Matrix, error) {
	s, err := open(r)
	if err != nil {
		return nil, err
	}
	return s.matrix()
}

// Read reads a file as rewards if it has a column headed reward, and otherwise
// as a table of utilities.
func Read(name string, r io.Reader) (*Data, error) {
	s, err := open(r)
	if err != nil {
		return nil, err
	}
	d := &Data{Name: name}
	if _, row := s.findHeadings("reward"); row > 0 {
		d.Rewards, err = s.rewards("reward")
	} else {
		d.Matrix, err = s.matrix()
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}
