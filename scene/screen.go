package scene

import (
	"time"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
)

// screen is the live picture.
type screen struct {
	frame                view.Frame
	width, height, ratio float64 // CSS pixels, and device pixels to one of them
	zoom                 float64 // CSS pixels to a layout pixel
	stale                bool    // the layout is out of date
	dirty                bool    // what moves is out of date
	elapsed              float64 // seconds of play since the last frame
	laidOut              time.Time
	stage                int // of the run, at that time
}

// Resize gives the size of the screen in CSS pixels, and its pixel ratio.
func (s *Scene) Resize(width, height, ratio float64) {
	if sc := &s.screen; width != sc.width || height != sc.height || ratio != sc.ratio {
		sc.width, sc.height, sc.ratio, sc.stale = width, height, ratio, true
	}
}

// Frame returns the live picture, and whether it has changed since the last
// call. The picture is reused.
func (s *Scene) Frame() (*draw.Picture, bool) {
	s.layOutScreen()
	sc := &s.screen
	f, changed := &sc.frame, sc.dirty
	if changed {
		f.Cycle, f.Phase, f.Elapsed = s.shown(), s.phase(), 0
		if line, ok := s.view.(view.Timeline); ok && line.Toward(f.Cycle) < f.Cycle {
			f.Cycle, f.Phase = line.Toward(f.Cycle), 1
		}
		if s.Moving() {
			f.Elapsed = max(sc.elapsed, 1e-6)
		}
		f.Hovering, f.Pointer, f.Active = s.pointer.over && s.pointer.drag == nil, s.pointer.at, s.active()
		f.Front.Reset()
		s.view.Draw(f)
		sc.dirty, sc.elapsed = f.Cycle < s.shown(), 0
	}
	return &f.Picture, changed
}

// Animated reports whether another frame is due: the scene is moving, or the
// picture is still on its way to the playhead after a seek in a long run.
func (s *Scene) Animated() bool { return s.Moving() || s.screen.dirty }

// Stage numbers the stretch of the run that is shown. The handles can change with it.
func (s *Scene) Stage() int {
	if staged, ok := s.view.(view.Staged); ok {
		return staged.Stage(s.shown())
	}
	return 0
}

func (s *Scene) layOutScreen() {
	sc := &s.screen
	if !sc.stale && sc.stage == s.Stage() {
		return
	}
	sc.stage = s.Stage()
	width, height := max(sc.width, 1), max(sc.height, 1)
	sc.zoom = zoomFor(s.spec, width, height)
	sc.frame.Live, sc.frame.Scale, sc.frame.Cycle = true, sc.zoom*max(sc.ratio, 0.01), s.shown()
	layOut(&sc.frame, s.view, s.spec, width/sc.zoom, height/sc.zoom)
	sc.stale, sc.dirty, sc.laidOut = false, true, time.Now()
}

// The layouts reflow between these sizes, in layout pixels.
const (
	leastWidth, leastHeight = 320, 220   // a smaller picture shrinks
	roomyWidth, roomyHeight = 760, 430   // a smaller one is compact
	ampleWidth, ampleHeight = 1400, 680  // a larger one grows
	mostWidth, mostHeight   = 2600, 2000 // what is left over stays blank
)

// zoomFor returns how many pixels of a picture go to a layout pixel.
func zoomFor(sp spec.Spec, width, height float64) float64 {
	zoom := max(1, min(width/ampleWidth, height/ampleHeight), min(width/roomyWidth, height/ampleWidth))
	if spec.Theme.Of(sp) == "projector" {
		zoom = max(zoom, min(1.25*zoom, width/(roomyWidth+200), height/(roomyHeight+20)))
	}
	return min(zoom, width/leastWidth, height/leastHeight)
}

// layOut starts a frame of the given size in layout pixels, and has the view
// paint what stands still.
func layOut(f *view.Frame, v view.View, sp spec.Spec, width, height float64) {
	t := plot.NewTheme(spec.Theme.Of(sp), spec.Units.Of(sp), width < roomyWidth || height < roomyHeight)
	f.Width, f.Height, f.Theme, f.Background, f.Handles = width, height, t, t.Paper, nil
	f.Back.Reset()
	side, top := max(t.Pick(24, 10), (width-mostWidth)/2), max(t.Pick(14, 6), (height-mostHeight)/2)
	f.Area = draw.Rect{W: width, H: height}.Inset(side, top, side, top)
	if title := spec.Title.Of(sp); title != "" {
		font := draw.Font{Size: t.Pick(22, 15), Bold: true}
		lines := font.Wrap(title, f.Area.W)
		for _, line := range lines[:min(len(lines), 3)] {
			f.Back.Text(draw.TextStyle{Font: font, Color: t.Ink}, draw.Pt(f.Area.X, f.Area.Y+font.Size*0.6), font.Fit(line, f.Area.W))
			f.Area = f.Area.Inset(0, font.Size*1.25, 0, 0)
		}
		f.Area = f.Area.Inset(0, font.Size*0.5, 0, 0)
	}
	v.Layout(f)
}
