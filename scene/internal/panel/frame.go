package panel

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// Frame is the picture that panels paint, and the passing state that it shows.
// Panels paint Back once for each layout. Front is painted again for every
// frame, by the functions that they leave with OnDraw and OnHover.
type Frame struct {
	draw.Picture
	Area  draw.Rect // the room for all the panels
	Theme *plot.Theme

	Cycle   int
	Phase   float64 // how far the move into Cycle has gone: 1 when it is over
	Elapsed float64 // seconds since the last frame while playing; 0 in a settled picture

	Live     bool // on screen, where hints about input belong; not an export
	Hovering bool // Pointer is over the picture, and nothing is being dragged
	Pointer  draw.Point
	Active   string // the ID of the handle under the pointer, in focus or being dragged

	// Stamp, if it is not nil, is taken by the next heading that has room for it.
	Stamp *Stamp

	Handles []Handle
	Placed  []Placement

	onDraw, onHover []func(*Frame)
	onClick         []func(draw.Point) []spec.Change
}

// Placement says where a panel was painted, and what it had asked for.
type Placement struct {
	Name   string
	Rect   draw.Rect
	Limits Limits
}

// Stamp is a changing text, such as the cycle, at the right end of a picture's first heading.
type Stamp struct {
	Widest string // of all that it can say
	Text   func(*Frame) string
}

// Clear forgets all that the panels have painted and added.
func (f *Frame) Clear() {
	f.Back.Reset()
	f.Stamp, f.Handles, f.Placed = nil, nil, nil
	f.onDraw, f.onHover, f.onClick = nil, nil, nil
}

// OnDraw adds a function that paints what moves. It may also add to Back what
// has come to rest. The functions run in the order in which they were added.
func (f *Frame) OnDraw(paint func(*Frame)) { f.onDraw = append(f.onDraw, paint) }

// OnHover adds a function that shows the detail under the pointer, over all
// else, while the pointer rests in an area.
func (f *Frame) OnHover(area draw.Rect, explain func(*Frame)) {
	f.onHover = append(f.onHover, func(f *Frame) {
		if f.Hover(area) {
			explain(f)
		}
	})
}

// OnClick adds a function that returns the changes of a click that hits no
// handle, or nil if the click means nothing to it.
func (f *Frame) OnClick(click func(draw.Point) []spec.Change) {
	f.onClick = append(f.onClick, click)
}

// Draw paints Front for the present cycle and pointer.
func (f *Frame) Draw() {
	f.Front.Reset()
	for _, paint := range f.onDraw {
		paint(f)
	}
	for _, explain := range f.onHover {
		explain(f)
	}
}

// Click returns the changes that a click makes in the last frame drawn, or nil.
func (f *Frame) Click(p draw.Point) []spec.Change {
	for _, click := range f.onClick {
		if changes := click(p); changes != nil {
			return changes
		}
	}
	return nil
}

// Hover reports whether the pointer rests in r.
func (f *Frame) Hover(r draw.Rect) bool { return f.Hovering && r.Contains(f.Pointer) }

// Head writes the first of a panel's headings that fits, and returns the room beneath.
func (f *Frame) Head(r draw.Rect, headings ...string) draw.Rect {
	t := f.Theme
	style := draw.TextStyle{Font: t.Heading, Color: t.Ink}
	at := draw.Pt(r.X, r.Y+t.Heading.Size*draw.LineHeight/2)
	room := r.W
	if stamp := f.Stamp; stamp != nil && f.hasRoomForStamp(r.W, headings[len(headings)-1]) {
		f.Stamp = nil
		room -= t.Small.Width(stamp.Widest) + stampGap
		end := draw.Pt(r.Right(), at.Y)
		f.OnDraw(func(f *Frame) { f.Front.Text(t.Quiet(draw.Right), end, stamp.Text(f)) })
	}
	f.Back.Text(style, at, plot.First(t.Heading, room, headings...))
	return r.Inset(0, f.HeadHeight(), 0, 0)
}

// stampGap is the least room between a heading and the stamp.
const stampGap = 8

func (f *Frame) hasRoomForStamp(width float64, heading string) bool {
	const enough = 100 // pixels of a long heading, which may be cut short there
	shortest := min(f.Theme.Heading.Width(heading), enough)
	return shortest+stampGap+f.Theme.Small.Width(f.Stamp.Widest) <= width
}

// HeadHeight returns the room that a heading takes.
func (f *Frame) HeadHeight() float64 { return f.Theme.Heading.Size * f.Theme.Pick(1.75, 1.45) }

// Tooltip paints a small table beside the pointer.
func (f *Frame) Tooltip(title string, rows ...[]string) {
	f.Theme.Tooltip(&f.Front, f.Area, f.Pointer, title, rows...)
}
