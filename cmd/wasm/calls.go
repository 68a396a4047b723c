//go:build js && wasm

package main

import (
	"cmp"
	"errors"
	"fmt"
	"syscall/js"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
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
				settle[0].Invoke(toJS(value))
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
	if method == "specInQuery" {
		return spec.InQuery(a.text("query")), nil
	}
	if e.scene == nil && method != "open" {
		return nil, errors.New("no scene is open")
	}
	switch method {
	case "pointer":
		return e.point(a.text("type"), draw.Pt(a.number("x", 0), a.number("y", 0)))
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
		return keysOf(e.scene, e.scene.Settings()), nil
	case "describe":
		return descriptionOf(e.scene.Describe()), nil
	case "readout":
		err := cmp.Or(e.scene.Missing(), e.catchUp())
		return readoutOf(e.scene.Readout()), err
	case "load":
		return e.load(arguments{a.Get("data")}, columnsIn(a))
	case "reading":
		if e.scene.Data() == nil {
			return nil, errors.New("no imported file is on show")
		}
		return readingOf(e.scene.Data().Reading), nil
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
		return e.open(a)
	case "set":
		return s.Set(a.text("spec"))
	case "edit":
		return s.Edit(a.text("name"), a.text("value"))
	case "removeAgent":
		index, err := a.whole("index", -1)
		if err != nil {
			return err
		}
		return s.RemoveAgent(index)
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

// open replaces the scene. The file that its link names is the one that the shell
// gives or, unless the shell says that there is none, the one on show.
func (e *engine) open(a arguments) error {
	link, opened := a.text("spec"), cmp.Or(e.scene, &scene.Scene{})
	var data *table.Data
	switch file := a.Get("data"); {
	case file.Truthy():
		var err error
		if data, err = e.dataOf(link, arguments{file}); err != nil {
			return err
		}
	case !file.IsNull():
		data = opened.Data()
	}
	if err := opened.Reopen(link, data); err != nil {
		return err
	}
	e.scene = opened
	return nil
}

// point passes on a pointer event. The shell hears only of what it would show,
// and gets the state in answer only if the scene has changed.
func (e *engine) point(kind string, at draw.Point) (state any, err error) {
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
	e.wake()
	switch {
	case shown != s.View():
		state = e.changed()
	case cursor != s.Cursor():
		e.tell()
	}
	return state, err
}
