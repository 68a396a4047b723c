package follow

import "slices"

// This file matches the items of an edited list with those of the old one.

// added stands for the origin of an item that is new.
const added = -1

// places is [origins] for utilities. A list of the same length has only had its
// numbers changed, even if they are now those of other outcomes.
func places[T any](old, now []T, same func(a, b T) bool) []int {
	if len(old) == len(now) {
		same = func(T, T) bool { return true }
	}
	return origins(old, now, same)
}

// origins returns, for each item of an edited list, its place in the old list.
// Items that are still there are found wherever they went. Any other is taken
// for an edit of the old item that stood after the same neighbour.
func origins[T any](old, now []T, same func(a, b T) bool) []int {
	from := slices.Repeat([]int{added}, len(now))
	taken := make([]bool, len(old))
	match := func(i, origin int) { from[i], taken[origin] = origin, true }
	isFree := func(origin int) bool { return origin < len(old) && !taken[origin] }

	// First come the items that have not moved,
	if len(old) == len(now) {
		for i := range now {
			if same(old[i], now[i]) {
				match(i, i)
			}
		}
	}
	// then those that have,
	for i := range now {
		for origin := 0; origin < len(old) && from[i] == added; origin++ {
			if isFree(origin) && same(old[origin], now[i]) {
				match(i, origin)
			}
		}
	}
	// and last the edited ones.
	next := 0 // the old index after that of the last item matched
	for i := range now {
		switch {
		case from[i] != added:
		case len(old) == len(now) && isFree(i):
			match(i, i)
		case isFree(next):
			match(i, next)
		default:
			continue
		}
		next = from[i] + 1
	}
	return from
}

// sameLine reports whether two rows, or two columns, are the same but for
// numbers that one has and the other lacks.
func sameLine(a, b []float64) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	for _, x := range b {
		if len(a) > 0 && a[0] == x {
			a = a[1:]
		}
	}
	return len(a) == 0
}
