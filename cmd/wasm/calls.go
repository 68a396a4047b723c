//go:build js && wasm

package main

import (
	"errors"
	"fmt"
	"syscall/js"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/scene/view"
)

// call is the function that the stage calls with a method and its arguments.
// It returns a promise.
func (e *engine) call(_ js.Value, args []js.Value) any {
	method, a := args[0].String(), arguments{js.Global().Call("Object", args[1])}
	executor := js.FuncOf(func(_ js.Value, settle []js.Value) any {
		go func() {
			if value, err := e.answer(method, a); err != nil {
				settle[1].Invoke(js.Global().Get("Error").New(err.Error()))
			} else {
				settle[0].Invoke(value)
			}
		}()
		return nil
	})
	defer executor.Release()
	return js.Global().Get("Promise").New(executor)
}

// answer serves the calls that return something other than the state.
func (e *engine) answer(method string, a arguments) (any, error) {
	if method == "visible" {
		e.hidden = !a.Get("on").Truthy()
		e.wake()
		return nil, nil
	}
	if e.scene == nil && method != "open" {
		return nil, errors.New("no scene is open")
	}
	switch method {
	case "pointer":
		return nil, e.point(a.text("type"), draw.Pt(a.number("x", 0), a.number("y", 0)))
	case "focus":
		e.scene.Focus(a.text("id"))
		e.wake()
		return nil, nil
	case "fields":
		form, err := e.scene.Form(a.text("id"))
		if err != nil {
			return nil, err
		}
		return formOf(form), nil
	case "form":
		return keysOf(e.scene.Spec(), view.Settings(e.scene.View(), e.scene.Spec())), nil
	case "describe":
		return descriptionOf(e.scene.Describe()), nil
	case "readout":
		err := e.catchUp()
		return readoutOf(e.scene.Readout()), err
	case "sizes":
		return array(scene.Sizes, sizeOf), nil
	case "export":
		return e.export(a)
	}
	if err := e.command(method, a); err != nil {
		return nil, err
	}
	return e.changed(), nil
}

// command serves the calls that change the scene.
func (e *engine) command(method string, a arguments) error {
	s := e.scene
	switch method {
	case "open":
		return e.open(a.text("spec"), a.Get("data"))
	case "set":
		return s.Set(a.text("spec"))
	case "load":
		return e.load(a.text("name"), a.Get("bytes"))
	case "unload":
		return s.Unload()
	case "play":
		s.Play()
	case "pause":
		s.Pause()
	case "seek", "step", "move":
		return e.move(method, a)
	case "newRun":
		return s.NewRun()
	case "proceed":
		s.Proceed()
	case "cancel":
		e.stop()
	case "nudge":
		return s.Nudge(a.text("id"), draw.Pt(a.number("dx", 0), a.number("dy", 0)))
	case "commit":
		values := make([]string, a.Get("values").Length())
		for i := range values {
			values[i] = a.Get("values").Index(i).String()
		}
		return s.Commit(a.text("id"), values)
	default:
		return fmt.Errorf("the engine has no method %q", method)
	}
	return nil
}

func (e *engine) move(method string, a arguments) error {
	name := map[string]string{"seek": "cycle", "step": "by", "move": "action"}[method]
	n, err := a.whole(name, 1)
	switch {
	case err != nil:
		return err
	case method == "move":
		return e.scene.Move(n)
	case method == "step":
		e.scene.Step(n)
	default:
		e.scene.Seek(n)
	}
	return e.catchUp()
}

func (e *engine) open(link string, file js.Value) error {
	var data *table.Data
	if file.Truthy() {
		s, err := spec.Parse(link)
		if err != nil {
			return err
		}
		if data, err = scene.ReadData(file.Get("name").String(), &upload{pacer: e.pacer(), bytes: file.Get("bytes")}, s.View().Name); err != nil {
			return err
		}
	}
	opened, err := scene.Open(link, data)
	if err == nil {
		e.scene = opened
	}
	return err
}

// point passes on a pointer event. The shell hears only of what it would show.
func (e *engine) point(kind string, at draw.Point) (err error) {
	s := e.scene
	shown, cursor := s.View(), s.Cursor()
	switch kind {
	case "move":
		s.PointerMove(at)
	case "down":
		s.PointerDown(at)
	case "up":
		err = s.PointerUp(at)
	default:
		s.PointerLeave()
	}
	if e.wake(); shown != s.View() || cursor != s.Cursor() {
		e.changed()
	}
	return err
}
