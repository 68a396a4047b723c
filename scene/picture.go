package scene

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// This file lays out one picture, for the screen. Exports share its sizes and its title.

// The layouts reflow between these sizes, in layout pixels.
const (
	leastWidth, leastHeight = 320, 220   // a smaller picture shrinks
	roomyWidth, roomyHeight = 760, 430   // a smaller one is compact
	ampleWidth, ampleHeight = 1400, 680  // a larger one grows
	mostWidth, mostHeight   = 2600, 2000 // what is left over stays blank
)

// zoomFor returns how many pixels of a picture go to a layout pixel.
func zoomFor(sp spec.Spec, width, height float64) float64 {
	// A picture grows once it has ample room, lying or standing.
	wide := min(width/ampleWidth, height/ampleHeight)
	tall := min(width/roomyWidth, height/ampleWidth)
	zoom := max(1, wide, tall)
	if spec.Theme.Of(sp) == "projector" {
		// Type is larger for a projector, as long as the picture stays well clear of compact.
		const larger, spareWidth, spareHeight = 1.25, 200, 20
		staysRoomy := min(width/(roomyWidth+spareWidth), height/(roomyHeight+spareHeight))
		zoom = max(zoom, min(larger*zoom, staysRoomy))
	}
	return min(zoom, width/leastWidth, height/leastHeight)
}

// theme names the theme to draw in. Only a screen has a reader for "auto" to follow, so a
// camera's pictures of it are light.
func (s *Scene) theme() string {
	name := spec.Theme.Of(s.spec)
	switch {
	case name != "auto":
		return name
	case s.screen.prefersDark:
		return "dark"
	default:
		return "light"
	}
}

// surface is the room for a picture, and what to do if the panels need more.
type surface struct {
	width, height float64 // in CSS pixels
	zoom          float64 // how many of those should go to a layout pixel
	ratio         float64 // how many of the device's pixels go to one of those
	plan          func(*panel.Frame, layout.Arrangement) layout.Plan
}

// laidOut is the result of laying out a picture.
type laidOut struct {
	zoom   float64
	height float64 // of the picture, in the surface's pixels
	stage  int     // of the run, at the cycle that it was made for
}

// layOut has the view's panels paint what stands still. A panel is never
// squeezed: if the surface is too small for even one, the whole picture shrinks.
func (s *Scene) layOut(f *panel.Frame, on surface) laidOut {
	const shrink, mostTries = 0.93, 30
	compact := on.width/on.zoom < roomyWidth || on.height/on.zoom < roomyHeight
	zoom := on.zoom
	for try := 1; ; try++ {
		f.Theme = plot.NewTheme(s.theme(), spec.Units.Of(s.spec), compact)
		startPicture(f, on.width/zoom, on.height/zoom, spec.Title.Of(s.spec))
		room := f.Area
		plan := on.plan(f, s.view.Arrange(f))
		if plan.Fits || try == mostTries {
			f.Scale = zoom * on.ratio // before painting, since a panel may draw to the pixel
			plan.Paint(f)
			height := on.height + (plan.Area.H-room.H)*zoom
			return laidOut{zoom, height, s.stageAt(f.Cycle)}
		}
		zoom *= shrink
	}
}

// startPicture empties a frame, gives it a size in layout pixels, and paints any title.
func startPicture(f *panel.Frame, width, height float64, title string) {
	t := f.Theme
	f.Clear()
	f.Width, f.Height = width, height
	f.Background = t.Paper
	side := max(t.Pick(24, 10), (width-mostWidth)/2)
	top := max(t.Pick(14, 6), (height-mostHeight)/2)
	f.Area = draw.Rect{W: width, H: height}.Inset(side, top, side, top)
	if title != "" {
		f.Area = plot.Title(&f.Back, t, f.Area, title)
	}
}
