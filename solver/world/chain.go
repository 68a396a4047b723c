package world

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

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
	band        int           // no transition changes the state by more
	transitions []float64     // the band, by row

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

// row returns the transitions from a state, indexed by the state they lead to.
// Only those within the band may be used.
func (c *chain) row(from int) []float64 { return c.transitions[from*2*c.band+c.band:] }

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
	c.band = 3 * c.masks() // two ranks, and any change of mask
	// State 0 must be reachable from all: staying put while the others fill is.
	c.firstMask = (c.masks() - 1) &^ c.bit(first)

	states := cells * c.masks()
	c.transitions = zeros(c.transitions, states*(2*c.band+1))
	for full := range c.masks() {
		c.addTransitions(full)
	}
	c.reduce(states)
	c.findLaw(states)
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
	row := c.row(c.state(cell, full))
	for action := range actions {
		to := c.Move(cell, action)
		emptied := c.bit(to)
		for mask := full; mask < len(c.filled); mask = (mask + 1) | full { // A full cell stays so.
			row[c.state(to, mask&^emptied)] += c.filled[mask] / actions
		}
	}
}

// reduce takes the states out of the chain from the last to the second, by
// Grassmann, Taksar and Heyman's state reduction. It never subtracts, so tiny
// probabilities keep their digits and impossible states get exactly 0.
func (c *chain) reduce(states int) {
	type exit struct {
		to int
		p  float64
	}
	exits := make([]exit, 0, c.band)
	for last := states - 1; last > 0; last-- {
		low := max(last-c.band, 0)
		exits = exits[:0]
		var leaving float64
		for j, p := range c.row(last)[low:last] {
			if p > 0 { // most are not
				exits = append(exits, exit{low + j, p})
				leaving += p
			}
		}
		for from := low; from < last; from++ {
			row := c.row(from)
			if row[last] == 0 {
				continue
			}
			row[last] /= leaving
			share := row[last]
			for _, e := range exits {
				row[e.to] += share * e.p
			}
		}
	}
}

// findLaw reads the stationary law from the reduced chain.
func (c *chain) findLaw(states int) {
	c.law = append(c.law[:0], 1)
	for to := 1; to < states; to++ {
		var p float64
		for from := max(to-c.band, 0); from < to; from++ {
			p += c.law[from] * c.row(from)[to]
		}
		c.law = append(c.law, p)
	}
	total := floats.Sum(c.law)
	for i := range c.law {
		c.law[i] /= total
	}
}

// zeros returns n zeros, in the given storage if it has room.
func zeros(storage []float64, n int) []float64 { return append(storage[:0], make([]float64, n)...) }
