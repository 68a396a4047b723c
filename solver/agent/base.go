package agent

import (
	"math"
	"unsafe"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var infinity = math.Inf(1)

// base is what every built-in learner has: a memory, and random numbers to choose
// with. A learner embeds it and adds an Act method. One with further state that
// changes during a run also adds Learn, Copy and Bytes methods, which call these.
type base struct {
	memory
	stream     random.Stream
	policy     *Policy
	lastGreedy int     // see breakTie; it affects no choice
	beta       float64 // of the last choice, if the rule has one

	// These have room for an entry for each action, for use within one Act.
	ties    []int
	scratch []float64
}

// Beta returns the inverse temperature of the last choice: +Inf if it was
// greedy, and NaN if the rule has none.
func (b *base) Beta() float64 { return b.beta }

// Copy returns an independent copy of the learner that embeds b.
func (b *base) Copy(old sim.Learner) sim.Learner {
	if old == nil {
		old = b.policy.Start(b.stream)
	}
	to := old.(interface{ embedded() *base }).embedded()
	to.copyMemory(&b.memory)
	to.stream = b.stream
	to.beta = b.beta
	return old
}

func (b *base) embedded() *base { return b }

// Bytes returns roughly how much memory a copy takes.
func (b *base) Bytes() int { return int(unsafe.Sizeof(*b)) + b.memoryBytes() }
