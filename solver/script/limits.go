package script

import (
	"errors"
	"runtime"
	"time"

	"go.starlark.net/starlark"
)

// The limits of a run. The messages below, and docs/learners.md, state them.
const (
	mostSteps     = 2_000_000 // that can be saved up
	stepsPerCycle = 20_000
	mostDepth     = 200 // of calls
	mostTime      = 5 * time.Second
	mostItems     = 10_000_000 // in a list or a string that is made in one go
	mostBits      = 1 << 16    // in a product of whole numbers

	// stepsPerTick is how often the steps, the depth and the time are checked.
	stepsPerTick = 1000
	// longestInterval is the most that is counted between two readings of the clock, so
	// that a script is not blamed when its process is suspended.
	longestInterval = time.Second
)

var (
	errSteps = errors.New("too many steps: a learner gets 20,000 a cycle, and can save up " +
		"2,000,000; look for a loop that never ends, or for work that grows with every cycle")
	errDepth = errors.New("calls go more than 200 deep; look for a function that calls " +
		"itself without end, or use a loop")
	errTime = errors.New("too slow: this run has used up its 5 seconds; look for work on " +
		"a list or a string that keeps growing")
	errItems = errors.New("too large: the limit for a list or a string is 10,000,000 items")
	errBits  = errors.New("too large: the limit for a whole number is 65,536 bits, " +
		"which is about 20,000 digits")
)

// timePerCycle is far more than a cycle's steps take, so that only a script which spends
// its time inside operations, where no steps are counted, runs out of it.
func timePerCycle() time.Duration {
	if runtime.GOARCH == "wasm" {
		return 20 * time.Millisecond
	}
	return 2 * time.Millisecond
}

// allowance is the steps and the time that a run has left. Each cycle adds to both, up to
// a cap, so a long run is never cut short, and an endless loop ends soon at any cycle.
type allowance struct {
	lastStep uint64 // the count of steps at which they run out
	timeLeft time.Duration
	lastRead time.Duration // the clock, when time was last counted
}

func (a *allowance) fill() {
	a.lastStep = mostSteps
	a.timeLeft = mostTime
}

// refill adds one cycle's share, for a run that has taken so many steps.
func (a *allowance) refill(steps uint64) {
	a.lastStep = min(a.lastStep+stepsPerCycle, steps+mostSteps)
	a.timeLeft = min(a.timeLeft+timePerCycle(), mostTime)
}

// resume starts to count time again.
func (a *allowance) resume(now time.Duration) { a.lastRead = now }

// spendTime counts the time since the last reading.
func (a *allowance) spendTime(now time.Duration) error {
	a.timeLeft -= min(now-a.lastRead, longestInterval)
	a.lastRead = now
	if a.timeLeft < 0 {
		return errTime
	}
	return nil
}

var epoch = time.Now()

func (in *Interpreter) now() time.Duration {
	if in.clock != nil {
		return in.clock()
	}
	return time.Since(epoch)
}

// tick stops a script that has passed a limit.
func (l *learner) tick(thread *starlark.Thread) {
	thread.SetMaxExecutionSteps(thread.Steps + stepsPerTick)
	l.report()
	err := l.allowance.spendTime(l.interpreter.now())
	switch {
	case thread.CallStackDepth() > mostDepth:
		err = errDepth
	case thread.Steps > l.allowance.lastStep:
		err = errSteps
	}
	if err != nil {
		thread.Cancel(err.Error())
	}
}

// spendSteps counts a step for each of the items that a built-in function is about to
// go through, and refuses too many.
func spendSteps(thread *starlark.Thread, items int) error {
	if items > mostItems {
		return errItems
	}
	thread.Steps += uint64(max(items, 0))
	if items > stepsPerTick && thread.Steps > learnerOf(thread).allowance.lastStep {
		return errSteps
	}
	return nil
}
