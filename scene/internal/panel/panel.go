// Package panel defines the parts that a picture is made of, and the frame that they paint.
package panel

import "github.com/infotrail/infotrail/scene/draw"

// Panel is one part of a picture. It holds the numbers and the words that it
// shows, and knows nothing of the spec, its view or the other panels.
type Panel interface {
	// Limits returns the sizes at which the panel is readable, if it is given
	// this width. It is called several times for a picture, and paints nothing.
	Limits(f *Frame, width float64) Limits
	// Paint paints what stands still into f.Back, within r, which respects the
	// limits. It adds the panel's handles, and its functions for what moves.
	Paint(f *Frame, r draw.Rect)
}

// Limits are in layout pixels, and include the panel's heading.
type Limits struct {
	MinWidth  float64 // must not depend on the width that is offered
	MinHeight float64
	MaxHeight float64 // beyond which more room is of no use; 0 if any room is
}

// Fit reports whether a rectangle is large enough.
func (l Limits) Fit(r draw.Rect) bool {
	const rounding = 1e-6
	return l.MinWidth <= r.W+rounding && l.MinHeight <= r.H+rounding
}

// Taller returns the limits with room for a strip of fixed height.
func (l Limits) Taller(height float64) Limits {
	l.MinHeight += height
	if l.MaxHeight > 0 {
		l.MaxHeight += height
	}
	return l
}
