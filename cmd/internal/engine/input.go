package engine

import "github.com/infotrail/infotrail/scene/draw"

// This file has the calls for the pointer, and for the keyboard on the picture's handles.

// pointer passes on a pointer event. Most change nothing that the shell shows, so it answers with
// the state only if the scene has changed.
func (e *Engine) pointer(args Arguments) (any, error) {
	at := draw.Pt(numberOr(args, "x", 0), numberOr(args, "y", 0))
	viewBefore := e.scene.View()
	cursorBefore := e.scene.Cursor()
	var err error
	switch args.Text("type") {
	case "move":
		e.scene.PointerMove(at)
	case "down":
		e.scene.PointerDown(at)
	case "up":
		err = e.scene.PointerUp(at)
	default:
		e.scene.PointerLeave()
	}
	e.host.RequestFrame()

	sceneChanged := e.scene.View() != viewBefore // Each change of the spec makes a new view.
	if sceneChanged && err == nil {
		return e.answerChange(), nil
	}
	if sceneChanged || e.scene.Cursor() != cursorBefore {
		e.host.SendState(e.state())
	}
	return nil, err
}

func (e *Engine) focus(args Arguments) (any, error) {
	e.scene.Focus(args.Text("id"))
	e.host.RequestFrame()
	return nil, nil
}

func (e *Engine) nudge(args Arguments) error {
	steps := draw.Pt(numberOr(args, "dx", 0), numberOr(args, "dy", 0))
	return e.scene.Nudge(args.Text("id"), steps)
}

// fields returns the form of a handle that is edited in place.
func (e *Engine) fields(args Arguments) (any, error) {
	form, err := e.scene.Form(args.Text("id"))
	if err != nil {
		return nil, err
	}
	return formOf(form), nil
}

// commit applies the values that the user gave in that form.
func (e *Engine) commit(args Arguments) error {
	return e.scene.Commit(args.Text("id"), args.Texts("values"))
}
