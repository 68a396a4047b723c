package panel

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/spec"
)

// Handle is a part of a picture that takes input from the pointer and the
// keyboard. It has at most one of Drag, Press and Edit. With none it only
// shows its detail: focus acts as a pointer resting at its centre. Later
// handles lie over earlier ones.
type Handle struct {
	ID           string // the same from one spec to the next
	Label, Value string // for screen readers
	Rect         draw.Rect

	// Drag returns the changes that bring the handle's centre to a point. A
	// whole drag calls the function of the view in which it began.
	Drag func(to draw.Point) []spec.Change
	// Nudge is the keyboard's drag, in steps, with Y downwards. If it is nil a
	// step drags the centre a few pixels.
	Nudge func(steps draw.Point) []spec.Change

	Press func() []spec.Change
	Edit  *Form
}

// Form is a few text fields that change the spec.
type Form struct {
	Title  string
	Fields []Field
	Commit func(values []string) ([]spec.Change, error)
}

// Field is one field of a form, with its present text.
type Field struct {
	Label, Value string
	Multiline    bool
}

// HandleRadius is the reach of a handle on a point: enough for a finger.
const HandleRadius = 14

// Add adds a handle to the frame.
func (f *Frame) Add(h Handle) { f.Handles = append(f.Handles, h) }

// MinTarget is the least side of a handle on an area: enough for a finger.
const MinTarget = 24

// IsPoint reports whether the handle drags a point, and not a whole area. In a
// panel such handles lie over all others.
func (h *Handle) IsPoint() bool { return h.Drag != nil && h.Rect.W <= 2*HandleRadius }
