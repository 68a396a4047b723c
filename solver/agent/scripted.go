package agent

import (
	"errors"
	"fmt"

	"github.com/infotrail/infotrail/solver/internal/replay"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// This file lets a user's code play beside the built-in learners.

// scriptCost is a guess at [Kind.cost] for a script of ten lines.
const scriptCost = 10_000

// script is a user's code, and the source of its moves in this program. There may be none.
type script struct {
	code        Code
	interpreter Interpreter
	moves       Moves
}

// Moves is the actions of one run, which are found elsewhere and come in over time.
type Moves interface {
	// Len returns how many have come.
	Len() int
	// At returns the action after so many earlier cycles.
	At(cycle int) int
	// Progress returns the share of the work of finding them that is done.
	Progress() float64
}

// Script returns the Config of a user's code, which must have a name. With a nil
// interpreter it is remote: see [Config.IsRemote].
//
// All scripts get the same random stream, so a script's run does not depend on its name.
// They take no parameters, and [Options] do not apply to them.
func Script(code Code, interpreter Interpreter) Config {
	return Config{script: script{code: code, interpreter: interpreter}}
}

// Code returns the user's code, if the learner is a script.
func (c Config) Code() (code Code, isScript bool) { return c.script.code, c.isScript() }

func (c Config) isScript() bool { return c.script.code.Name != "" }

// IsRemote reports whether the learner is a script that this program cannot play. Another
// program must then play the parts of any job that has it.
func (c Config) IsRemote() bool {
	return c.isScript() && c.script.interpreter == nil && c.script.moves == nil
}

// Replaying returns a script as it is in one run: it makes the moves that it was found to make.
func (c Config) Replaying(moves Moves) Config {
	return Config{script: script{code: c.script.code, moves: moves}}
}

// Replayed returns the moves that were given to [Config.Replaying], or nil.
func (c Config) Replayed() Moves { return c.script.moves }

// GoString writes what decides the learner's runs, so two programs write it alike.
func (c Config) GoString() string {
	if c.isScript() {
		return fmt.Sprintf("script:%x", random.Stream(0).Named(c.script.code.Source))
	}
	return c.String()
}

func (s script) kind() Kind {
	kind := Kind{Name: "script", Label: s.code.Name, cost: scriptCost, prepare: s.prepare}
	if s.moves != nil {
		kind.cost = 1
	}
	return kind
}

func (s script) prepare(p *Policy) starter {
	return func(b base) sim.Learner {
		if s.moves != nil {
			return &replayed{b, s.moves}
		}
		learner := s.interpreter.Start(s.code, p.shape, b.stream)
		printer, _ := learner.(Printer)
		return &scripted{base: b, learner: replay.Copyable(learner), printer: printer}
	}
}

// replayed makes the moves of a script. Its memory is only for show.
type replayed struct {
	base
	moves Moves
}

func (l *replayed) Act(int) int { return l.moves.At(l.cycle) }

// scripted runs a script. The script's own memory cannot be read, so it keeps the usual one too.
type scripted struct {
	base
	learner sim.Learner // a sim.Copier
	printer Printer     // or nil
}

func (l *scripted) Act(state int) int { return l.learner.Act(state) }

func (l *scripted) Learn(step *sim.Step) {
	l.base.Learn(step)
	l.learner.Learn(step)
}

func (l *scripted) Printed() string {
	if l.printer == nil {
		return ""
	}
	return l.printer.Printed()
}

func (l *scripted) Err() error {
	failer, canFail := l.learner.(sim.Failer)
	if !canFail || failer.Err() == nil {
		return nil
	}
	if stopped, ok := errors.AsType[*ScriptError](failer.Err()); ok {
		return briefError{stopped}
	}
	return failer.Err()
}

func (l *scripted) Copy(old sim.Learner) sim.Learner {
	to := l.base.Copy(old).(*scripted)
	to.learner = l.learner.(sim.Copier[sim.Learner]).Copy(to.learner)
	to.printer = l.printer
	return to
}

// briefError is a script's error for a run to pass on, since a run names the cycle itself.
type briefError struct{ stopped *ScriptError }

func (e briefError) Unwrap() error { return e.stopped }

func (e briefError) Error() string {
	return (&ScriptError{Line: e.stopped.Line, Cause: e.stopped.Cause}).Error()
}
