// Package replay lets a learner that cannot be copied be taken back to an earlier cycle, by
// repeating its actions.
package replay

import (
	"math"
	"unsafe"

	"github.com/infotrail/infotrail/solver/sim"
)

// tape is the one run of a learner that cannot be copied, as far as it has got.
type tape struct {
	learner sim.Learner
	actions []int32 // one for each cycle
	calls   int     // of the learner's Act and Learn together
}

// replay is a place on a tape, and can be copied in the learner's stead. It
// repeats the actions that are on the tape, and past them asks the learner. The
// environment is copied too, so the same actions bring the same rewards.
type replay struct {
	tape  *tape
	calls int // of its own Act and Learn together, so two for each cycle
}

// Copyable returns the learner if it is a [sim.Copier], and otherwise its replay, which is one.
func Copyable(learner sim.Learner) sim.Learner {
	if _, ok := learner.(sim.Copier[sim.Learner]); ok {
		return learner
	}
	return &replay{tape: &tape{learner: learner}}
}

// atEnd reports whether the replay has come as far as the learner.
func (r *replay) atEnd() bool { return r.calls == r.tape.calls }

func (r *replay) Act(state int) int {
	t := r.tape
	if r.atEnd() {
		// An action too large to store stays one that does not exist.
		action := min(max(t.learner.Act(state), math.MinInt32), math.MaxInt32)
		t.actions = append(t.actions, int32(action))
		t.calls++
	}
	cycle := r.calls / 2
	r.calls++
	return int(t.actions[cycle])
}

func (r *replay) Learn(step *sim.Step) {
	if r.atEnd() {
		r.tape.learner.Learn(step)
		r.tape.calls++
	}
	r.calls++
}

// Err returns the learner's error, at the place where the learner failed.
func (r *replay) Err() error {
	if failer, ok := r.tape.learner.(sim.Failer); ok && r.atEnd() {
		return failer.Err()
	}
	return nil
}

func (r *replay) Copy(old sim.Learner) sim.Learner {
	to, ok := old.(*replay)
	if !ok {
		to = new(replay)
	}
	*to = *r
	return to
}

func (r *replay) Bytes() int { return int(unsafe.Sizeof(*r)) }
