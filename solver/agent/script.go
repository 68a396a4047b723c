package agent

import (
	"fmt"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Code is a learner that a user has written. Package script describes the language.
type Code struct{ Name, Source string }

// Interpreter makes learners out of code. Package script has the real one. It is kept
// apart so that a program which only shows a script's moves need not hold it.
type Interpreter interface {
	// Start returns the learner of one run. Goroutines may call it at the same time. It
	// must be quick, and leave all work, and any failure, to the learner's first Act.
	Start(code Code, shape sim.Shape, stream random.Stream) sim.Learner
}

// Printer is a learner that can print.
type Printer interface {
	// Printed returns what it has printed in its run so far, up to a limit.
	Printed() string
}

// ScriptError is why a user's code has stopped.
type ScriptError struct {
	Name    string // of the learner
	Line    int    // from 1, or 0 if no one line is at fault
	Cycle   int    // from 1, or 0 if it stopped before the first
	Run     int    // from 1, or 0 if that is not known
	Cause   string // in plain words, with what to do about it
	Printed string // by that run, before it stopped
}

// Error returns a text such as "line 7, in cycle 12 of run 3: division by zero".
func (e *ScriptError) Error() string {
	var place string
	if e.Cycle > 0 {
		place = fmt.Sprintf("in cycle %d", e.Cycle)
		if e.Run > 0 {
			place += fmt.Sprintf(" of run %d", e.Run)
		}
	}
	switch {
	case e.Line > 0 && place != "":
		return fmt.Sprintf("line %d, %s: %s", e.Line, place, e.Cause)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	case place != "":
		return place + ": " + e.Cause
	}
	return e.Cause
}
