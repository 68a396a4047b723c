//go:build js && wasm

package main

import (
	"context"
	"errors"
	"syscall/js"
	"time"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
)

// engine holds the scene. Its goroutines take turns only where they wait, so
// it needs no locks.
type engine struct {
	host  js.Value
	scene *scene.Scene // nil until the first open
	wake  func()       // asks for a frame
	file  lastFile

	width, height, ratio float64
	hidden               bool
	lastFrame            time.Time // zero unless the scene was moving then
	lastTick, lastState  time.Time

	chores chan struct{}   // tells labour that there may be work
	long   context.Context // of calls that wait; the user can cancel it
	cancel context.CancelFunc
}

func newEngine(host js.Value) *engine {
	window := js.Global()
	e := &engine{
		host: host, chores: make(chan struct{}, 1),
		width: window.Get("innerWidth").Float(), height: window.Get("innerHeight").Float(), ratio: window.Get("devicePixelRatio").Float(),
	}
	e.long, e.cancel = context.WithCancel(context.Background())
	return e
}

// How often the shell hears of a playing or working scene.
const (
	tickEvery = 90 * time.Millisecond
	workEvery = 250 * time.Millisecond // each time costs a layout and a frame
)

// frame is the back end's callback.
func (e *engine) frame(width, height, ratio float64) (p *draw.Picture, changed, more bool) {
	resized := width != e.width || height != e.height
	e.width, e.height, e.ratio = width, height, ratio
	if e.scene == nil || e.hidden {
		e.lastFrame = time.Time{}
		return nil, false, false
	}
	const longestFrame = 250 * time.Millisecond // after a hitch the run goes on, it does not jump
	now := time.Now()
	before, _ := e.scene.Playback()
	stage := e.scene.Stage()
	if !e.lastFrame.IsZero() {
		e.scene.Advance(min(now.Sub(e.lastFrame), longestFrame).Seconds())
	}
	e.scene.Resize(width, height, ratio)
	p, changed = e.scene.Frame()

	switch after, _ := e.scene.Playback(); {
	case resized || after.Playing != before.Playing || e.scene.Stage() != stage:
		e.tell()
	case after.Playing && now.Sub(e.lastTick) > tickEvery:
		e.lastTick = now
		e.host.Call("tick", after.Cycle)
	}
	if e.lastFrame = now; !e.scene.Moving() {
		e.lastFrame = time.Time{}
	}
	return p, changed, e.scene.Animated()
}

// tell sends the state to the shell, and returns it.
func (e *engine) tell() js.Value {
	e.lastState = time.Now()
	e.scene.Resize(e.width, e.height, e.ratio)
	state := toJS(stateOf(e.scene))
	e.host.Call("state", state)
	return state
}

// slice is how long the engine works before it lets the browser have a turn.
const slice = 12 * time.Millisecond

// changed follows any change to the scene, and returns the state with any
// note on it. Short work is done at once, so that the very next frame is complete.
func (e *engine) changed() js.Value {
	e.scene.Work(slice)
	select {
	case e.chores <- struct{}{}:
	default:
	}
	e.wake()
	state := e.tell()
	state.Set("note", e.scene.TakeNote())
	return state
}

// labour does the scene's long work between the browser's turns.
func (e *engine) labour() {
	for range e.chores {
		for yield(); e.scene.Busy(); yield() {
			e.scene.Work(slice)
			if !e.scene.Busy() || time.Since(e.lastState) > workEvery {
				e.wake()
				e.tell()
			}
		}
	}
}

var errCancelled = errors.New("cancelled")

// catchUp waits until the cycle under the playhead is computed.
func (e *engine) catchUp() error {
	for ctx := e.long; e.scene.Behind(); yield() {
		if ctx.Err() != nil {
			return errCancelled
		}
		if !e.scene.Busy() {
			e.scene.Proceed()
			e.changed()
		}
	}
	return nil
}

// stop cancels the calls that wait, and holds the scene's work.
func (e *engine) stop() {
	e.cancel()
	e.long, e.cancel = context.WithCancel(context.Background())
	e.scene.Cancel()
}
