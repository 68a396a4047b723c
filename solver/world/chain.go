package world

import "slices"

// leastRate is a floor on rates, so that no product of them underflows.
const leastRate = 1e-30

// chain is a Markov chain of the random walk between cycles. Its state is the
// walk's cell, and a mask that says which of a few watched cells are full.
type chain struct {
	Config
	watched []int
	law     []float64 // stationary, by state

	// States are numbered so that a transition changes the number only a little.
	// The matrix of transitions is then a narrow band around its diagonal.
	rank        [MaxCells]int // of each cell, in order of distance from the first watched
	firstMask   int           // the mask of state 0
	transitions band

	// Storage that methods reuse.
	filled, findings, ways []float64
	arrivals               []arrival
}

// masks returns the number of masks.
func (c *chain) masks() int { return 1 << len(c.watched) }

// bit returns a cell's bit in a mask, or 0 if it is not watched.
func (c *chain) bit(cell int) int {
	if i := slices.Index(c.watched, cell); i >= 0 {
		return 1 << i
	}
	return 0
}

func (c *chain) state(cell, full int) int { return c.rank[cell]*c.masks() + (full ^ c.firstMask) }

func (c *chain) rate(cell int) float64 { return max(c.Cells[cell].Rate, leastRate) }

// solve watches up to so many cells from first on, and finds the stationary law.
func (c *chain) solve(first, count int) {
	cells := len(c.Cells)
	c.watched = c.watched[:0]
	for i := first; i < first+min(count, cells) && (c.Ring || i < cells); i++ {
		if c.Cells[i%cells].Yields() {
			c.watched = append(c.watched, i%cells)
		}
	}
	c.rankFrom(first)
	// State 0 must be reachable from all: staying put while the others fill is.
	c.firstMask = (c.masks() - 1) &^ c.bit(first)

	c.transitions.reset(cells*c.masks(), 3*c.masks()) // two ranks, and any change of mask
	for full := range c.masks() {
		c.addTransitions(full)
	}
	c.law = c.transitions.stationaryLaw(c.law)
}

// rankFrom ranks the cells outward from one. That keeps neighbours within two
// ranks of each other, on a ring too.
func (c *chain) rankFrom(first int) {
	order := []int{first}
	for i := 0; i < len(order); i++ {
		c.rank[order[i]] = i
		for _, action := range [...]int{Left, Right} {
			if to := c.Move(order[i], action); !slices.Contains(order, to) {
				order = append(order, to)
			}
		}
	}
}

// addTransitions adds the transitions out of the states with one mask.
func (c *chain) addTransitions(full int) {
	const noCell = -1
	c.fill(full, noCell)
	for cell := range c.Cells {
		if c.Under || c.bit(cell) == 0 {
			c.addMoves(cell, full)
		}
	}
	for _, cell := range c.watched {
		if !c.Under {
			c.fill(full, cell)
			c.addMoves(cell, full)
		}
	}
}

// fill finds the law of a mask once prizes have appeared, in all cells but a shielded one.
func (c *chain) fill(full, shielded int) {
	c.filled = zeros(c.filled, c.masks())
	c.filled[full] = 1
	for i, watched := range c.watched {
		if watched == shielded {
			continue
		}
		rate := c.rate(watched)
		for mask, p := range c.filled {
			if mask&(1<<i) == 0 {
				c.filled[mask|1<<i] += p * rate
				c.filled[mask] = p * (1 - rate)
			}
		}
	}
}

// addMoves adds the transitions out of one state, given what fill has found.
func (c *chain) addMoves(cell, full int) {
	from := c.state(cell, full)
	for action := range actions {
		to := c.Move(cell, action)
		emptied := c.bit(to)
		for mask := full; mask < len(c.filled); mask = (mask + 1) | full { // A full cell stays so.
			c.transitions.add(from, c.state(to, mask&^emptied), c.filled[mask]/actions)
		}
	}
}

// zeros returns n zeros, in the given storage if it has room.
func zeros[T any](storage []T, n int) []T { return append(storage[:0], make([]T, n)...) }
