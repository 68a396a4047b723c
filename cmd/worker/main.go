//go:build js && wasm

// Command worker runs in the page's Web Workers, and connects package worker to worker.js.
// It has no Ebiten, which needs a document.
package main

import (
	"syscall/js"
	"time"

	"github.com/infotrail/infotrail/cmd/internal/worker"
)

// timeSlice is how long a worker plays before it reports, and reads its messages.
const timeSlice = 25 * time.Millisecond

func main() {
	var w worker.Worker
	play := js.FuncOf(func(_ js.Value, args []js.Value) any {
		report, err := w.Play(taskOf(args[0]), timeSlice)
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
	if !report.IsFinished {
		return map[string]any{"played": report.Played}
	}
	bytes, texts := worker.EncodeResult(report.Result)
	numbers := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(numbers, bytes)
	errs := make([]any, len(texts))
	for i, text := range texts {
		errs[i] = text
	}
	return map[string]any{"numbers": numbers, "errors": errs}
}
