//go:build js && wasm

// Command wasm runs in the page's stage. It connects the engine to the stage's script, and to the
// Ebiten back end or, without WebGL 2, to SVG frames.
package main

import (
	"syscall/js"

	"github.com/infotrail/infotrail/cmd/internal/engine"
	"github.com/infotrail/infotrail/render"
)

func main() {
	window := js.Global()
	stage := window.Get("infotrailHost")

	run, wake := render.Run, render.Wake
	if !stage.Get("webgl").Truthy() {
		screen := newSVGScreen(stage)
		run, wake = screen.run, screen.wake
	}

	host := newBrowser(stage, wake)
	e := engine.New(host, engine.Canvas{
		Width:  window.Get("innerWidth").Float(),
		Height: window.Get("innerHeight").Float(),
		Ratio:  window.Get("devicePixelRatio").Float(),
	})
	go host.serveWork(e.Work)

	call := js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, method, arguments := args[0].Int(), args[1].String(), argumentsOf(args[2])
		go func() { // A callback may not wait, but a goroutine may.
			value, err := e.Call(method, arguments)
			host.answer(id, value, err)
		}()
		return nil
	})
	// A browser prints as soon as its event has been handled, so the shell cannot wait for a message.
	stage.Set("still", js.FuncOf(func(_ js.Value, args []js.Value) any {
		svg, _ := e.Call("still", argumentsOf(args[0])) // With no picture, the caption prints alone.
		return svg
	}))
	stage.Call("started", call, toJS(engine.Rules()))
	if err := run(e.Frame); err != nil {
		panic(err) // The stage reports it, and the shell offers a restart.
	}
}
