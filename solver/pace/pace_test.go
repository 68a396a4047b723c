package pace

import (
	"errors"
	"slices"
	"testing"
)

type pacerFunc func() error

func (f pacerFunc) Pace() error { return f() }

func TestPartsCoverTheListsAndPaceShortOnesTogether(t *testing.T) {
	t.Parallel()
	unpaced := 0
	loop := &Loop{Pacer: pacerFunc(func() error {
		unpaced = 0
		return nil
	})}
	for _, length := range []int{0, 1, PartSize, 3*PartSize + 1, 20_000, 20_000, 20_000} {
		var list []int
		for i := range length {
			list = Append(loop, list, i)
		}
		next := 0
		for start, part := range Parts(loop, list) {
			if start != next || part[0] != next || !slices.IsSorted(part) {
				t.Fatalf("after %d items, a part at %d starts with %d", next, start, part[0])
			}
			next += len(part)
			if unpaced += len(part); unpaced > PartSize {
				t.Fatalf("%d items went by without a pause", unpaced)
			}
		}
		if next != length {
			t.Errorf("the parts have %d of %d items", next, length)
		}
	}
}

func TestAStoppedLoopStaysStopped(t *testing.T) {
	t.Parallel()
	stop := errors.New("stop")
	answers := []error{stop, nil}
	loop := &Loop{Pacer: pacerFunc(func() error {
		answer := answers[0]
		answers = answers[1:]
		return answer
	})}
	parts := 0
	for range 2 {
		for range Parts(loop, make([]byte, 3*PartSize)) {
			parts++
		}
	}
	if parts != 1 || !errors.Is(loop.Err(), stop) {
		t.Errorf("it did %d parts, and has the error %v", parts, loop.Err())
	}
}
