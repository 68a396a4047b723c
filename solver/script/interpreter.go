// Package script runs learners that users write in a small dialect of Python:
//
//	def start(world):  # world.states, world.actions, world.levels
//	    return {"tries": [0] * world.actions}  # its memory: any value
//
//	def act(memory, state):  # an action, from 0
//	    return 0
//
//	def learn(memory, state, action, reward, next_state):
//	    memory["tries"][action] += 1
//
// The dialect is Starlark, brought closer to Python in three places. Before parsing, some
// of Python's syntax is translated, line for line, and the rest is refused with advice.
// After parsing, some operations become calls of this package's functions. And there are
// more built-in functions, with the modules math, random and solver.
//
// A script has no files, clock or network, keeps nothing from one run to the next, and
// computes the same bits on every platform. Its steps, depth of calls, time and products
// are limited here. Its memory is not, so run code that you do not trust in a process or
// a worker that can be killed.
package script

import (
	"sync"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Interpreter is the real [agent.Interpreter]. The zero value is ready, and goroutines
// may share it.
type Interpreter struct {
	// Watch, if not nil, is called with a learner's name before any of its code is compiled
	// or run in each run, whenever it resumes after another learner's code has run, and
	// about every 1,000 steps. A supervisor uses it as a heartbeat, and to know whom to
	// blame when it kills the process.
	Watch func(name string)

	clock   func() time.Duration // nil for the real one
	started atomic.Uint64        // the number of learners so far, which gives each its id
	running atomic.Uint64        // the id of the learner that Watch last heard of

	mutex       sync.Mutex
	cache       map[string]compiled // by source
	cachedBytes int
}

// compiled is a program, or why there is none.
type compiled struct {
	program *starlark.Program
	err     error
}

// mostCachedBytes is the most source whose programs are kept: that of a large class.
const mostCachedBytes = 4 << 20

// Start returns the learner of one run, which is also a [sim.Failer] and an
// [agent.Printer]. Its code is compiled and started in its first Act.
func (in *Interpreter) Start(code agent.Code, shape sim.Shape, stream random.Stream) sim.Learner {
	return &learner{
		interpreter: in,
		id:          in.started.Add(1),
		code:        code,
		shape:       shape,
		stream:      stream.OneWay(),
	}
}

// program returns the program of a source, which it compiles only if it is not cached.
func (in *Interpreter) program(source string) (*starlark.Program, error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	result, found := in.cache[source]
	if !found {
		result.program, result.err = compile(source)
		if in.cache == nil || in.cachedBytes+len(source) > mostCachedBytes {
			in.cache = map[string]compiled{}
			in.cachedBytes = 0
		}
		in.cache[source] = result
		in.cachedBytes += len(source)
	}
	return result.program, result.err
}

var dialect = syntax.FileOptions{
	Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true,
}

func compile(source string) (*starlark.Program, error) {
	tokens, err := scan(source)
	if err != nil {
		return nil, err
	}
	if err := translate(tokens); err != nil {
		return nil, err
	}
	file, err := dialect.Parse("learner", tokens.String(), 0)
	if err != nil {
		return nil, explainSyntax(err, tokens)
	}
	if err := rewrite(file); err != nil {
		return nil, err
	}
	return starlark.FileProgram(file, predeclared.Has)
}
