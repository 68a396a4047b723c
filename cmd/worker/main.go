//go:build js && wasm

// Command worker runs in the page's Web Workers, and connects package worker to worker.js.
// It has no Ebiten, which needs a document.
package main

import (
	"syscall/js"

	"github.com/infotrail/infotrail/cmd/internal/worker"
	"github.com/infotrail/infotrail/solver/script"
)

func main() {
	worker.CollectEarly()
	var w worker.Worker
	w.Heartbeat.Send = func(name string) { js.Global().Call("infotrailWorkerRunning", name) }
	w.Interpreter = &script.Interpreter{Watch: w.Heartbeat.Beat}
	play := js.FuncOf(func(_ js.Value, args []js.Value) any {
		report, err := w.Play(taskOf(args[0]), worker.TimeSlice)
		if err != nil {
			return map[string]any{"failure": err.Error()}
		}
		return messageOf(report)
	})
	js.Global().Call("infotrailWorkerStarted", play)
	select {}
}

func taskOf(message js.Value) worker.Task {
	return worker.Task{
		ID:   message.Get("task").Int(),
		Spec: message.Get("spec").String(),
		Job:  message.Get("job").String(),
		Part: message.Get("part").Int(),
	}
}

func messageOf(report worker.Report) map[string]any {
	if e := report.Stopped; e != nil {
		return map[string]any{"stopped": map[string]any{
			"name": e.Name, "line": e.Line, "cycle": e.Cycle, "run": e.Run,
			"cause": e.Cause, "printed": e.Printed,
		}}
	}
	if !report.IsFinished {
		return map[string]any{"played": report.Played}
	}
	bytes := worker.BytesOf(report.Result.Numbers)
	numbers := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(numbers, bytes)
	return map[string]any{"numbers": numbers, "text": report.Result.Text}
}
