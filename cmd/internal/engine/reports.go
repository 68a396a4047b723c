package engine

import (
	"slices"

	"github.com/infotrail/infotrail/cmd/internal/worker"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/parallel"
)

// This file takes the shell's news of the workers.

// refusals say why there are no workers, to a user whose code needs them.
var refusals = map[string]string{
	"blocked": "a learner's code runs in a Web Worker, and this page's host allows none; " +
		"open the link on another site, or in an offline file",
	"download": "the part of Infotrail that runs code could not be downloaded; " +
		"check the connection, and run it again",
}

// setWorkers takes the number of workers that are ready. It is 0 once they have ended or failed.
func (e *Engine) setWorkers(args Arguments) (any, error) {
	count, err := wholeOr(args, "count", 0)
	if err != nil {
		return nil, err
	}
	w := &e.workers
	if count < w.count {
		w.recall()
		w.askedFor = noNeed
	}
	w.count = count
	if cause, isRefused := refusals[args.Text("refusal")]; isRefused && e.scene != nil {
		jobs := e.scene.SharedJobs()
		if i := slices.IndexFunc(jobs, func(j model.SharedJob) bool { return j.IsRemote }); i >= 0 {
			return nil, e.stopCode(&agent.ScriptError{Name: jobs[i].Code[0].Name, Cause: cause})
		}
	}
	e.shareWork()
	e.host.RequestWork()
	return nil, nil
}

// takeReport takes what a worker says of a task: its result, the failure of a user's code, or
// else the share played.
func (e *Engine) takeReport(args Arguments) (any, error) {
	w := &e.workers
	id := int(numberOr(args, "task", 0))
	i := slices.IndexFunc(w.tasks, func(t task) bool { return t.id == id })
	if i < 0 {
		return nil, nil // It was recalled while its report was on the way.
	}
	if failure := failureIn(args); failure != nil {
		return nil, e.stopCode(failure)
	}
	t := &w.tasks[i]
	if bytes := args.Bytes("numbers"); bytes != nil {
		numbers, err := worker.ReadNumbers(bytes)
		if err != nil {
			return nil, err
		}
		text := args.Text("text")
		t.job.Finish(t.part, parallel.Result{Numbers: numbers, Text: text})
		w.tasks = slices.Delete(w.tasks, i, i+1)
		if text != "" { // A script has printed.
			e.host.SendState(e.state())
		}
	} else {
		t.played = numberOr(args, "played", 0)
		t.job.Report(t.part, t.played)
	}
	w.deal()
	e.host.RequestWork()
	return nil, nil
}

// failureIn returns the error of the user's code that a report tells of, or nil.
func failureIn(report Arguments) *agent.ScriptError {
	if killed := report.Object("killed"); killed.Text("name") != "" {
		return worker.Killed(killed.Text("name"), killed.Text("reason"))
	}
	stopped := report.Object("stopped")
	if stopped.Text("name") == "" {
		return nil
	}
	whole := func(name string) int { return int(numberOr(stopped, name, 0)) }
	return &agent.ScriptError{
		Name: stopped.Text("name"), Line: whole("line"), Cycle: whole("cycle"), Run: whole("run"),
		Cause: stopped.Text("cause"), Printed: stopped.Text("printed"),
	}
}

// stopCode shows that a user's code has failed, and ends the work on it.
func (e *Engine) stopCode(failure *agent.ScriptError) error {
	if err := e.scene.StopCode(failure); err != nil {
		return err
	}
	e.startWork()
	e.host.SendState(e.state())
	return nil
}
