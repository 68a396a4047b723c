package world

import (
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// band is the transitions of a Markov chain whose state changes by at most width in a
// step, where width is below 64. Most are 0 even so, and it keeps track of the others.
type band struct {
	width int
	rows  []float64
	links []links // by state

	entries []entry // what takeOut has found, from the last state to the second
	exits   []exit  // storage that takeOut reuses
}

// links says which transitions join a state to lower ones. Bit k is for the state k below it.
type links struct{ down, up uint64 }

// exit is a transition to a lower state.
type exit struct {
	to int
	p  float64
}

// entry is a way into a state from a lower one, in the chain without any higher state.
type entry struct {
	from, to int32
	visits   float64 // to the one, for each visit to the other
}

// reset makes a band with no transitions.
func (b *band) reset(states, width int) {
	b.width = width
	b.rows = zeros(b.rows, states*(2*width+1))
	b.links = zeros(b.links, states)
	b.entries = b.entries[:0]
}

// row returns the transitions from a state, indexed by the state they lead to.
// Only those within the band may be used.
func (b *band) row(from int) []float64 { return b.rows[from*2*b.width+b.width:] }

// add adds to the probability of a transition.
func (b *band) add(from, to int, p float64) {
	b.row(from)[to] += p
	if to < from {
		b.links[from].down |= 1 << uint(from-to)
	} else {
		b.links[to].up |= 1 << uint(to-from)
	}
}

// stationaryLaw returns the law in the given storage, and uses up the transitions. Every state
// must be able to reach state 0.
//
// This is Grassmann, Taksar and Heyman's state reduction. It never subtracts, so tiny
// probabilities keep their digits and impossible states get exactly 0.
func (b *band) stationaryLaw(storage []float64) []float64 {
	states := len(b.links)
	for last := states - 1; last > 0; last-- {
		b.takeOut(last)
	}
	law := zeros(storage, states)
	law[0] = 1
	for _, e := range slices.Backward(b.entries) {
		law[e.to] += law[e.from] * e.visits
	}
	total := floats.Sum(law)
	for i := range law {
		law[i] /= total
	}
	return law
}

// takeOut removes the last state. Each way into it then leads on to where its exits go.
func (b *band) takeOut(last int) {
	const itself = 1
	down, up := b.links[last].down&^itself, b.links[last].up&^itself
	exits := b.exits[:0]
	var leaving float64
	for rest := down; rest != 0; rest &= rest - 1 {
		below := bits.TrailingZeros64(rest)
		e := exit{last - below, b.row(last)[last-below]}
		exits = append(exits, e)
		leaving += e.p
		b.links[e.to].up |= up >> below
	}
	b.exits = exits
	for rest := up; rest != 0; rest &= rest - 1 {
		below := bits.TrailingZeros64(rest)
		from := last - below
		row := b.row(from)
		visits := row[last] / leaving
		b.entries = append(b.entries, entry{int32(from), int32(last), visits})
		for _, e := range exits {
			row[e.to] += visits * e.p
		}
		b.links[from].down |= down >> below
	}
}
