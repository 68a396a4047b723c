package worldtest

import (
	"errors"

	"github.com/infotrail/infotrail/solver/sim"
)

// Plain hides all of an environment but the methods of sim.Environment.
type Plain struct{ sim.Environment }

// ErrTired is the error of a Tiring learner.
var ErrTired = errors.New("the learner is tired")

// Tiring is a learner that always takes action 0, and fails in its Act once it
// has played so many cycles. It cannot be copied.
type Tiring struct {
	Cycles int
	err    error
}

// Act returns action 0.
func (l *Tiring) Act(int) int {
	if l.Cycles == 0 {
		l.err = ErrTired
	}
	return 0
}

// Learn counts a cycle.
func (l *Tiring) Learn(*sim.Step) { l.Cycles-- }

// Err returns ErrTired once the learner has failed.
func (l *Tiring) Err() error { return l.err }
