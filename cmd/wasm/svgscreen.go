//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/infotrail/infotrail/render"
	"github.com/infotrail/infotrail/render/export"
)

// svgScreen stands in for the Ebiten back end where there is no WebGL 2: it hands each frame to
// the stage as SVG.
type svgScreen struct {
	stage     js.Value
	requested bool          // the browser has been asked for an animation frame
	onFrame   js.Func       // the browser's callback for it
	due       chan struct{} // passes that on to run
}

func newSVGScreen(stage js.Value) *svgScreen {
	s := &svgScreen{stage: stage, due: make(chan struct{}, 1)}
	s.onFrame = js.FuncOf(func(js.Value, []js.Value) any {
		s.due <- struct{}{}
		return nil
	})
	js.Global().Call("addEventListener", "resize", js.FuncOf(func(js.Value, []js.Value) any {
		s.wake()
		return nil
	}))
	return s
}

func (s *svgScreen) wake() {
	if !s.requested {
		s.requested = true
		js.Global().Call("requestAnimationFrame", s.onFrame)
	}
}

func (s *svgScreen) run(frame render.FrameFunc) error {
	window := js.Global()
	var document []byte
	for range s.due {
		s.requested = false
		width, height := window.Get("innerWidth").Float(), window.Get("innerHeight").Float()
		picture, changed, more := frame(width, height, 1)
		if changed {
			document = export.AppendSVG(document[:0], picture)
			s.stage.Call("svg", string(document))
		}
		if more {
			s.wake()
		}
	}
	return nil
}
