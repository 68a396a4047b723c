// Package view is the contract between the scene and its views.
package view

import (
	"iter"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// Input is all that a view is made from.
type Input struct {
	Spec spec.Spec
	Data *table.Data // imported data, or nil

	// OnScreen is, in an export, the panels of the picture that it is taken
	// from, so that one panel alone can show what it shows among the others.
	OnScreen spec.Set

	// Previous is the view that the new one replaces, or nil. The new one may
	// share its results where the keys behind them are the same, and must leave
	// it working.
	Previous View
}

// View draws one spec. Input never changes a view: it changes the spec, and
// the scene makes a new view. So a view must be quick to make, and leave long
// work to a [Job].
type View interface {
	// Layout paints what stands still into f.Back and adds the handles. It is
	// called again when the size changes and as a job makes progress.
	Layout(f *Frame)
	// Draw paints what moves, or depends on the pointer, into f.Front. It may
	// add to f.Back what has come to rest.
	Draw(f *Frame)

	// Caption tells a newcomer in a sentence or two what they are seeing.
	Caption() string
	// Bar returns the few keys that deserve a control beneath the picture.
	Bar() []*spec.Field
	// Describe says in words, and in a short table, what is shown at a cycle.
	Describe(cycle int) (string, Table)
	// Data returns the numbers behind the picture at a cycle, in full precision.
	Data(cycle int) Table
}

// Table is a header and rows. A cell is a string, an int or a float64. A row
// is only valid until the next.
type Table struct {
	Head []string
	Rows iter.Seq[[]any]
}

// Job is a view with long work, which runs in slices between frames.
type Job interface {
	// Work does about a millisecond of it.
	Work()
	// Progress is the fraction done, about in proportion to time. It is
	// exactly 1 at the end, and only then.
	Progress() float64
}

// Timeline is a view that plays.
type Timeline interface {
	// Cycles is the last cycle, and Ready the last one computed so far.
	Cycles() int
	Ready() int
	// Stride is a number of cycles whose multiples are cheap to show.
	Stride() int
	// Toward is the given cycle if the next frame can show it in good time, and
	// otherwise an earlier one on the way to it.
	Toward(cycle int) int
}

// Staged is a timeline whose layout or handles change at some cycles.
type Staged interface {
	// Stage numbers the stretch of the run that holds a cycle. The view is laid
	// out again whenever the shown cycle enters another.
	Stage(cycle int) int
}

// Sweep is a view with no timeline that can still make a clip.
type Sweep interface {
	// Sweep returns the changes that give the clip's frame at t, from 0 to 1.
	Sweep(t float64) []spec.Change
}

// Clicker is a view whose moving marks can be clicked.
type Clicker interface {
	// Click returns the changes that a click at p makes in the last frame drawn, if any.
	Click(p draw.Point) []spec.Change
}

// Frame is the picture that a view paints, and the passing state that it shows.
type Frame struct {
	draw.Picture
	Area  draw.Rect // the room for the view's panels
	Theme *plot.Theme

	Cycle   int
	Phase   float64 // how far the move into Cycle has gone: 1 when it is over
	Elapsed float64 // seconds since the last frame while playing; 0 in a settled picture

	Live     bool // on screen, where hints about input belong; not an export
	Hovering bool // Pointer is over the picture, and nothing is being dragged
	Pointer  draw.Point
	Active   string // the ID of the handle under the pointer, in focus or being dragged

	Handles []Handle
}

// Hover reports whether the pointer rests in r.
func (f *Frame) Hover(r draw.Rect) bool { return f.Hovering && r.Contains(f.Pointer) }

// Head writes the first of a panel's headings that fits, and returns the room beneath.
func (f *Frame) Head(panel draw.Rect, headings ...string) draw.Rect {
	return f.Theme.Head(&f.Back, panel, headings...)
}

// Tooltip paints a small table beside the pointer.
func (f *Frame) Tooltip(title string, rows ...[]string) {
	f.Theme.Tooltip(&f.Front, f.Area, f.Pointer, title, rows...)
}

// Units returns a theme for writing a spec's numbers away from any picture.
func Units(s spec.Spec) *plot.Theme { return plot.NewTheme("", spec.Units.Of(s), false) }
