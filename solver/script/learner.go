package script

import (
	"go.starlark.net/starlark"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// learner is one run of a script.
type learner struct {
	interpreter *Interpreter
	id          uint64
	code        agent.Code
	shape       sim.Shape
	stream      random.Stream

	thread     starlark.Thread
	allowance  allowance
	output     output
	act, learn *starlark.Function
	memory     starlark.Value
	levels     []starlark.Value  // the rewards, ready to pass
	args       [5]starlark.Value // room for the arguments of a call
	cycle      int               // from 1, and 0 until start has returned
	err        error
}

// learnerKey is the key under which a thread holds its learner.
const learnerKey = "learner"

func learnerOf(thread *starlark.Thread) *learner { return thread.Local(learnerKey).(*learner) }

// Act returns 0 once the script has failed.
func (l *learner) Act(state int) (action int) {
	if l.cycle == 0 {
		l.run(l.start)
	}
	l.cycle++
	l.allowance.refill(l.thread.Steps)
	l.run(func() error {
		args := append(l.args[:0], l.memory, integer(state))
		result, err := starlark.Call(&l.thread, l.act, args, nil)
		if err != nil {
			return err
		}
		action, err = l.checkAction(result)
		return err
	})
	return action
}

func (l *learner) Learn(step *sim.Step) {
	l.run(func() error {
		args := append(l.args[:0], l.memory,
			integer(step.State), integer(step.Action), l.levels[step.Level], integer(step.Next))
		_, err := starlark.Call(&l.thread, l.learn, args, nil)
		return err
	})
}

// Err returns nil or an [*agent.ScriptError].
func (l *learner) Err() error { return l.err }

func (l *learner) Printed() string { return l.output.String() }

// faultPrefix starts the message for a panic, which is never the script's fault.
const faultPrefix = "a fault in Infotrail stopped this code"

// run does some of the script's work under its limits, unless it has already failed.
func (l *learner) run(work func() error) {
	if l.err != nil {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			l.fail(mistakef(0, "%s (%v)", faultPrefix, cause))
		}
	}()
	if in := l.interpreter; in.Watch != nil && in.running.Load() != l.id {
		l.report()
	}
	l.allowance.resume(l.interpreter.now())
	err := work()
	if err == nil {
		err = l.allowance.spendTime(l.interpreter.now())
	}
	if err != nil {
		l.fail(err)
	}
}

// report tells the supervisor, if there is one, that this learner is running.
func (l *learner) report() {
	if in := l.interpreter; in.Watch != nil {
		in.running.Store(l.id)
		in.Watch(l.code.Name)
	}
}

func (l *learner) fail(err error) {
	line, cause := explain(err)
	l.err = &agent.ScriptError{
		Name: l.code.Name, Line: line, Cycle: l.cycle, Cause: cause, Printed: l.Printed(),
	}
}

// start compiles the script, runs its top level, and calls its start function.
func (l *learner) start() error {
	l.allowance.fill()
	program, err := l.interpreter.program(l.code.Source)
	if err != nil {
		return err
	}
	l.thread.SetLocal(learnerKey, l)
	l.thread.OnMaxSteps = l.tick
	l.thread.SetMaxExecutionSteps(stepsPerTick)
	globals, err := program.Init(&l.thread, predeclared)
	if err != nil {
		return err
	}

	start, err := startSignature.find(globals)
	if err != nil {
		return err
	}
	if l.act, err = actSignature.find(globals); err != nil {
		return err
	}
	if l.learn, err = learnSignature.find(globals); err != nil {
		return err
	}

	l.levels = floats(l.shape.Levels)
	l.memory, err = starlark.Call(&l.thread, start, starlark.Tuple{newWorld(l.shape)}, nil)
	return err
}

// newWorld returns all that a script is told of its environment.
func newWorld(shape sim.Shape) starlark.Value {
	return &namespace{name: "world", kind: "world", members: starlark.StringDict{
		"states":  integer(shape.States),
		"actions": integer(shape.Actions),
		"levels":  starlark.NewList(floats(shape.Levels)),
	}}
}

// checkAction returns the action that act has returned, if it is one.
func (l *learner) checkAction(result starlark.Value) (int, error) {
	var advice string
	switch result := result.(type) {
	case starlark.Int:
		if action, ok := result.Int64(); ok && action >= 0 && action < int64(l.shape.Actions) {
			return int(action), nil
		}
	case starlark.NoneType:
		advice = "; end every path through it with a return"
	case starlark.Float:
		advice = "; return the action's number, not its value, or use int(...)"
	case starlark.Bool:
		advice = "; use int(...)"
	case *starlark.List:
		if result.Len() == 1 {
			advice = "; add [0] to take the item out of the list"
		}
	}
	return 0, mistakef(lineOf(l.act),
		"act returned %s, but an action is a whole number from 0 to %d%s",
		brief(result), l.shape.Actions-1, advice)
}
