package scene

import (
	"math"
	"time"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/view"
)

// screen is the live picture.
type screen struct {
	frame         panel.Frame
	width, height float64 // of the canvas, in CSS pixels
	ratio         float64 // device pixels to a CSS pixel
	window        float64 // the height in which the canvas scrolls, or 0 if it cannot
	turn          string  // names a panel of the turn that the user chose
	prefersDark   bool    // the reader's device is set to dark

	laidOut
	laidOutAt time.Time
	stale     bool    // the layout is out of date
	dirty     bool    // what moves is out of date
	elapsed   float64 // seconds of play since the last frame
}

// Resize gives the size of the canvas in CSS pixels, and its pixel ratio.
func (s *Scene) Resize(width, height, ratio float64) {
	sc := &s.screen
	if width != sc.width || height != sc.height || ratio != sc.ratio {
		sc.width, sc.height, sc.ratio = width, height, ratio
		sc.stale = true
	}
}

// ScrollIn says that the canvas scrolls in a window of a height in CSS pixels. The
// picture then grows where its panels would otherwise take turns. A height of 0 says
// that the canvas does not scroll.
func (s *Scene) ScrollIn(window float64) {
	sc := &s.screen
	if window != sc.window {
		sc.window = window
		sc.stale = true
	}
}

// PreferDark says whether the reader's device is set to dark, which the theme "auto" follows.
func (s *Scene) PreferDark(dark bool) {
	sc := &s.screen
	if dark != sc.prefersDark {
		sc.prefersDark = dark
		sc.stale = true
	}
}

// MinHeight returns the height in CSS pixels that the canvas needs after
// [Scene.ScrollIn], or 0 if the window is enough.
func (s *Scene) MinHeight() float64 {
	s.layOutScreen()
	sc := &s.screen
	if sc.window <= 0 || sc.laidOut.height <= sc.window {
		return 0
	}
	return math.Ceil(sc.laidOut.height)
}

// Frame returns the live picture, and whether it has changed since the last
// call. The picture is reused.
func (s *Scene) Frame() (*draw.Picture, bool) {
	s.layOutScreen()
	sc := &s.screen
	f := &sc.frame
	if !sc.dirty {
		return &f.Picture, false
	}
	f.Cycle, f.Phase = s.shown(), s.phase()
	if line, ok := s.view.(view.Timeline); ok && line.Toward(f.Cycle) < f.Cycle {
		f.Cycle, f.Phase = line.Toward(f.Cycle), 1
	}
	f.Elapsed = 0
	if s.Moving() {
		const instant = 1e-6 // since 0 stands for a settled picture
		f.Elapsed = max(sc.elapsed, instant)
	}
	f.Hovering = s.pointer.over && s.pointer.drag == nil
	f.Pointer = s.pointer.at
	f.Active = s.active()
	f.Draw()
	sc.dirty = f.Cycle < s.shown()
	sc.elapsed = 0
	return &f.Picture, true
}

// Animated reports whether another frame is due: the scene is moving, or the
// picture is still on its way to the playhead after a seek in a long run.
func (s *Scene) Animated() bool { return s.Moving() || s.screen.dirty }

// Stage numbers the stretch of the run that is shown. The handles can change with it.
func (s *Scene) Stage() int { return s.stageAt(s.shown()) }

func (s *Scene) stageAt(cycle int) int {
	if staged, ok := s.view.(view.Staged); ok {
		return staged.Stage(cycle)
	}
	return 0
}

// layOutScreen lays out the live picture again if it is out of date.
func (s *Scene) layOutScreen() {
	sc := &s.screen
	if !sc.stale && sc.stage == s.Stage() {
		return
	}
	f := &sc.frame
	f.Live, f.Cycle = true, s.shown()
	sc.laidOut = s.layOut(f, s.screenSurface())

	f.Height = max(sc.height, 1) / sc.zoom // the canvas may not have grown yet
	sc.laidOutAt = time.Now()
	sc.stale, sc.dirty = false, true
}

// screenSurface returns the room on screen. In a page that scrolls the picture
// grows, and in a frame of fixed height its panels take turns.
func (s *Scene) screenSurface() surface {
	sc := &s.screen
	const leastRatio = 0.01
	on := surface{width: max(sc.width, 1), height: max(sc.height, 1), ratio: max(sc.ratio, leastRatio)}
	on.plan = func(f *panel.Frame, a layout.Arrangement) layout.Plan {
		return layout.TakeTurns(f, a, &sc.turn)
	}
	if sc.window > 0 {
		on.height, on.plan = sc.window, layout.Grow
	}
	on.zoom = zoomFor(s.spec, on.width, on.height)
	return on
}
