//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// browser is the [engine.Host] in the stage, which is the frame that holds the page's canvas.
type browser struct {
	stage    js.Value // window.infotrailHost, which stage.js makes
	wake     func()
	isWaking bool // wake is about to be called

	workRequests chan struct{}
	yieldPort    js.Value        // a message to it lets one goroutine go on
	yielded      []chan struct{} // those goroutines, oldest first
}

func newBrowser(stage js.Value, wake func()) *browser {
	channel := js.Global().Get("MessageChannel").New()
	b := &browser{
		stage:        stage,
		wake:         wake,
		workRequests: make(chan struct{}, 1),
		yieldPort:    channel.Get("port2"),
	}
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(b.yielded[0])
		b.yielded = b.yielded[1:]
		return nil
	}))
	return b
}

// answer ends one of the page's calls, by calling the stage's script at once. If it returned a
// promise, that would settle later, and a newer state could overtake the one in the answer.
func (b *browser) answer(id int, value any, err error) {
	switch {
	case errors.Is(err, engine.ErrCancelled):
		b.stage.Call("refuse", id, "AbortError", err.Error()) // the name that browsers give it
	case err != nil:
		b.stage.Call("refuse", id, "Error", err.Error())
	default:
		b.stage.Call("answer", id, toJS(value))
	}
}

func (b *browser) SendState(state engine.Object) { b.stage.Call("state", toJS(state)) }
func (b *browser) SendCycle(cycle int)           { b.stage.Call("tick", cycle) }
func (b *browser) SendProgress(fraction float64) { b.stage.Call("progress", fraction) }

func (b *browser) SendToWorkers(message engine.Object) { b.stage.Call("workers", toJS(message)) }

// RequestFrame wakes the screen once the browser has had a turn. Otherwise a change and the
// drawing of it would hold up the page as one task.
func (b *browser) RequestFrame() {
	if b.isWaking {
		return
	}
	b.isWaking = true
	go func() {
		b.Yield()
		b.isWaking = false
		b.wake()
	}()
}

func (b *browser) RequestWork() {
	select {
	case b.workRequests <- struct{}{}:
	default: // A request is waiting already.
	}
}

// Yield gives the browser a turn. It waits for a message, not a timer, because browsers slow timers
// down in a page that is out of sight.
func (b *browser) Yield() {
	resumed := make(chan struct{})
	b.yielded = append(b.yielded, resumed)
	b.yieldPort.Call("postMessage", 0)
	<-resumed
}

// serveWork answers each request for work, giving the browser a turn before every slice.
func (b *browser) serveWork(work func() (more bool)) {
	for range b.workRequests {
		b.Yield()
		for work() {
			b.Yield()
		}
	}
}
