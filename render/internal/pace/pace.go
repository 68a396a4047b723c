// Package pace lets long drawing pause, so that a page stays responsive and can cancel it.
//
// Passes over numbers pause through solver/pace, which render may not import. The two Pacers
// have the same method, so one value can serve both.
package pace

import "io"

// Pacer is a writer that wants a turn every so often while its file is drawn.
type Pacer interface {
	// Pace returns when drawing may go on, or with an error to stop it. It is called
	// often, so it should return at once unless a turn is due.
	Pace() error
}

// Loop gives a [Pacer] its turns. A nil Loop never pauses.
type Loop struct {
	pacer Pacer
	err   error
}

// For returns the loop of a writer, which is nil unless that is a [Pacer].
func For(w io.Writer) *Loop {
	if pacer, ok := w.(Pacer); ok {
		return &Loop{pacer: pacer}
	}
	return nil
}

// Stopped pauses, and reports whether drawing should be given up.
func (l *Loop) Stopped() bool {
	if l != nil && l.err == nil {
		l.err = l.pacer.Pace()
	}
	return l.Err() != nil
}

// StoppedAt is [Loop.Stopped] for turn i of a loop whose turns are too quick to pause in each.
func (l *Loop) StoppedAt(i int) bool {
	const turns = 64
	return i%turns == turns-1 && l.Stopped()
}

// Err returns why drawing was stopped, or nil.
func (l *Loop) Err() error {
	if l == nil {
		return nil
	}
	return l.err
}
