// Package pace cuts a pass over millions of numbers into short parts, between which a program
// with one thread can attend to its user.
package pace

import "iter"

// Pacer is called between the parts.
type Pacer interface {
	// Pace may wait for other work. An error stops the pass.
	Pace() error
}

// PartSize is the most items in a part, which is about a millisecond's work.
const PartSize = 1 << 15

// Loop paces any number of passes. With no Pacer it never stops, and it is not safe for
// concurrent use.
type Loop struct {
	Pacer Pacer

	items int // since the last call of Pace
	err   error
}

// Err returns the error with which the Pacer stopped the loop, or nil. Every pass since then
// has been cut short.
func (l *Loop) Err() error { return l.err }

// Parts yields the parts of a list in order, each after the index at which it starts.
func Parts[T any](l *Loop, list []T) iter.Seq2[int, []T] {
	return func(yield func(int, []T) bool) {
		for start := 0; start < len(list); start += PartSize {
			part := list[start:min(start+PartSize, len(list))]
			if !l.Admit(len(part)) || !yield(start, part) {
				return
			}
		}
	}
}

// Admit reports whether work on some more items may begin. Small amounts add up.
func (l *Loop) Admit(items int) bool {
	l.items += items
	if l.items > PartSize && l.Pacer != nil && l.err == nil {
		l.items = items
		l.err = l.Pacer.Pace()
	}
	return l.err == nil
}

// Append is the built-in append of one item, except that it moves a long list in parts.
func Append[T any](l *Loop, list []T, item T) []T {
	if len(list) == cap(list) && len(list) > PartSize {
		larger := make([]T, len(list), len(list)+len(list)/2)
		for start, part := range Parts(l, list) {
			copy(larger[start:], part)
		}
		list = larger
	}
	return append(list, item)
}
