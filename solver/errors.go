package solver

import (
	"errors"

	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// The causes of this package's errors, for [errors.Is]. An error's own text is a
// sentence that names the value at fault and the remedy.
var (
	ErrEmpty       = errors.New("empty input")
	ErrLength      = errors.New("mismatched lengths")
	ErrNotFinite   = errors.New("not a finite number")
	ErrNegative    = errors.New("negative value")
	ErrNoMass      = errors.New("no mass")
	ErrUnreachable = errors.New("out of reach")
	ErrLimit       = errors.New("past a limit")
)

var (
	errNoOutcomes = refuse.Because(ErrEmpty, "there are no utilities; give one for each outcome")
	errBetaNaN    = refuse.Because(ErrNotFinite, "β must be a number, not NaN")
)

// errItemNotFinite refuses the item at index i of a list. It counts from 1.
func errItemNotFinite(item string, i int, value float64) error {
	return refuse.Because(ErrNotFinite, "%s %d is %g; give a finite number instead", item, i+1, value)
}

// errItemNegative is like [errItemNotFinite], for an item below 0.
func errItemNegative(item string, i int, value float64) error {
	return refuse.Because(ErrNegative,
		"%s %d is %g, and cannot be negative; give 0 or more", item, i+1, value)
}

// errCount refuses a list that does not have one item for each outcome.
func errCount(item string, items, outcomes int) error {
	return refuse.Because(ErrLength, "give one %s for each outcome: %d, not %d", item, outcomes, items)
}

// errUnresolved refuses a point that was sought and not found.
func errUnresolved(name string, value float64) error {
	return refuse.Because(ErrLimit,
		"the optimum where %s is %g needs more digits than the computer's numbers have; "+
			"choose a less extreme value, or utilities and prior weights that are closer in size",
		name, value)
}
