//go:build js && wasm

// Command wasm is the engine: it runs in the page's stage, joins a scene to the
// Ebiten back end, and answers the shell's calls. docs/architecture.md lists
// the calls.
package main

import (
	"syscall/js"

	"github.com/infotrail/infotrail/render"
)

func main() {
	e := newEngine(js.Global().Get("infotrailHost"))
	run := render.Run
	if e.wake = render.Wake; !e.host.Get("webgl").Truthy() {
		screen := newSVGScreen(e.host)
		run, e.wake = screen.run, screen.wake
	}
	go e.labour()
	e.host.Call("started", js.FuncOf(e.call))
	if err := run(e.frame); err != nil {
		panic(err) // the stage reports it, and the shell offers a restart
	}
}
