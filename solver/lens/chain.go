package lens

import (
	"slices"

	"github.com/infotrail/infotrail/solver/world"
)

// chain is the Markov chain of the random walk's cell and of which of a few
// watched cells are full, between cycles.
type chain struct {
	world.Config
	watched []int
	law     []float64 // stationary, by state

	rank  [world.MaxCells]int // cells in order of distance from the first watched
	home  int                 // the mask of state 0
	band  int                 // no transition changes the state by more
	moves []float64           // the band of the transition matrix, by row
}

func (c *chain) masks() int { return 1 << len(c.watched) }

func (c *chain) state(cell, full int) int { return c.rank[cell]*c.masks() + (full ^ c.home) }

// rate is floored so that no product of rates underflows.
func (c *chain) rate(cell int) float64 { return max(c.Cells[cell].Rate, 1e-30) }

// row returns the transitions from a state, indexed by the state they lead to.
// Only those within the band may be used.
func (c *chain) row(from int) []float64 { return c.moves[from*2*c.band+c.band:] }

// solve watches up to h cells from first on, and finds the stationary law.
func (c *chain) solve(first, h int) {
	n := len(c.Cells)
	c.watched = c.watched[:0]
	for i := first; i < first+min(h, n) && (c.Ring || i < n); i++ {
		if c.Cells[i%n].Yields() {
			c.watched = append(c.watched, i%n)
		}
	}
	// Ranking cells outward keeps neighbours within two ranks, on a ring too.
	order := []int{first}
	for i := 0; i < len(order); i++ {
		c.rank[order[i]] = i
		for _, z := range [...]world.Action{world.Left, world.Right} {
			if to := c.Move(order[i], z); !slices.Contains(order, to) {
				order = append(order, to)
			}
		}
	}
	// State 0 must be reachable from all: staying put while the others fill is.
	c.home = (c.masks() - 1) &^ c.bit(first)
	c.band = 3 * c.masks()
	states := n * c.masks()
	c.moves = append(c.moves[:0], make([]float64, states*(2*c.band+1))...)
	for cell := range n {
		c.addMoves(cell)
	}
	c.reduce(states)
}

// addMoves adds the transitions out of the states in which the walk is at cell.
func (c *chain) addMoves(cell int) {
	for full := range c.masks() {
		var filled [1 << MaxHorizon]float64
		filled[full] = 1
		for i, watched := range c.watched {
			if watched == cell && !c.Under {
				continue
			}
			rate := c.rate(watched)
			for mask, p := range filled[:c.masks()] {
				if mask&(1<<i) == 0 {
					filled[mask|1<<i] += p * rate
					filled[mask] = p * (1 - rate)
				}
			}
		}
		row := c.row(c.state(cell, full))
		for z := world.Left; z <= world.Right; z++ {
			to := c.Move(cell, z)
			emptied := c.bit(to)
			for mask, p := range filled[:c.masks()] {
				row[c.state(to, mask&^emptied)] += p / 3
			}
		}
	}
}

// reduce finds the stationary law by Grassmann, Taksar and Heyman's state
// reduction. It never subtracts, so tiny probabilities keep their digits and
// impossible states get exactly 0.
func (c *chain) reduce(states int) {
	type exit struct {
		to int
		p  float64
	}
	exits := make([]exit, 0, c.band)
	for last := states - 1; last > 0; last-- {
		low := max(last-c.band, 0)
		exits = exits[:0]
		var out float64
		for j, p := range c.row(last)[low:last] {
			if p > 0 { // most are not
				exits, out = append(exits, exit{low + j, p}), out+p
			}
		}
		for from := low; from < last; from++ {
			row := c.row(from)
			if row[last] == 0 {
				continue
			}
			row[last] /= out
			share := row[last]
			for _, e := range exits {
				row[e.to] += share * e.p
			}
		}
	}
	c.law = append(c.law[:0], 1)
	for to := 1; to < states; to++ {
		var p float64
		for from := max(to-c.band, 0); from < to; from++ {
			p += c.law[from] * c.row(from)[to]
		}
		c.law = append(c.law, p)
	}
	normalise(c.law)
}
