package engine

import (
	"errors"
	"io"
	"math"
)

// Arguments is the one object that a call takes. An entry that is missing reads as zero.
type Arguments interface {
	Text(name string) string
	Texts(name string) []string
	Flag(name string) bool
	// Number gives NaN for an entry that is no number.
	Number(name string) (x float64, given bool)
	Object(name string) Arguments
	// Bytes gives nil if the entry is missing.
	Bytes(name string) *io.SectionReader
}

// numberOr reads a number that has a default.
func numberOr(args Arguments, name string, otherwise float64) float64 {
	if x, given := args.Number(name); given {
		return x
	}
	return otherwise
}

// wholeOr reads a number that has a default, and rounds it.
func wholeOr(args Arguments, name string, otherwise int) (int, error) {
	const largest = 1e15 // past every limit, and well within an int
	x := numberOr(args, name, float64(otherwise))
	if math.IsNaN(x) {
		return 0, errors.New(name + " must be a number")
	}
	return int(min(max(math.Round(x), -largest), largest)), nil
}
