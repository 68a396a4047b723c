package lens

import (
	"slices"

	"github.com/infotrail/infotrail/solver/world"
)

// eachSpan visits the ways in which h cycles of the random walk can go once it
// is stationary, each with a positive share of the probability. The cells are
// those of the given era.
//
// A span arrives only in h neighbouring cells. So for each leftmost cell this
// takes the law of where the walk is and which of those cells are full, and
// follows every path from there.
func eachSpan(l *world.Layout, cells []world.Cell, era, h int, visit func([]world.Step, float64)) {
	n := len(cells)
	c := chain{Config: world.Config{Cells: cells, Ring: l.Ring, Under: l.Under}}
	paths := 1
	for range h {
		paths *= 3
	}
	span := make([]world.Step, h)
	for first := range n {
		c.solve(first, h)
		// Places are counted without wrapping, so that on a ring too each path
		// has exactly one leftmost arrival.
		for start := first - 1; start <= first+h; start++ {
			if !l.Ring && (start < 0 || start >= n) {
				continue
			}
			for path := range paths {
				if c.follow(span, start, path) != first {
					continue
				}
				for found, p := range c.finds(span) {
					if p == 0 {
						continue
					}
					for i := range span {
						span[i].Level = l.Rewards(era)[span[i].To][found>>i&1].Level
					}
					visit(span, p/float64(paths))
				}
			}
		}
	}
}

// follow fills in the moves of a path, whose base-3 digits are its actions, and
// returns its leftmost arrival.
func (c *chain) follow(span []world.Step, place, path int) (leftmost int) {
	n := len(c.Cells)
	cell, leftmost := (place+n)%n, place+1
	for i := range span {
		z := world.Action(path % 3)
		to := c.Move(cell, z)
		span[i] = world.Step{From: uint8(cell), To: uint8(to), Action: z}
		if place += int(z - world.Stay); !c.Ring {
			place = to
		}
		cell, path, leftmost = to, path/3, min(leftmost, place)
	}
	return leftmost
}

// finds returns the probability of starting where the span does and, given its
// moves, of finding prizes in exactly each subset of its steps.
func (c *chain) finds(span []world.Step) (law [1 << MaxHorizon]float64) {
	// The chance of a new prize at each step, and the bit of the cell if one
	// may also lie there from before the span.
	var fresh [MaxHorizon]float64
	var old [MaxHorizon]int
	for i, s := range span {
		old[i] = c.bit(int(s.To))
		if old[i] == 0 {
			continue
		}
		for j := i; j >= 0; j-- {
			if span[j].From != s.To || c.Under {
				fresh[i] += (1 - fresh[i]) * c.rate(int(s.To))
			}
			if span[j].From == s.To {
				old[i] = 0
				break
			}
		}
	}
	for full := range c.masks() {
		ways := [len(law)]float64{c.law[c.state(int(span[0].From), full)]}
		for i := range span {
			p := fresh[i]
			if full&old[i] != 0 {
				p = 1
			}
			for found := range 1 << i {
				ways[found|1<<i] = ways[found] * p
				ways[found] *= 1 - p
			}
		}
		for found, p := range ways {
			law[found] += p
		}
	}
	return law
}

// bit returns a cell's bit in a mask of full cells, or 0 if it is not watched.
func (c *chain) bit(cell int) int {
	if i := slices.Index(c.watched, cell); i >= 0 {
		return 1 << i
	}
	return 0
}
