package main

import (
	"errors"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
)

// number, list, rows and word are flags' values, read as people type them.
type (
	number float64
	list   []float64
	rows   [][]float64
	word   string
)

var errNoNumbers = errors.New("the list is empty; give numbers, as in 0,1,2")

func (n *number) UnmarshalText(text []byte) error {
	x, err := spec.Number(string(text))
	*n = number(x)
	return err
}

func (l *list) UnmarshalText(text []byte) (err error) {
	if *l, err = spec.Numbers(string(text)); err == nil && len(*l) == 0 {
		return errNoNumbers
	}
	return err
}

func (r *rows) UnmarshalText(text []byte) (err error) {
	if *r, err = spec.Rows(string(text)); err == nil && len(*r) == 0 {
		return errNoNumbers
	}
	return err
}

func (w *word) UnmarshalText(text []byte) error { //nolint:unparam // encoding.TextUnmarshaler has the error
	*w = word(strings.ToLower(strings.TrimSpace(string(text))))
	return nil
}
