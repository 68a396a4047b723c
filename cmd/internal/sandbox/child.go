package sandbox

import (
	"encoding/gob"
	"fmt"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/infotrail/infotrail/cmd/internal/worker"
	"github.com/infotrail/infotrail/solver/script"
)

// This file is the child process. It reads tasks from standard input, and writes messages to
// standard output.

// childSetting is in the environment of a child, and of no other process.
const childSetting = "INFOTRAIL_SANDBOX"

// exitOutOfMemory is the exit code of a child that has passed its limit.
const exitOutOfMemory = 3

// message is what a child says. Only one of its fields is set.
type message struct {
	Running string // the name of the script that is taking steps
	Report  *worker.Report
	Failure string // an error that is not a script's
}

// ServeIfChild does nothing, unless this process was started by a [Pool]. Then it plays tasks,
// and never returns. A program that has a pool calls it first of all.
func ServeIfChild() {
	if os.Getenv(childSetting) == "" {
		return
	}
	worker.CollectEarly()
	// A script makes much garbage on a small heap, so collect it less often.
	debug.SetGCPercent(400)
	limitAllocation(2 * worker.MaxMemory) // It counts the runtime's unused mappings too.
	go watchMemory()
	tasks := make(chan worker.Task)
	go readTasks(tasks)

	out := gob.NewEncoder(os.Stdout)
	send := func(m message) {
		if err := out.Encode(m); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
	var w worker.Worker
	w.Heartbeat.Send = func(name string) { send(message{Running: name}) }
	w.Interpreter = &script.Interpreter{Watch: w.Heartbeat.Beat}
	for {
		play(&w, <-tasks, send)
	}
}

// play plays a task to its end.
func play(w *worker.Worker, task worker.Task, send func(message)) {
	for {
		report, err := w.Play(task, worker.TimeSlice)
		if err != nil {
			send(message{Failure: err.Error()})
			return
		}
		send(message{Report: &report})
		if report.IsFinished || report.Stopped != nil {
			return
		}
	}
}

// readTasks ends the process when its parent has gone, even in the middle of a task.
func readTasks(tasks chan<- worker.Task) {
	in := gob.NewDecoder(os.Stdin)
	for {
		var task worker.Task
		if in.Decode(&task) != nil {
			os.Exit(0)
		}
		tasks <- task
	}
}

// watchMemory ends the process once it has asked the system for too much. It can be one step
// late, since the garbage collector stops it while it waits for a script to copy a large value.
func watchMemory() {
	const interval = 5 * time.Millisecond
	samples := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
	}
	for range time.Tick(interval) {
		metrics.Read(samples)
		if samples[0].Value.Uint64()-samples[1].Value.Uint64() > worker.MaxMemory {
			os.Exit(exitOutOfMemory)
		}
	}
}
