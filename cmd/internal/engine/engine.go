// Package engine holds the page's scene and answers the calls of the shell, which is the JavaScript
// in web/page. It knows nothing of the browser or of Ebiten: cmd/wasm connects it to both.
// docs/architecture.md lists the calls, and web/types.d.ts describes what they return.
package engine

import (
	"context"
	"sync"
	"time"

	"github.com/infotrail/infotrail/scene"
)

// Host is what an engine needs from the place where it runs.
type Host interface {
	// SendState tells the shell of a change that no call's answer brings.
	SendState(state Object)
	// SendCycle tells it the cycle that a playing scene has reached.
	SendCycle(cycle int)
	// SendProgress tells it the fraction of a long call that is done.
	SendProgress(fraction float64)
	// SendToWorkers passes a message to the shell's workers.js, which answers with the calls
	// "workers" and "report".
	SendToWorkers(message Object)

	// RequestFrame asks for a call of [Engine.Frame].
	RequestFrame()
	// RequestWork asks for calls of [Engine.Work] until it returns false.
	RequestWork()
	// Yield lets frames, work and other calls run before it returns.
	Yield()
}

// Canvas is the size of the picture in CSS pixels. Ratio is the device pixels per CSS pixel.
type Canvas struct{ Width, Height, Ratio float64 }

// Engine holds one scene. Its methods may be called from any goroutine. They take turns, and a
// long call gives up its turn while it is inside [Host.Yield].
type Engine struct {
	// WebAssembly has one thread, but the garbage collector can switch goroutines at any
	// allocation. Without this lock, a frame could start in the middle of a call's layout.
	mu sync.Mutex

	host       Host
	scene      *scene.Scene // nil until the first is open
	firstScene scene.Scene  // where it is opened
	lastFile   parsedFile
	exports    openFiles
	workers    workers
	// worked wakes the calls that wait for the workers, after each slice of work.
	worked *sync.Cond

	canvas     Canvas
	window     float64   // the height in which the canvas scrolls, or 0 if it cannot
	hidden     bool      // nobody can see the picture, so nothing is drawn
	mustRedraw bool      // a screenshot has taken a frame that the canvas has not had
	lastFrame  time.Time // zero unless the scene was moving then

	cycleSentAt time.Time // when the shell last heard the cycle
	sentBusy    bool      // whether the last state that it heard had work under way

	lettersNote string // what the user was last told of letters that no font has

	longCalls       context.Context // ends when the user cancels the calls that are under way
	cancelLongCalls context.CancelFunc
}

// New returns an engine with no scene. The call "open" gives it one.
func New(host Host, canvas Canvas) *Engine {
	e := &Engine{host: host, canvas: canvas}
	e.workers.send = host.SendToWorkers
	e.worked = sync.NewCond(&e.mu)
	e.longCalls, e.cancelLongCalls = context.WithCancel(context.Background())
	return e
}

// yield lets frames, work and other calls have their turns.
func (e *Engine) yield() {
	e.mu.Unlock()
	defer e.mu.Lock()
	e.host.Yield()
}

// state fits the scene to the canvas, and returns all that the shell shows of it. The caller must
// pass that on to the shell, since it counts as sent.
func (e *Engine) state() Object {
	e.sentBusy = e.scene.Busy()
	e.scene.Resize(e.canvas.Width, e.canvas.Height, e.canvas.Ratio)
	e.scene.ScrollIn(e.window)
	return stateOf(e.scene)
}

// answerChange follows up a call that changed the scene, and returns its answer: the state, with
// any note on the change.
func (e *Engine) answerChange() Object {
	e.startWork()
	state := e.state()
	state["note"] = e.withLettersNote(e.scene.TakeNote())
	return state
}
