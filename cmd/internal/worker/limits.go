package worker

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/infotrail/infotrail/solver/agent"
)

// This file has the limits that a script cannot be trusted to keep by itself. Starlark counts
// steps, but neither memory nor the work within a step. So whoever starts a worker kills it at
// these limits.

// The limits. The page's worker.js and supervisor.js have the same.
const (
	MaxMemory  = 256 << 20       // bytes, for the whole worker
	MaxSilence = 5 * time.Second // without a report or a heartbeat
)

// heartbeatInterval is how often a worker says that a script is still taking steps.
const heartbeatInterval = 250 * time.Millisecond

// The reasons for which a worker is killed.
const (
	OutOfMemory = "memory"
	OutOfTime   = "time"
	Crashed     = "crash"
)

// Killed returns the error of a script whose worker was killed.
func Killed(name, reason string) *agent.ScriptError {
	cause := "it crashed the program that ran it, as a value that is nested very deeply can"
	switch reason {
	case OutOfMemory:
		cause = fmt.Sprintf("it needed more than the limit of %d MB of memory; "+
			"look for a list or a text that grows without end", MaxMemory>>20)
	case OutOfTime:
		cause = fmt.Sprintf("a few of its steps took more than the limit of %.0f seconds; "+
			"look for work on a very long list, text or number", MaxSilence.Seconds())
	}
	return &agent.ScriptError{Name: name, Cause: cause}
}

// CollectEarly has the garbage collector keep well below [MaxMemory], so that garbage alone
// never gets a worker killed.
func CollectEarly() { debug.SetMemoryLimit(MaxMemory / 2) }

// Heartbeat tells whoever may kill a worker which script it is running, and that it is alive.
type Heartbeat struct {
	Send func(name string)

	name   string // that was last sent
	sentAt time.Time
}

// Beat is for an interpreter to call very often. It sends a new name at once, and the same
// one only now and then.
func (h *Heartbeat) Beat(name string) {
	if name != h.name || time.Since(h.sentAt) >= heartbeatInterval {
		h.name, h.sentAt = name, time.Now()
		h.Send(name)
	}
}
