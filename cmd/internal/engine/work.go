package engine

import (
	"context"
	"errors"
	"time"
)

// timeSlice is how long the engine works before it lets the browser have a turn.
const timeSlice = 12 * time.Millisecond

// ErrCancelled is the error of a call that the call "cancel" has stopped.
var ErrCancelled = errors.New("cancelled")

// Work does one slice of the scene's long work, and reports whether it could do more at once.
func (e *Engine) Work() (more bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.scene == nil {
		return false
	}
	defer e.worked.Broadcast()
	redraw := e.workSlice()
	busy := e.scene.Busy()
	// An export may have finished the work since the last slice.
	if redraw || busy != e.sentBusy {
		e.host.RequestFrame()
		e.host.SendState(e.state())
	}
	return busy && !e.scene.IsIdle()
}

// workSlice does a slice of the work that the workers do not take.
func (e *Engine) workSlice() (redraw bool) {
	e.shareWork()
	redraw = e.scene.Work(timeSlice)
	e.shareWork() // The work may have proved long, and be held.
	return redraw
}

// startWork does the first slice at once, so that after short work the next frame is complete.
func (e *Engine) startWork() {
	e.workSlice()
	e.host.RequestWork()
	e.host.RequestFrame()
}

// resumeWork starts held work that a call has to wait for. The shell then shows its progress, and
// the user can cancel it.
func (e *Engine) resumeWork() {
	e.scene.Proceed()
	e.startWork()
	e.host.SendState(e.state())
}

// catchUp waits until the cycle under the playhead is computed.
func (e *Engine) catchUp() error { return e.workWhile(e.scene.Behind) }

// workWhile waits while isPending holds. It keeps the scene's work going, and resumes held work.
func (e *Engine) workWhile(isPending func() bool) error {
	ctx := e.longCalls   // This is kept, since cancel puts a new context in its place.
	e.host.RequestWork() // The call itself may have made the work.
	for isPending() {
		if ctx.Err() != nil {
			return ErrCancelled
		}
		if !e.scene.Busy() {
			e.resumeWork()
		}
		if e.scene.IsIdle() {
			e.worked.Wait()
		} else {
			e.yield()
		}
	}
	return nil
}

// finishWork waits until all the scene's work is done, and tells the shell how far it has got.
func (e *Engine) finishWork() error {
	e.resumeWork() // so that it does not stop to ask
	return e.workWhile(func() bool {
		e.host.SendProgress(e.scene.Progress())
		return e.scene.Progress() < 1
	})
}

// cancel stops the calls that are under way, and holds the scene's work until it is resumed.
// Later calls get a new context.
func (e *Engine) cancel(Arguments) error {
	e.cancelLongCalls()
	e.longCalls, e.cancelLongCalls = context.WithCancel(context.Background())
	e.scene.Cancel()
	return nil
}
