package engine

import (
	"context"
	"time"
)

// A call that reads or writes a large file pauses at checkpoints. Frames, work and other calls
// run during a pause. The packages scene/table, solver/lens and render/export reach a checkpoint
// through the method Pace of a [filePacer] or a [download].

// longCall cuts one call into slices of time, between which the user can cancel it.
type longCall struct {
	ctx        context.Context
	engine     *Engine
	sliceStart time.Time
}

func (e *Engine) newLongCall() *longCall {
	return &longCall{ctx: e.longCalls, engine: e, sliceStart: time.Now()}
}

// checkpoint yields if the slice is used up, and fails once the user has cancelled.
func (c *longCall) checkpoint() error {
	if time.Since(c.sliceStart) > timeSlice {
		c.engine.yield()
		c.sliceStart = time.Now()
	}
	if c.ctx.Err() != nil {
		return ErrCancelled
	}
	return nil
}

// progress tells the shell the fraction done, at a checkpoint.
func (c *longCall) progress(fraction float64) {
	c.engine.host.SendProgress(fraction)
	_ = c.checkpoint() // Code that reports progress watches the context itself.
}

// filePacer cuts the passes over a file's rewards into slices of time. It stays with the file,
// and so also serves later calls, such as one that changes the horizon.
type filePacer struct {
	engine     *Engine
	sliceStart time.Time
}

func (p *filePacer) Pace() error {
	call := p.engine.newLongCall() // Only a cancel that comes during this pause concerns the pass.
	call.sliceStart = p.sliceStart
	err := call.checkpoint()
	p.sliceStart = call.sliceStart
	return err
}
