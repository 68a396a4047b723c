//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene/draw"
)

// svgScreen stands in for the Ebiten back end where there is no WebGL 2: it
// hands each frame to the stage as SVG.
type svgScreen struct {
	host  js.Value
	due   chan struct{}
	asked bool
	onDue js.Func
}

func newSVGScreen(host js.Value) *svgScreen {
	s := &svgScreen{host: host, due: make(chan struct{}, 1)}
	s.onDue = js.FuncOf(func(js.Value, []js.Value) any {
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
	if !s.asked {
		s.asked = true
		js.Global().Call("requestAnimationFrame", s.onDue)
	}
}

func (s *svgScreen) run(frame func(width, height, ratio float64) (p *draw.Picture, changed, more bool)) error {
	var document []byte
	for range s.due {
		s.asked = false
		p, changed, more := frame(js.Global().Get("innerWidth").Float(), js.Global().Get("innerHeight").Float(), 1)
		if changed {
			document = export.AppendSVG(document[:0], p)
			s.host.Call("svg", string(document))
		}
		if more {
			s.wake()
		}
	}
	return nil
}
