package engine

import (
	"time"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene/draw"
)

const (
	// cycleInterval is how often the shell hears the cycle of a playing scene.
	cycleInterval = 90 * time.Millisecond
	// longestFrame is the most that one frame plays, so that a run does not jump after a hitch.
	longestFrame = 250 * time.Millisecond
)

// Frame plays the scene on to the present moment and returns its picture, for a canvas of a size
// in CSS pixels. It also reports whether the picture has changed, and whether the next one will.
func (e *Engine) Frame(width, height, ratio float64) (picture *draw.Picture, changed, more bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	resized := width != e.canvas.Width || height != e.canvas.Height
	e.canvas = Canvas{Width: width, Height: height, Ratio: ratio}
	if e.scene == nil || e.hidden {
		e.lastFrame = time.Time{}
		return nil, false, false
	}

	before, _ := e.scene.Playback()
	stretchBefore := e.scene.Stage() // a stretch of the run, with its own handles
	now := time.Now()
	if !e.lastFrame.IsZero() {
		e.scene.Advance(min(now.Sub(e.lastFrame), longestFrame).Seconds())
	}
	e.scene.Resize(width, height, ratio)
	picture, changed = e.scene.Frame()
	changed = changed || e.mustRedraw
	e.mustRedraw = false
	e.lastFrame = now
	if !e.scene.Moving() {
		e.lastFrame = time.Time{}
	}

	after, _ := e.scene.Playback()
	handlesMayDiffer := resized || e.scene.Stage() != stretchBefore
	switch {
	case handlesMayDiffer || after.Playing != before.Playing:
		e.host.SendState(e.state())
	case after.Playing && now.Sub(e.cycleSentAt) > cycleInterval:
		e.cycleSentAt = now
		e.host.SendCycle(after.Cycle)
	}
	return picture, changed, e.scene.Animated()
}

// screenshot returns the picture on screen as SVG. An export will not do in its place, since that
// leaves out the panels that have no room, where the screen has tabs for them.
func (e *Engine) screenshot(Arguments) (any, error) {
	picture, changed := e.scene.Frame()
	for changed { // After a seek in a long run, the picture takes some frames to settle.
		picture, changed = e.scene.Frame()
	}
	e.mustRedraw = true
	e.host.RequestFrame()
	return export.AppendSVG(nil, picture), nil
}
