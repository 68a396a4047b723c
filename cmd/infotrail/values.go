package main

import (
	"errors"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
)

// These are the types of flags' values. Each reads its text as people type it.
type (
	number float64
	list   []float64
	rows   [][]float64
	word   string // one of some names, in any case
)

var errNoNumbers = errors.New("the list is empty; give numbers, as in 0,1,2")

func (n *number) UnmarshalText(text []byte) error {
	x, err := spec.Number(string(text))
	*n = number(x)
	return err
}

func (l *list) UnmarshalText(text []byte) (err error) {
	*l, err = spec.Numbers(string(text))
	if err == nil && len(*l) == 0 {
		return errNoNumbers
	}
	return err
}

func (r *rows) UnmarshalText(text []byte) (err error) {
	*r, err = spec.Rows(string(text))
	if err == nil && len(*r) == 0 {
		return errNoNumbers
	}
	return err
}

//nolint:unparam // encoding.TextUnmarshaler has the error
func (w *word) UnmarshalText(text []byte) error {
	*w = word(strings.ToLower(strings.TrimSpace(string(text))))
	return nil
}
