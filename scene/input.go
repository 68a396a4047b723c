package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// pointer is the state of the mouse, a finger or the keyboard's focus, in
// layout pixels.
type pointer struct {
	at, down draw.Point // where it is, and where it was last pressed
	over     bool       // it is over the picture
	drag     *Handle    // as it was when the drag began
	focus    string     // the ID of the handle with the keyboard's focus
}

// Handles returns the parts of the live picture that take input, placed in CSS pixels.
func (s *Scene) Handles() []Handle {
	s.layOutScreen()
	handles, zoom := slices.Clone(s.screen.frame.Handles), s.screen.zoom
	for i, h := range handles {
		r := h.Rect
		handles[i].Rect = draw.Rect{X: r.X * zoom, Y: r.Y * zoom, W: r.W * zoom, H: r.H * zoom}
	}
	return handles
}

func (s *Scene) handle(id string) (*Handle, error) {
	s.layOutScreen()
	for i := range s.screen.frame.Handles {
		if h := &s.screen.frame.Handles[i]; h.ID == id {
			return h, nil
		}
	}
	return nil, fmt.Errorf("the picture has no handle %q", id)
}

// under returns the topmost handle under the pointer, or one that does nothing.
// Where points to drag overlap, it is the one whose centre is nearest.
func (s *Scene) under() *Handle {
	var found *Handle
	for i := range s.screen.frame.Handles {
		h := &s.screen.frame.Handles[i]
		if !s.pointer.over || !h.Rect.Contains(s.pointer.at) {
			continue
		}
		if found == nil || !h.IsPoint() || !found.IsPoint() || s.distance(h) <= s.distance(found) {
			found = h
		}
	}
	return cmp.Or(found, &Handle{})
}

// distance returns how far the pointer is from a handle's centre.
func (s *Scene) distance(h *Handle) float64 {
	return h.Rect.Centre().Sub(s.pointer.at).Len()
}

// active returns the ID of the handle that is dragged, in focus or under the pointer.
func (s *Scene) active() string {
	switch p := &s.pointer; {
	case p.drag != nil:
		return p.drag.ID
	case p.focus != "":
		return p.focus
	}
	return s.under().ID
}

// point puts the pointer at a place in CSS pixels.
func (s *Scene) point(at draw.Point) {
	s.layOutScreen()
	s.pointer.at = at.Mul(1 / s.screen.zoom)
	s.pointer.over = true
	s.screen.dirty = true
}

// PointerMove hovers or drags. Like the other pointer methods it takes CSS pixels.
func (s *Scene) PointerMove(at draw.Point) {
	p := &s.pointer
	s.point(at)
	p.focus = ""
	if p.drag != nil {
		// A drag may reach a place that makes no valid spec. It then stays at the last that did.
		moved := p.at.Sub(p.down)
		_ = s.Change(p.drag.Drag(p.drag.Rect.Centre().Add(moved))...)
	}
}

// PointerDown starts a drag, a click or a tap.
func (s *Scene) PointerDown(at draw.Point) {
	s.point(at)
	s.pointer.down = s.pointer.at
	s.pointer.drag = nil
	if h := s.under(); h.Drag != nil {
		s.pointer.drag = h
	}
}

// PointerUp ends a drag, or clicks.
func (s *Scene) PointerUp(at draw.Point) error {
	const slop = 6 // how far a click may wander
	s.point(at)
	s.pointer.drag = nil
	if s.pointer.at.Sub(s.pointer.down).Len() > slop {
		return nil
	}
	if h := s.under(); h.Press != nil {
		return s.Change(h.Press()...)
	}
	s.Frame() // a click is on the marks as they stand now
	s.screen.dirty = true
	if changes := s.screen.frame.Click(s.pointer.at); changes != nil {
		return s.Change(changes...)
	}
	return nil
}

// PointerLeave ends any hover or drag.
func (s *Scene) PointerLeave() {
	s.screen.dirty = s.screen.dirty || s.pointer.over
	s.pointer.over, s.pointer.drag = false, nil
}

// Cursor returns the CSS cursor that suits the pointer's place.
func (s *Scene) Cursor() string {
	switch h := s.under(); {
	case s.pointer.drag != nil:
		return "grabbing"
	case h.Drag != nil:
		return "grab"
	case h.Press != nil || h.Edit != nil:
		return "pointer"
	}
	if s.pointer.over && s.screen.frame.Click(s.pointer.at) != nil {
		return "pointer"
	}
	return "default"
}

// Focus shows a handle as if the pointer rested on it. An unknown id ends that.
func (s *Scene) Focus(id string) {
	p := &s.pointer
	h, err := s.handle(id)
	s.screen.dirty = true
	switch {
	case err != nil:
		p.over = p.over && p.focus == "" // A real pointer stays where it is.
		p.focus = ""
	case p.drag == nil && s.under() != h:
		p.at = h.Rect.Centre()
		p.over = h.Drag == nil // A handle to drag shows no tooltip.
		p.focus = id
	}
}

// Nudge is the keyboard's drag or press of a handle, by steps with Y downwards.
func (s *Scene) Nudge(id string, steps draw.Point) error {
	const step = 3 // layout pixels
	h, err := s.handle(id)
	switch {
	case err != nil:
		return err
	case h.Press != nil:
		return s.Change(h.Press()...)
	case h.Nudge != nil:
		return s.Change(h.Nudge(steps)...)
	case h.Drag != nil:
		return s.Change(h.Drag(h.Rect.Centre().Add(steps.Mul(step)))...)
	}
	return nil
}
